import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import * as vscode from "vscode";
import { under } from "../support/files";
import { handMadeReplay } from "../thlib/handMadeReplay";
import { eventually, openFiles, useRun } from "./helpers";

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

describe("A THlib replay", () => {
  const run = useRun();

  it("plays when it is opened, in the game of an open file, and stops at breakpoints", async () => {
    const game = filesOf("test/thlib/game");
    const { document } = await openFiles({
      "replays/game/mod/garden/stages.lua": "",
      ...under("replays/game", game),
      "replays/sent.rep": handMadeReplay({
        gameName: "garden",
        stageNames: ["Stage 1@Hard"],
        variables: { player_name: "marisa_player" },
      }),
    });
    const file = vscode.Uri.joinPath(document.uri, "../../../../sent.rep");
    await executeCommand("vscode.open", file, vscode.ViewColumn.Two);
    await eventually(() => run.output.includes("sent.rep is out of sync in Stage 1@Hard."));

    const place = document.positionAt(document.getText().indexOf("_init_item"));
    const breakpoint = new vscode.SourceBreakpoint(new vscode.Location(document.uri, place));
    vscode.debug.addBreakpoints([breakpoint]);
    try {
      await executeCommand("luastg.debugGameReplay", file);
      const { session, frameId } = await eventually(
        () => vscode.debug.activeStackItem instanceof vscode.DebugStackFrame && vscode.debug.activeStackItem,
      );
      const { result } = await session.customRequest("evaluate", {
        expression: "lstg.var.player_name",
        frameId,
      });
      assert.match(result, /marisa_player/);
    } finally {
      vscode.debug.removeBreakpoints([breakpoint]);
      await vscode.debug.stopDebugging();
    }
  });
});
