import assert from "node:assert/strict";
import * as vscode from "vscode";
import manifest from "../../package.json";
import { activateExtension } from "./helpers";

describe("the manifest", () => {
  it("declares only commands that the extension registers", async () => {
    await activateExtension();
    const registered = await vscode.commands.getCommands();
    const declared = manifest.contributes.commands?.map(({ command }) => command) ?? [];
    assert.deepEqual(
      declared.filter((command) => !registered.includes(command)),
      [],
    );
  });
});
