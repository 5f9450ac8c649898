import { describe, expect, test } from "vitest";
import { inputAt, parseKeyScript } from "../../cli/options/keyScript";
import type { RunSettings } from "../../runtime/engine/gameTypes";
import { bootGame, ENGINE_NAMES } from "../runtime/engine/harness";
import { GAME, presses } from "./testGame";

describe.each(ENGINE_NAMES)("the THlib-shaped game, on the %s engine", (engine) => {
  function play(keys: string, frames: number, settings: Partial<RunSettings> = {}, files = GAME) {
    const { game, step, printed } = bootGame(engine, files, settings);
    const holds = parseKeyScript(keys);
    while (game.frame < frames) step(inputAt(holds, game.frame + 1));
    return { saves: game.saves, lines: printed.map((line) => line.replaceAll("\t", " ").trim()) };
  }

  test("goes from its launcher through its menus and stages, and plays the replay that it saves", () => {
    const menus = presses("Z Z Down Z Down Z Down Z");
    const { lines, saves } = play(`${menus},Z@30-900,Z@1000`, 1000);
    const stages = [
      "stage Stage 1@Normal marisa_player 100",
      "card Snail Shell Sign",
      "stage Stage 2@Normal marisa_player 100",
      "charm Acorn 1",
      "say Keep off the grass.",
      "card Gardener",
      "card Gardener 花符「Falling Petals」",
    ];
    expect(lines.filter((line) => line !== "miss")).toEqual([
      "menu Select Mod",
      "menu garden",
      "menu Select Difficulty",
      "menu Select Player",
      "menu Select Charm",
      ...stages,
      "menu Save Replay",
      "menu garden",
    ]);
    const replayed = play(presses("Down Down Down Z Z"), 1000, { mod: "garden", saves }).lines;
    expect(replayed.filter((line) => line !== "miss").slice(2)).toEqual(stages);
  });

  test.each([
    [
      `_debug_stage_name = "Stage 1@Hard" Include("THlib/UI/debugger.lua")`,
      "stage Stage 1@Hard reimu_player 100",
    ],
    [
      `_boss_class_name, _boss_class_sc_index = "snail", 2 Include("THlib/UI/scdebugger.lua")`,
      "card Snail Shell Sign",
    ],
  ])("starts where the editor says: %s", (ending, line) => {
    const root = `${GAME["mod/garden/root.lua"].toString()} ${ending}`;
    const { lines } = play("Z@2", 20, { mod: "garden" }, { ...GAME, "mod/garden/root.lua": root });
    expect(lines).toEqual(["menu Select Player", line]);
  });
});
