import assert from "node:assert/strict";
import * as vscode from "vscode";
import { activateExtension, eventually, openFiles } from "./helpers";

const SKETCH = `fairy = Class(object)
function fairy:init()
    self.wings = 2
    self.bound = falser
    self.img = "glow"
end
function main() task.Wait(1) end
`;

const { executeCommand } = vscode.commands;
const diagnosticsOf = (uri) =>
  vscode.languages.getDiagnostics(uri).filter(({ source }) => source === "luastg");

describe("the language server", () => {
  let uri;

  before(async () => {
    uri = (await openFiles({ "intellisense/fairy.lua": SKETCH })).document.uri;
    await activateExtension();
    await eventually(() => diagnosticsOf(uri).length > 0);
  });

  after(async () => {
    await vscode.workspace.saveAll();
    await executeCommand("workbench.action.closeAllEditors");
  });

  it("completes properties, members and sprites", async () => {
    const labelsAt = async (line, character) => {
      const { items } = await executeCommand(
        "vscode.executeCompletionItemProvider",
        uri,
        new vscode.Position(line, character),
      );
      return items.map(({ label }) => label.label ?? label);
    };
    const members = await labelsAt(3, 9);
    assert.ok(members.includes("wings") && members.includes("hscale"));
    assert.ok((await labelsAt(4, 16)).includes("rice_red"));
  });

  it("shows a sprite on hover", async () => {
    const [{ contents }] = await executeCommand(
      "vscode.executeHoverProvider",
      uri,
      new vscode.Position(4, 17),
    );
    assert.match(contents[0].value, /sprite \*\*glow\*\*[^]*data:image\/png/);
  });

  it("opens a core script at a definition", async () => {
    const [{ uri: target, range }] = await executeCommand(
      "vscode.executeDefinitionProvider",
      uri,
      new vscode.Position(6, 22),
    );
    assert.match(
      (await vscode.workspace.openTextDocument(target)).lineAt(range.start.line).text,
      /^function task\.Wait/,
    );
  });

  it("follows a change of severity", async () => {
    const settings = vscode.workspace.getConfiguration("luastg");
    await settings.update("diagnostics.severity", { "undefined-global": "error" }, true);
    await eventually(() => diagnosticsOf(uri)[0]?.severity === vscode.DiagnosticSeverity.Error);
    await settings.update("diagnostics.severity", undefined, true);
    await eventually(() => diagnosticsOf(uri)[0]?.severity === vscode.DiagnosticSeverity.Warning);
  });

  it("reports a slip, and fixes it", async () => {
    const [{ code, range }] = diagnosticsOf(uri);
    assert.equal(code, "undefined-global");
    const actions = await executeCommand("vscode.executeCodeActionProvider", uri, range);
    await vscode.workspace.applyEdit(actions.find(({ title }) => title === "Change to 'false'").edit);
    await eventually(() => diagnosticsOf(uri).length === 0);
    assert.equal((await vscode.workspace.openTextDocument(uri)).lineAt(3).text, "    self.bound = false");
  });

  it("learns the names that a running game loads", async () => {
    const code = `for _, name in ipairs(setmetatable({}, {}) and { ("a_b"):upper() }) do lstg.CopyImage(name, "glow") end\nSetImageScale("A_B", 1)`;
    const { document } = await openFiles({ "intellisense/loaded.lua": code });
    await eventually(() => diagnosticsOf(document.uri)[0]?.code === "unknown-resource");
    await executeCommand("luastg.run");
    await eventually(() => diagnosticsOf(document.uri).length === 0);
    await executeCommand("luastg.stop");
  });

  it("inserts a bullet, and formats the script", async () => {
    const editor = await openFiles({ "intellisense/bullet.lua": "function main( )\n\nend\n" });
    editor.selection = new vscode.Selection(1, 0, 1, 0);
    await executeCommand("luastg.insertBullet", { style: '"rice"', colour: '"red"' });
    await executeCommand("editor.action.formatDocument");
    const text = 'function main()\n    New(bullet, "rice", "red", 0, 0, 2, -90)\nend\n';
    await eventually(() => editor.document.getText() === text);
  });

  it("takes launch for Lua", async () => {
    assert.equal(
      (await openFiles({ "intellisense-game/launch": "setting = {}" })).document.languageId,
      "lua",
    );
  });

  it("checks the engine's config.json, and no other", async () => {
    const other = await openFiles({ "intellisense-other/config.json": `{ "window": 1 }` });
    const { document } = await openFiles({
      "intellisense-game/config.json": `{ "timing": { "frame_rate": "fast" } }`,
    });
    const [{ message }] = await eventually(
      () => vscode.languages.getDiagnostics(document.uri)[0] && vscode.languages.getDiagnostics(document.uri),
    );
    assert.match(message, /integer/);
    assert.deepEqual(vscode.languages.getDiagnostics(other.document.uri), []);
  });
});
