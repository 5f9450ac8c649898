import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as vscode from "vscode";
import { eventually, openFiles, usePrompts, useRun } from "./helpers";

const { executeCommand } = vscode.commands;

describe("Tuning", () => {
  const run = useRun();
  usePrompts();
  const lastSpeed = () => [...run.output.matchAll(/^speed\t(.*)$/gm)].at(-1)?.[1];

  it("nudges a number as one step to undo, which the game follows, and saves nothing", async () => {
    const saved = `print("speed", 2.5)\r\nfunction FrameFunc() end\r\n`;
    const editor = await openFiles({ "tuned/main.lua": saved });
    const { document } = editor;
    await executeCommand("luastg.run");
    await eventually(() => lastSpeed() === "2.5");
    await executeCommand("luastg.toggleFuture");
    await vscode.window.showTextDocument(document, editor.viewColumn);
    await editor.edit((edit) => edit.insert(new vscode.Position(2, 0), "-- unsaved"));
    await vscode.window.showTextDocument(document, { selection: new vscode.Range(0, 16, 0, 16) });

    await Promise.all(
      [3, 3, -1].map((steps) =>
        executeCommand(steps > 0 ? "luastg.increaseNumber" : "luastg.decreaseNumber", Math.abs(steps)),
      ),
    );
    await eventually(() => lastSpeed() === "3" && document.lineAt(0).text === `print("speed", 3.0)`);
    assert.equal(readFileSync(document.fileName, "utf8"), saved);

    await executeCommand("undo");
    await eventually(() => lastSpeed() === "2.5");
    assert.equal(document.getText(), `${saved}-- unsaved`);
    await executeCommand("luastg.toggleFuture");
    await executeCommand("workbench.action.files.revert");
  });

  it("puts the coordinates that the panel gives at the cursor", async () => {
    const editor = await openFiles({
      "pointed/main.lua": `print("speed", math.max(0)) function FrameFunc() end`,
    });
    await executeCommand("luastg.run");
    await eventually(() => lastSpeed() === "0");
    await vscode.window.showTextDocument(editor.document, {
      viewColumn: editor.viewColumn,
      selection: new vscode.Range(0, 25, 0, 25),
    });
    await executeCommand("luastg.insertCoordinates");
    run.session.panel.tuning.insert([-8, 40], false);
    await eventually(() => lastSpeed() === "40");
    assert.match(editor.document.getText(), /max\(0, -8, 40\)/);
    await editor.document.save();
  });

  it("opens the sheet of the sprite at the cursor", async () => {
    await openFiles({ "sliced/main.lua": `LoadImage("a", "b", 0, 0, 8, 8)` });
    await executeCommand("luastg.sliceSpriteSheet");
    await eventually(() =>
      vscode.window.tabGroups.all.some(({ activeTab }) => activeTab?.label === "Sprite sheet"),
    );
  });
});
