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
});
