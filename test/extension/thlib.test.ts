import assert from "node:assert/strict";
import * as vscode from "vscode";
import { HOST_GAME, MOD, under } from "../project/miniThlib";
import { eventually, openFiles, useRun } from "./helpers";

const { executeCommand } = vscode.commands;

describe("A THlib mod", () => {
  const run = useRun();

  it("runs a card from its lens in the game beside it, and stays there on save", async () => {
    const editor = await openFiles({
      "thlib/mine/cards.lua": MOD["cards.lua"],
      ...under("thlib/mine", MOD),
      ...under("thlib/host", HOST_GAME),
    });
    const lenses = await executeCommand<vscode.CodeLens[]>(
      "vscode.executeCodeLensProvider",
      editor.document.uri,
    );
    const { command } = lenses.find(
      ({ range, command }) => range.start.line === 3 && /Run this card/.test(command.title),
    );
    await executeCommand(command.command, ...command.arguments);
    await eventually(() => run.output.includes("Cirno 20"));

    await editor.edit((edit) => {
      edit.insert(new vscode.Position(0, 0), `boss.card.New("First", 1)\n`);
      edit.replace(editor.document.lineAt(4).range, `"冰符", 21)`);
    });
    await editor.document.save();
    await eventually(() => run.output.includes("Cirno 21"));
  });

  it("finds what it saved on Stop or Restart in the next run", async () => {
    await openFiles({
      "keeps/main.lua": `print("score", lstg.LoadTextFile("score")) function FrameFunc() end
        local score = lstg.LoadTextFile("score") or 6
        function GameExit() io.open("score", "w"):write(score + 1) end`,
    });
    let hasSaved = false;
    const listener = run.session.onDidReceive(({ type }) => (hasSaved ||= type === "saved"));
    await executeCommand("luastg.run");
    await eventually(() => run.session.state === "running");
    await executeCommand("luastg.stop");
    await eventually(() => hasSaved);
    listener.dispose();
    await executeCommand("luastg.restart");
    await eventually(() => run.output.includes("score\t7"));
    await eventually(() => run.session.state === "running");
    await executeCommand("luastg.restart");
    await eventually(() => run.output.includes("score\t8"));
    assert.deepEqual(await vscode.workspace.findFiles("keeps/score"), []);
  });
});
