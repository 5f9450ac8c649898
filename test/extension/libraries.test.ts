import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import * as vscode from "vscode";
import { activateExtension, openFiles } from "./helpers";

describe("Add Library to Project", () => {
  it("copies a library into the active file's project", async () => {
    await activateExtension();
    const editor = await openFiles({ "shipped/main.lua": "function FrameFunc() end" });
    await vscode.commands.executeCommand("luastg.addLibrary", "lstg.columns");
    const root = dirname(editor.document.uri.fsPath);
    const copied = ["columns.lua", "columns/matrix.lua", "logic.lua"].map((path) =>
      existsSync(join(root, "lstg", path)),
    );
    assert.deepEqual(copied, [true, true, false]);
  });
});
