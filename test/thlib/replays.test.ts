import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { inputAt, parseKeyScript } from "../../cli/options/keyScript";
import { playablePage } from "../../client/replays/playablePage";
import { describeReplay } from "../../client/replays/replayPage";
import { runHeadless } from "../../host/playtest/headless";
import { modOfReplay, openGameReplay } from "../../host/project/gameReplays";
import type { RunSettings } from "../../runtime/engine/gameTypes";
import { NO_INPUT } from "../../runtime/engine/input/inputState";
import { toBytes } from "../../runtime/files/bytes";
import { parseReplayFile } from "../../runtime/formats/thlibReplay";
import type { ScriptEngineName } from "../../runtime/lua/scriptEngine";
import { runInputsOf } from "../../runtime/session/recording/recording";
import { lstgInProcess } from "../cli/inProcess";
import { bootGame, ENGINE_NAMES, memoryFiles } from "../runtime/engine/harness";
import type { Files } from "../support/files";
import { cachingEngine } from "../support/scriptEngines";
import { temporaryFolder } from "../support/temporaryFolder";
import { handMadeReplay } from "./handMadeReplay";
import { GAME, GAME_FOLDER, GAME_WITHOUT_MODS, GARDEN, presses } from "./testGame";

/** Plays the test game from its title screen, agrees when it offers to save a replay, and gives that file. */
function saveReplay(menus: string, keys: string, files: Files = GAME) {
  const { game, step, printed } = bootGame("compiled", files, { mod: "garden" });
  const holds = parseKeyScript(`${presses(menus)},${keys}`);
  while (game.frame < 3000 && printed.at(-1) !== "menu\tSave Replay") step(inputAt(holds, game.frame + 1));
  step();
  step({ keys: [90] });
  const file = game.saves.find(({ path }) => path.endsWith("slot1.rep"));
  if (file?.kind !== "file") throw new Error(`No replay was saved:\n${printed.join("\n")}`);
  return Buffer.from(toBytes(file.contents));
}

/** Both stages on Easy, to the end. */
const saveWholeGame = (files?: Files) => saveReplay("Z Z Z Z", "Z@20-3000,Left@40-42,Right@60-62", files);

const WHOLE_GAME = saveWholeGame();
const STAGES = "mod/garden/stages.lua";
const GROUPS = "data/THlib/ext/ext_stage_group.lua";

interface Options extends Partial<RunSettings> {
  files?: Files;
  engine?: ScriptEngineName;
  heldKeys?: number[];
}

function play(
  bytes: Uint8Array,
  { files = GAME, engine = "compiled", heldKeys = [], ...settings }: Options = {},
) {
  const gameReplay = openGameReplay(bytes, "a.rep").replay;
  const runInputs = runInputsOf({
    flavour: "sub",
    seed: 9,
    args: [],
    missingAssets: "error",
    mod: "garden",
    gameReplay,
    ...settings,
  });
  runInputs.inputs.append({ ...NO_INPUT, keys: heldKeys });
  const warnings: string[] = [];
  const host = {
    files: memoryFiles(files),
    createScriptEngine: cachingEngine(engine),
    print: () => undefined,
    log: (_: string, message: string) => warnings.push(message),
    now: () => 0,
  };
  const { verdict, summary } = runHeadless(runInputs, host, {
    frames: 5000,
    endsWithReplay: true,
    check: () => undefined,
  });
  return { ...verdict, ...verdict.summary, error: summary.error?.message, warnings };
}

function edited(path: string, before: string | RegExp, after: string, files = GAME): Files {
  expect(files[path].toString()).toMatch(before);
  return { ...files, [path]: files[path].toString().replace(before, after) };
}

const withScript = (lua: string) => edited("mod/garden/root.lua", /$/, lua);

function expectInSync(bytes: Uint8Array, options?: Options) {
  const { stages } = parseReplayFile(bytes);
  const frames = stages.reduce((sum, { inputs }) => sum + inputs, 0);
  const { score } = stages.at(-1);
  const result = play(bytes, options);
  expect(result).toMatchObject({ error: undefined, differences: stages.map(() => null) });
  expect(result.summary).toEqual({
    frames,
    recordedFrames: frames,
    score,
    recordedScore: score,
    inSync: true,
  });
}

describe("a replay file", () => {
  test.each([
    [{}],
    [{ version: 2, bytesPerInput: 13 }],
    [{ bytesPerInput: 5 }],
    [{ hasDuration: false }],
    [{ hasClearedFlag: false }],
  ])("is read in the layout %j", (layout: Parameters<typeof handMadeReplay>[0]) => {
    const stage = {
      variables: { power: 400 },
      score: 2 ** 33 + 5,
      hasScore: true,
      seed: 877,
      date: 1_700_000_000,
      player: "Reimu",
      inputs: 3,
    };
    expect(parseReplayFile(handMadeReplay(layout))).toEqual({
      version: layout.version ?? 1,
      gameName: "东方",
      userName: "Tester",
      isCleared: layout.hasClearedFlag ?? true,
      stages: [
        { name: "One@Easy", ...stage },
        { name: "Two@Easy", ...stage },
      ],
    });
  });

  test.each([
    [Buffer.alloc(0), "a.rep is not a THlib replay."],
    [Buffer.from("T16R and so on"), "a.rep is not a THlib replay."],
    [WHOLE_GAME.subarray(0, -1), "The replay a.rep is damaged: it is cut short."],
    [Buffer.concat([WHOLE_GAME, Buffer.of(0)]), "it goes on after its last stage"],
    [handMadeReplay({ version: 3 }), "its format has version 3"],
  ])("is refused by name if it is not whole (%#)", (bytes, message) => {
    expect(() => openGameReplay(bytes, "a.rep")).toThrow(message);
  });

  test.each([
    [["park/root.lua", "garden.zip"], "garden"],
    [["Garden_v1.02a/root.lua", "garden2/root.lua"], "Garden_v1.02a"],
    [["garden 1.zip", "garden/root.lua"], "garden"],
    [["garden 1.zip", "garden 2.zip"], undefined],
    [["park.zip", "garden/notes.txt"], undefined],
  ])("finds its mod among %j", (paths, mod) => {
    const files = memoryFiles(Object.fromEntries(paths.map((path) => [`mod/${path}`, ""])));
    expect(modOfReplay(files, parseReplayFile(WHOLE_GAME))).toBe(mod);
  });

  test("stays text in its editor", () => {
    const file = parseReplayFile(handMadeReplay());
    const markup = '"><b>';
    const stages = [{ ...file.stages[0], name: markup, player: markup, variables: { [markup]: markup } }];
    const page = playablePage(
      describeReplay({ ...file, gameName: markup, userName: markup, stages }, markup),
      markup,
      { play: "Play" },
    );
    expect([page.includes("<b>"), page.match(/&lt;b&gt;/g)?.length]).toEqual([false, 7]);
  });
});

describe("a replay ends in sync", () => {
  test.each(ENGINE_NAMES)("after two stages, on the %s engine", (engine) => {
    expect(parseReplayFile(WHOLE_GAME)).toMatchObject({
      isCleared: true,
      stages: [{ name: "Stage 1@Easy" }, { name: "Stage 2@Easy" }],
    });
    expectInSync(WHOLE_GAME, { engine });
  });

  test.each([
    ["stage practice", "Down Z Down Z Down Z Down Z Z", "Z@30-3000", "Stage 2@Normal"],
    ["card practice", "Down Down Z Down Z Z Z", "Z@30-3000", "Spell Practice@Spell Practice"],
    ["giving up", "Z Z Z Z", "Z@20-3000,Escape@110", "Stage 1@Easy"],
    ["a game over", "Down Down Z Z Z Z", "Up@20-85", "Spell Practice@Spell Practice"],
  ])("after %s", (_, menus, keys, name) => {
    const bytes = saveReplay(menus, keys);
    expect(parseReplayFile(bytes).stages).toMatchObject([{ name }]);
    expectInSync(bytes);
  });

  test("without the debugging aids that the player lacked", () =>
    expectInSync(WHOLE_GAME, { files: withScript("assert(not is_debug)") }));

  test("whatever keys are pressed meanwhile", () => expectInSync(WHOLE_GAME, { heldKeys: [27, 37] }));

  test("if points are scored while the stage fades out", () => {
    const files = edited(
      STAGES,
      "task.Wait(30)\n                stage",
      "task.Wait(30) lstg.var.score = lstg.var.score + 5.5 stage",
    );
    expectInSync(saveWholeGame(files), { files });
  });

  test("if the player quit from a menu after the game was over, which takes one more input", () => {
    const files = withScript(`local over
      function stage.group.frame()
        if over and not ext.replay.IsReplay() then return stage.group.ReturnToTitle(true, 0) end
        over = lstg.var.lifeleft < 0
        if over then lstg.var.lifeleft, ext.rep_over = 0, ext.replay.IsReplay() end
      end
      stage.stages["Spell Practice@Spell Practice"].frame = stage.group.frame`);
    expectInSync(saveReplay("Down Down Z Z Z Z", "Up@20-85", files), { files });
  });

  test("on an older THlib, whose stage.Set takes the mode first", () => {
    const older = `local set = stage.Set
      function stage.Set(mode, path, name)
        assert(mode == "load" or mode == "save" or mode == "none")
        set(name or path, mode, path)
      end\n`;
    let files = edited(GROUPS, /stage\.Set\((name|title.stage_name), ("\w+")\)/g, "stage.Set($2, $1)");
    files = edited(
      GROUPS,
      /stage\.Set\(nextName\(\), "load", (.*)\)/,
      'stage.Set("load", $1, nextName())',
      files,
    );
    expectInSync(WHOLE_GAME, { files: edited(GROUPS, /^/, older, files) });
  });

  test("if it was saved while the editor debugged a card", () => {
    const debugged = withScript(
      `_boss_class_name, _boss_class_sc_index = "snail", 2 Include("THlib/UI/scdebugger.lua")`,
    );
    expectInSync(saveReplay("Z", "Z@10-3000", debugged));
  });
});

describe("a replay is out of sync", () => {
  test.each([
    ["a boss is weaker", "mod/garden/bosses.lua", "0, 0, 4, 60", "0, 0, 4, 50", /^The stage ended early/],
    ["a boss is stronger", "mod/garden/bosses.lua", "0, 0, 4, 60", "0, 0, 4, 70", /^The stage had not ended/],
    ["a hit scores more", "data/THlib/enemy.lua", "score + 10\n", "score + 11\n", /^The score is/],
    [
      "a life is lost",
      STAGES,
      'fight("snail")',
      'fight("snail") lstg.var.lifeleft = 0',
      /^lstg.var.lifeleft is 0/,
    ],
    [
      "the game is lost",
      STAGES,
      'fight("snail")',
      'lstg.var.lifeleft = -1 fight("snail")',
      /^The game was over/,
    ],
  ])("in its first stage if %s, and goes on to the second", (_, path, before, after, difference) => {
    const { inSync, differences, text } = play(WHOLE_GAME, { files: edited(path, before, after) });
    expect([inSync, differences.length]).toEqual([false, 2]);
    expect(differences[0]).toMatch(difference);
    expect(text).toBe(`a.rep is out of sync in Stage 1@Easy. ${differences[0]}`);
  });

  test("in the stage whose keys have changed", () => {
    const { inputs } = parseReplayFile(WHOLE_GAME).stages[1];
    const start = WHOLE_GAME.length - inputs;
    const { inSync, differences } = play(Buffer.from(WHOLE_GAME).fill(0, start + 60, start + 68));
    expect([inSync, differences]).toEqual([false, [null, expect.any(String)]]);
  });

  test("if the game stops reading it", () => {
    const files = edited(STAGES, 'fight("园丁")', "task.Wait(9) DoFrame = function() end");
    expect(play(WHOLE_GAME, { files }).differences[1]).toMatch(/^The game stopped reading at input 10 of/);
  });

  test("if it stores no score, and the stage does not end on its last input", () => {
    const saveEarly = `if number == 2 and replayWriter then ext.replay.SaveReplay({ name }, 1, "", 1) ext.replay.SaveReplay = function() end end`;
    const files = edited(STAGES, "stage.group.FinishReplay()", `$& ${saveEarly}`);
    const bytes = saveWholeGame(files);
    expect(play(bytes, { files })).toMatchObject({
      inSync: true,
      recordedScore: 0,
      text: expect.stringContaining("no score"),
    });
    for (const frames of [29, 31]) {
      const changed = edited(STAGES, 'fight("园丁")', `$& task.Wait(${frames})`, files);
      expect(
        play(saveWholeGame(edited(STAGES, 'fight("园丁")', "$& task.Wait(30)", files)), { files: changed })
          .inSync,
      ).toBe(false);
    }
  });
});

describe("a replay of another game", () => {
  const renamed = {
    ...GAME_WITHOUT_MODS,
    ...Object.fromEntries(Object.entries(GARDEN).map(([path, text]) => [`mod/park/${path}`, text])),
  };

  test.each([
    [
      handMadeReplay(),
      {},
      "a.rep is a replay of '东方', not of 'garden'. This game has no stage 'One@Easy'.",
    ],
    [
      WHOLE_GAME,
      { files: renamed, mod: undefined },
      "a.rep is a replay of 'garden', but this game has not loaded a THlib",
    ],
    [
      WHOLE_GAME,
      { files: renamed, mod: undefined, args: ["start_game = true setting.mod = 'park'"] },
      "a.rep is a replay of 'garden', not of 'park'.",
    ],
    [
      WHOLE_GAME,
      { files: edited("data/plus/Replay.lua", "number(2) == 1", "number(2) == 2") },
      "a.rep cannot be loaded by this game's THlib: data/plus/Replay.lua",
    ],
  ])("is refused (%#)", (bytes, options, message) => {
    expect(play(bytes, options)).toMatchObject({ inSync: false, error: expect.stringContaining(message) });
  });

  test("plays with a warning in a mod that the user has chosen", () => {
    expect(play(WHOLE_GAME, { files: renamed, mod: "park" })).toMatchObject({
      inSync: true,
      warnings: ["a.rep is a replay of 'garden', not of 'park'."],
    });
  });
});

describe("lstg run --game-replay", () => {
  const run = async (...args: string[]) => {
    const { status, stdout, stderr } = await lstgInProcess(["run", GAME_FOLDER, "--json", ...args]);
    return { status, stderr, summary: stdout && JSON.parse(stdout.trim().split("\n").at(-1)) };
  };

  test("finds the mod, plays to the end, keeps no saves, and can be recorded", async () => {
    const folder = temporaryFolder({ "下载/slot 1.rep": WHOLE_GAME });
    const [saves, recording] = [join(folder, "saves"), join(folder, "run.lstgrec")];
    const first = await run(
      "--game-replay",
      join(folder, "下载/slot 1.rep"),
      "--saves",
      saves,
      "--record",
      recording,
    );
    expect(first).toMatchObject({ status: 0, summary: { gameReplay: { inSync: true } } });
    expect(first.stderr).toContain("slot 1.rep ended in sync");
    expect(existsSync(saves)).toBe(false);
    const { gameReplay, stateHash } = first.summary;
    expect(await run("--replay", recording)).toMatchObject({ status: 0, summary: { gameReplay, stateHash } });
  });

  test("exits with 1 out of sync, with 2 for a damaged file, and with 0 if it is only cut short", async () => {
    const folder = temporaryFolder({
      "changed.rep": Buffer.from(WHOLE_GAME).fill(0, WHOLE_GAME.length - 200),
      "damaged.rep": WHOLE_GAME.subarray(0, 100),
    });
    const changed = ["--game-replay", join(folder, "changed.rep")];
    expect(await run(...changed)).toMatchObject({ status: 1, summary: { gameReplay: { inSync: false } } });
    expect(await run(...changed, "--frames", "20")).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("not known"),
    });
    expect(await run("--game-replay", join(folder, "damaged.rep"))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("damaged.rep is damaged"),
    });
  });
});
