import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { runHeadless } from "../../host/playtest/headless";
import { sceneTests } from "../../host/playtest/testPlan";
import { TestRunner } from "../../host/playtest/testRunner";
import { Coverage } from "../../runtime/lua/coverage";
import { runInputsOf } from "../../runtime/session/recording/recording";
import { listScenes } from "../../runtime/session/thlib/listing";
import { lstgInProcess } from "../cli/inProcess";
import { memoryFiles } from "../runtime/engine/harness";
import { PROJECT } from "../runtime/session/harness";
import { type Files, writeFiles } from "../support/files";
import { lstg } from "../support/lstg";
import { cachingEngine } from "../support/scriptEngines";
import { temporaryFolder } from "../support/temporaryFolder";
import { handMadeReplay } from "./handMadeReplay";
import { CARDS, GAME, modOfCards } from "./testGame";

/** Runs a mod's tests in this process. */
function runTests(files: Files, mod: string, choices = {}, coverage?: Coverage) {
  let boots = 0;
  const host = {
    files: memoryFiles(files),
    createScriptEngine: (options) => (boots++, cachingEngine("compiled")({ ...options, coverage })),
    print: () => undefined,
    log: () => undefined,
    now: () => 0,
  };
  const launch = { name: mod, engine: "compiled", settings: { ...PROJECT, mod } } as const;
  const all = { practice: { invincible: false }, seeds: [0], players: [], difficulties: [], ...choices };
  const tests = sceneTests({ mod }, launch, listScenes(launch.settings, host), all);
  const runner = new TestRunner(host);
  boots = 0;
  const results = tests.map((test) => ({ ...test, ...runner.run(test) }));
  const alone = ({ settings, summary }) => {
    const frames = summary.frames + Number(summary.error !== null);
    return runHeadless(runInputsOf(settings), host, { frames, check: () => undefined }).summary;
  };
  return { results, boots, alone };
}

test("after one boot for the stages and one for the cards, each test equals a run of its own", () => {
  const choices = { difficulties: ["Easy", "Hard"], players: ["all"], frames: 130 };
  const { results, boots, alone } = runTests(GAME, "garden", choices);
  expect([results.length, boots]).toEqual([(2 + 3) * 2 * 2, 2]);
  expect(results.filter(({ failure }) => failure).map(({ id }) => id)).toEqual(
    ["Easy", "Easy", "Hard", "Hard"].map((group) => `Stage 2@${group}`),
  );
  for (const result of results.filter((_, i) => i % 5 === 1))
    expect(result.summary).toEqual({ ...alone(result), frameMs: expect.anything() });
});

describe("a card gets its own pattern", () => {
  const shot = (count: number) =>
    `function() for i = 1, ${count} do New(straight, ball_mid, COLOR_RED, false, 0, 0, 0, 0) end end`;
  const DEBUGGER = "data/THlib/UI/scdebugger.lua";
  const files = modOfCards(`card("A", 1, ${shot(10)}) card("B", 1, ${shot(20)})
    for name, body in pairs({ C = ${shot(30)}, D = ${shot(40)} }) do boss.card.New(name, 0, 0, 1, 9).init = body end`);
  const { [DEBUGGER]: _, ...withoutDebugger } = files;
  const takingItEarly = `local index = _boss_class_sc_index\n${String(files[DEBUGGER]).replace("], lstg.var._boss_class_sc_index", "], index")}`;

  test.each([
    ["with or without a boss", files],
    ["in a THlib without the debugger", withoutDebugger],
    ["in a THlib that takes the card as it loads", { ...files, [DEBUGGER]: takingItEarly }],
  ])("%s", (_, files) => {
    const peaks = runTests(files, "cards").results.map(({ summary }) => summary.peakObjects);
    // A card without a boss is given one with a background, which is an object too.
    expect(peaks.map((peak) => peak - peaks[0])).toEqual([0, 10, 21, 31]);
  });
});

test("coverage has each statement that any test ran, through restores", () => {
  const coverage = new Coverage();
  const script = `card("A", 1, function()
    if false then print(1) end
  end)
  card("B", 1, function()
    print(2)
  end)
  function never()
    print(3)
  end`;
  runTests(modOfCards(script), "cards", { frames: 90 }, coverage);
  const { lines, ran } = coverage.report().find(({ file }) => file === CARDS);
  expect([lines, ran]).toEqual([
    [1, 2, 2, 4, 5, 7, 8],
    [true, true, false, true, true, true, false],
  ]);
});

test("lstg test goes on past a failure and an endless card, and writes its reports", () => {
  const folder = temporaryFolder(
    modOfCards(`card("<Broken>\\1", 1, function() task.Wait(9)
      LoadBall("a", nil) end)
      card("Endless", 9999, function() end)
      card("Deadly", 1, function() lstg.var.lifeleft = 0
        New(straight, ball_mid, COLOR_RED, false, 0, -100, 4, -90) end)`),
  );
  writeFiles(folder, {
    "mod/cards/damaged.lstgrec": "{",
    "replay/other.rep": handMadeReplay({ gameName: "another mod" }),
    "mod/cards/old.rep": handMadeReplay({ gameName: "cards", stageNames: ["Gone@Easy"] }),
  });
  const options = ["--json", "--jobs", "1", "--junit", "out.xml", "--coverage", "lcov.info"];
  const { status, stdout } = lstg(["test", "mod/cards", ...options], { cwd: folder });
  const { results } = JSON.parse(stdout.trim().split("\n").at(-1));
  expect(results).toMatchObject([
    { id: "<Broken>\u0001", ending: "error", error: { file: "data/THlib/bullet.lua", line: 6 } },
    { id: "Endless", ending: "endless", frames: 10_800, error: null },
    { id: "Deadly", ending: "finished", seed: 0, difficulty: null, hits: [{ line: 5 }], error: null },
    { id: "damaged.lstgrec", error: { message: expect.stringContaining("is not a LuaSTG recording") } },
    { id: "old.rep", error: { message: expect.stringContaining("has no stage 'Gone@Easy'") } },
  ]);
  expect([status, stdout]).toEqual([1, expect.stringContaining("1 passed, 3 failed, 1 unfinished")]);

  const xml = readFileSync(join(folder, "out.xml"), "utf8");
  expect(xml).toContain(`<testcase name="&lt;Broken&gt;\uFFFD" classname="cards.card"`);
  expect(xml).toContain(`file="${CARDS}" line="2"><failure`);
  expect(xml).toMatch(/<testsuite name="cards" tests="5" failures="3" .* skipped="1">/);
  expect(readFileSync(join(folder, "lcov.info"), "utf8")).toContain(`SF:${CARDS}\nDA:1,1\nDA:2,1\n`);
});

test("a sketch is a test for each seed, and so is each of its recordings", async () => {
  const sketch = `function main() task.Wait(5) New(bullet, "rice", "red", 0, 0, 1) end`;
  const folder = temporaryFolder({ "a.lua": sketch });
  await lstgInProcess(["run", "a.lua", "--frames", "20", "--record", "a.lstgrec"], { cwd: folder });
  // Another checkout, in which little of the recorded code is left.
  const rewritten =
    "function main() for _ = 1, 5 do coroutine.yield() end local b = New(bullet, 'ball', 2) b.vx = 2 end";
  const cwd = temporaryFolder({ "a.lua": rewritten, "a.lstgrec": readFileSync(join(folder, "a.lstgrec")) });
  const options = ["--frames", "30", "--seeds", "4-5", "--jobs", "2", "--json"];
  const { stdout } = await lstgInProcess(["test", "a.lua", ...options], { cwd });
  expect(JSON.parse(stdout.trim().split("\n").at(-1)).results).toMatchObject([
    { kind: "game", seed: 4, frames: 30, error: null },
    { kind: "game", seed: 5, frames: 30, error: null },
    { kind: "recording", error: { message: expect.stringContaining("desync at frame 6") } },
  ]);
});
