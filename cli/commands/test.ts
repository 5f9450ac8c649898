import { readFileSync } from "node:fs";
import { relative, sep } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { checkDestination, replaceFile } from "../../host/disk/replaceFile";
import { TEST_KINDS, type TestCase, variantOf } from "../../host/playtest/testCase";
import { isFailedLoad, recordedTests, sceneTests, type TestChoices } from "../../host/playtest/testPlan";
import { TestPool } from "../../host/playtest/testPool";
import { coverageByLine, type FinishedTest, formatJunit, formatLcov } from "../../host/playtest/testReports";
import type { LocatedGame } from "../../host/project/locateGame";
import { ProjectFolder } from "../../host/project/projectFolder";
import type { Launch } from "../../protocol/player";
import type { Practice } from "../../runtime/project/thlib/practice";
import {
  difficultiesOf,
  findDifficulty,
  type SceneList,
  variantsOf,
} from "../../runtime/project/thlib/scenes";
import { InputLog } from "../../runtime/session/timeline/inputLog";
import { addGameOptions, findGame, type GameOptions, wholeNumber } from "../options/gameOptions";
import { appendKeys, type KeyHold, keysOption } from "../options/keyScript";
import { choicesOf, withoutUnusedChoices } from "../options/modOptions";
import { MENUS_HINT, orExit, save } from "../terminal/failures";
import { printResults, TestProgress } from "../terminal/testTable";
import { chooseOrExit } from "./list";

interface TestOptions extends GameOptions {
  frames?: number;
  keys?: KeyHold[];
  seeds?: number[];
  players?: string[];
  only?: string[];
  jobs?: number;
  junit?: string;
  coverage?: string;
  json?: true;
}

const MAX_SEEDS = 1000;
const MAX_JOBS = 256;

export function addTestCommand(program: Command): void {
  addGameOptions(
    program.command("test").description("Run every card, stage, recording and THlib replay of a game."),
  )
    .option("--frames <n>", "stop each test after this many frames (default: at its end)", wholeNumber(1))
    .addOption(keysOption())
    .addOption(
      new Option("--seeds <list>", "run each card and stage with each seed, such as 1,2,10-20")
        .argParser(parseSeeds)
        .conflicts("seed"),
    )
    .addOption(
      new Option("--players <list>", "run each with each player's class, or with all")
        .argParser(parseList)
        .conflicts("player"),
    )
    .option("--only <kinds>", `run only some of ${TEST_KINDS.join(", ")}`, parseKinds)
    .option(
      "--jobs <n>",
      "how many tests to run at once (default: one for each core)",
      wholeNumber(1, MAX_JOBS),
    )
    .option("--junit <file>", "write the results as JUnit XML")
    .option("--coverage <file>", "write which lines ran, in the format of LCOV")
    .option("--json", "end the output with a line of JSON that has the results")
    .action(test);
}

async function test(path: string, options: TestOptions, command: Command): Promise<void> {
  const { game, launch } = findGame(path, withoutUnusedChoices(options), command);
  orExit(command, () => checkOptions(options));
  const { engine, jobs, coverage, junit } = options;
  const pool = new TestPool(game, { engine, jobs, hasCoverage: coverage !== undefined });
  try {
    const planned = await plan(pool, game, launch, options, command);
    const tests = planned.filter((test) => isFailedLoad(test) || (options.only?.includes(test.kind) ?? true));
    if (tests.length === 0) command.error(`error: ${launch.name} has no test that these options choose`);
    const finished = await runAll(pool, tests);
    printResults(finished);
    const failed = finished.filter(({ result }) => result.failure);
    if (failed.length > 0) process.exitCode = 1;
    const mayLackMenus = failed.some(({ test, result }) => test.place && result.failure?.stack.length);
    if (mayLackMenus && !options.preset && !options.setup) console.error(`info: ${MENUS_HINT}`);

    const folder = new ProjectFolder(game.files, path);
    const fromHere = (file: string): string => relative(process.cwd(), file).replaceAll(sep, "/");
    await save(junit, (file) =>
      replaceFile(
        file,
        formatJunit(launch.name, finished, game, (script) => fromHere(folder.fileOf(script))),
      ),
    );
    await save(coverage, async (file) => {
      const covered = coverageByLine(await pool.coverage(), game, folder);
      await replaceFile(file, formatLcov(covered.map((each) => ({ ...each, file: fromHere(each.file) }))));
    });
    if (options.json) console.log(JSON.stringify({ results: finished.map(toJson) }));
  } finally {
    pool.dispose();
  }
}

/** Before the tests, which may be long. */
function checkOptions({ junit, coverage, engine }: TestOptions): void {
  const begins = (start: RegExp) => (file: string) => start.test(readFileSync(file, "utf8"));
  if (coverage !== undefined && engine !== "compiled")
    throw new Error("--coverage needs the compiled engine");
  if (junit !== undefined) checkDestination(junit, begins(/^\s*(<\?xml[^>]*>\s*)?<testsuite/));
  if (coverage !== undefined) checkDestination(coverage, begins(/^(TN|SF):/));
}

async function plan(
  pool: TestPool,
  game: LocatedGame,
  launch: Launch,
  options: TestOptions,
  command: Command,
): Promise<TestCase[]> {
  const { name, settings } = launch;
  const { frames } = options;
  if (settings.gameReplay) return [{ kind: "replay", id: name, name, settings, frames }];
  const { practice: named } = settings;
  const plain = { ...launch, settings: { ...settings, practice: undefined } };
  const list = game.sketch === undefined ? await pool.list(plain.settings) : undefined;
  const choices = testChoicesOf(game, list, options, command);
  const chosen =
    list && named && "query" in named ? { ...list, scenes: scenesNamed(list, named, command) } : list;
  const tests = sceneTests(game, plain, chosen, choices);
  return named ? tests : [...tests, ...(await recordedTests(game, plain, frames))];
}

/** On each difficulty that it is made for. The cards of a boss are tested one by one. */
function scenesNamed(
  list: SceneList,
  named: Extract<Practice, { query: string }>,
  command: Command,
): SceneList["scenes"] {
  const variants = variantsOf(list.scenes, chooseOrExit(list, { ...named, difficulty: undefined }, command));
  const bosses = named.wholeBoss ? variants.flatMap(({ boss }) => boss ?? []) : [];
  return list.scenes.filter(
    (scene) => variants.includes(scene) || bosses.some((boss) => boss === scene.boss),
  );
}

function testChoicesOf(
  game: LocatedGame,
  list: SceneList | undefined,
  options: TestOptions,
  command: Command,
): TestChoices {
  const { seed, seeds = [seed], players = [], difficulty, frames, keys } = options;
  const typed = difficulty === undefined ? [] : parseList(difficulty);
  const difficulties = list ? typed.map((name) => difficultyNamed(name, list, command)) : [];
  const inputs = new InputLog();
  appendKeys(inputs, keys ?? [], frames ?? Infinity);
  return {
    practice: choicesOf(game, options, command),
    seeds,
    players,
    difficulties,
    frames,
    keys: { frames: inputs.length, inputs: inputs.changes, edits: [] },
  };
}

function difficultyNamed(typed: string, { difficulties, scenes }: SceneList, command: Command): string {
  const known = difficultiesOf(difficulties).map(({ name }) => name);
  return (
    findDifficulty(difficulties, typed)?.name ??
    scenes.find(({ difficulty }) => difficulty?.toLowerCase() === typed.toLowerCase())?.difficulty ??
    command.error(`error: The game has no difficulty '${typed}'. It has ${known.join(", ")}.`)
  );
}

/** Gives them in the order of the plan, whichever finished first. */
async function runAll(pool: TestPool, tests: readonly TestCase[]): Promise<FinishedTest[]> {
  const variant = variantOf(tests);
  const titleOf = (test: TestCase): string => (variant(test) ? `${test.id} (${variant(test)})` : test.id);
  const progress = new TestProgress(tests.length);
  const finished = new Map<TestCase, FinishedTest>();
  await pool.run(tests, {
    started: (test) => progress.started(titleOf(test)),
    finished(test, result) {
      finished.set(test, { test, title: titleOf(test), result });
      progress.finished(titleOf(test), result);
    },
  });
  progress.clear();
  return tests.flatMap((test) => finished.get(test) ?? []);
}

function toJson({ test: { kind, id, name, settings }, result }: FinishedTest): object {
  const { summary, ending, failure, slowestFrame = null } = result;
  const { difficulty = null, player = null } = settings.practice ?? {};
  const error = failure ? { message: failure.message, file: null, line: null, ...failure.position } : null;
  const run = summary ?? { frames: 0, peakObjects: 0, hits: [], events: [] };
  return { kind, id, name, difficulty, seed: settings.seed, player, ending, ...run, slowestFrame, error };
}

function parseList(text: string): string[] {
  return [...new Set(text.split(",").map((item) => item.trim()))];
}

function parseKinds(text: string): string[] {
  const kinds = parseList(text).map((kind) => kind.replace(/s$/, ""));
  if (kinds.every((kind) => TEST_KINDS.some((known) => known === kind))) return kinds;
  throw new InvalidArgumentError(`Allowed choices are ${TEST_KINDS.join(", ")}.`);
}

function parseSeeds(text: string): number[] {
  const seeds = parseList(text).flatMap((item) => {
    const [from, to = from] = item.split(/-(.*)/, 2).map(wholeNumber());
    if (to < from) throw new InvalidArgumentError(`"${item}" ends before it starts.`);
    return Array.from({ length: Math.min(to - from, MAX_SEEDS) + 1 }, (_, i) => from + i);
  });
  if (seeds.length > MAX_SEEDS) throw new InvalidArgumentError(`It may have up to ${MAX_SEEDS} seeds.`);
  return [...new Set(seeds)];
}
