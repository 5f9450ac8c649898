import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as vscode from "vscode";
import { under, writeFiles } from "../support/files";
import { code, sharpFile } from "../support/sharpFiles";
import { activateExtension, eventually, inWorkspace, usePrompts } from "./helpers";

const { executeCommand } = vscode.commands;

const FILES = {
  "rose.lstges": sharpFile([
    code("local petals = 5"),
    ["Boss.BossDefine", { Name: "Rose" }, code("print(petals)\nprint(petlas)")],
  ]),
};

describe("an Editor Sharp file", () => {
  const prompts = usePrompts();
  const uri = inWorkspace("sharp/rose.lstges");

  before(async () => {
    writeFiles(inWorkspace("").fsPath, under("sharp", FILES));
    await activateExtension();
  });
  after(() => executeCommand("workbench.action.closeAllEditors"));

  it("has the language server's diagnostics on its nodes", async () => {
    await vscode.window.showTextDocument(uri);
    const { range } = await eventually(() =>
      vscode.languages.getDiagnostics(uri).find(({ message }) => message.startsWith("Code:2: 'petlas'")),
    );
    assert.equal(range.start.line + 1, 5);
  });

  it("is converted to Lua", async () => {
    prompts.answer("rose-lua");
    await executeCommand("luastg.convertToLua", uri);
    assert.match(vscode.window.activeTextEditor.document.getText(), /Include\("bosses\/Rose.lua"\)/);
    assert.match(
      readFileSync(inWorkspace("sharp/rose-lua/bosses/Rose.lua").fsPath, "utf8"),
      /mod_locals\.petals/,
    );
  });
});
