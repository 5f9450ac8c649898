import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as vscode from "vscode";
import { filesIn, under } from "../support/files";
import { handMadeReplay } from "../thlib/handMadeReplay";
import { activateExtension, eventually, inWorkspace, openFiles, usePrompts, useRun } from "./helpers";

const { executeCommand } = vscode.commands;

/** This file is bundled, so the game is found from the extension's folder. */
const filesOf = (inner: string) =>
  filesIn(join(vscode.extensions.getExtension("luastg-ide.luastg-ide").extensionPath, inner));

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

describe("The choices for a THlib run", () => {
  const [run, prompts] = [useRun(), usePrompts()];
  const settings = () => vscode.workspace.getConfiguration("luastg.thlib");
  const stage = () => eventually(() => /stage\t(.*)/.exec(run.output)?.[1]);
  let source: vscode.Uri;

  before(async () => {
    const { document } = await openFiles({
      "choices/mod/garden/stages.lua": "",
      ...under("choices", filesOf("test/thlib/game")),
    });
    source = document.uri;
  });
  after(async () => {
    for (const key of ["player", "invincible", "difficulty", "power", "preset"])
      await settings().update(key, undefined);
  });

  it("reach the stage that is picked", async () => {
    prompts.answer("Marisa", "300", "Stage 1@Normal", "Marisa");
    await executeCommand("luastg.choosePlayer", source);
    await executeCommand("luastg.choosePower", source);
    await executeCommand("luastg.runScene", source);
    assert.equal(await stage(), "Stage 1@Normal\tmarisa_player\t300");

    prompts.answer("Hard");
    await executeCommand("luastg.chooseDifficulty", source);
    run.output = "";
    await executeCommand("luastg.restart");
    assert.equal(await stage(), "Stage 1@Hard\tmarisa_player\t300");
  });

  it("include a preset, which is made from a run", async () => {
    const game = await openFiles({
      "preset/main.lua": `lstg.var = { charm = "acorn" } function FrameFunc() print("played") end`,
    });
    await executeCommand("luastg.run");
    await eventually(() => run.output.includes("played") && run.session.state === "running");
    prompts.answer("mine");
    await executeCommand("luastg.useRunAsSetup");
    assert.match(
      readFileSync(inWorkspace("preset/.luastg/presets/mine.lua").fsPath, "utf8"),
      /charm = "acorn"/,
    );
    assert.equal(settings().get("preset"), "mine");

    for (const [label, setting] of [
      ["No preset", ""],
      ["mine", "mine"],
    ]) {
      prompts.answer(label);
      await executeCommand("luastg.choosePreset", game.document.uri);
      assert.equal(settings().get("preset"), setting);
    }
  });

  it("include the game that a replay plays in", async () => {
    const file = inWorkspace("chosen.rep");
    const variables = { player_name: "reimu_player" };
    writeFileSync(
      file.fsPath,
      handMadeReplay({ gameName: "garden", stageNames: ["Stage 1@Easy"], variables }),
    );
    prompts.answer(inWorkspace("choices"));
    await executeCommand("luastg.chooseReplayGame", file);
    assert.match(await stage(), /^Stage 1@Easy\treimu_player/);

    await executeCommand("workbench.action.closeAllEditors");
    await eventually(() => run.session.state === "ended");
    run.output = "";
    await executeCommand("luastg.playGameReplay", file);
    assert.match(await stage(), /^Stage 1@Easy\treimu_player/);
    assert.equal(run.session.source.fsPath, inWorkspace("choices").fsPath);
  });
});

describe("Compare", () => {
  const prompts = usePrompts();
  after(() => executeCommand("workbench.action.closeAllEditors"));

  it("plays a sketch's seeds in a panel of its own", async () => {
    const { run } = await activateExtension();
    await openFiles({ "compare/rain.lua": "function main() task.Wait(1) end" });
    prompts.answer("１，２");
    await executeCommand("luastg.compare");
    await eventually(() => run.comparisons.state === "running");
    assert.equal(run.state, "ended");
  });
});
