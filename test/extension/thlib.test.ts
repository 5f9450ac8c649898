import * as vscode from "vscode";
import { under } from "../files";
import { eventually, openFiles, useRun } from "./helpers";
import { readFileSync, readdirSync } from "node:fs";
import { join, relative } from "node:path";

const { executeCommand } = vscode.commands;

/** This file is bundled, so the game is found from the extension's folder. */
function filesOf(inner: string) {
  const folder = join(vscode.extensions.getExtension("luastg-ide.luastg-ide").extensionPath, inner);
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const paths = entries.map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(paths.map((path) => [relative(folder, path), readFileSync(path)]));
}

describe("A THlib mod", () => {
  const run = useRun();

  it("runs a helper's card from its lens in the game beside it, and stays there on save", async () => {
    const mod = filesOf("test/thlib/game/mod/garden");
    const editor = await openFiles({
      "thlib/mine/bosses.lua": mod["bosses.lua"],
      ...under("thlib/mine", mod),
      ...under("thlib/host", filesOf("test/thlib/game")),
    });
    const line = editor.document
      .getText()
      .split("\n")
      .findIndex((text) => text.startsWith('addRings("snail"'));
    const lensAt = async (at: number) =>
      (await executeCommand<vscode.CodeLens[]>("vscode.executeCodeLensProvider", editor.document.uri)).find(
        ({ range, command }) => range.start.line === at && /Run this card/.test(command.title),
      );
    const { command } = await eventually(() => lensAt(line));
    await executeCommand(command.command, ...command.arguments);
    await eventually(() => run.output.includes("Snail\tShell Sign"));

    await editor.edit((edit) => {
      edit.insert(new vscode.Position(0, 0), "\n");
      edit.replace(
        editor.document.lineAt(line).range,
        `addRings("snail", "Slime Sign", ball_mid, COLOR_BLUE)`,
      );
    });
    await eventually(() => lensAt(line + 1));
    await editor.document.save();
    await eventually(() => run.output.includes("Snail\tSlime Sign"));
  });
});
