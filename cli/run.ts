import { type Command, Option } from "commander";
import { readRecording, replaying, writeRecording } from "../client/project/recordingFiles";
import type { SaveStore } from "../client/saves/saveStore";
import { PresetCapture } from "../runtime/debug/presetCapture";
import { appendChecks, type Checks, findDesync } from "../runtime/debug/recording/checks";
import { courseOf, type Recording, recordingOf } from "../runtime/debug/recording/recording";
import type { ReplayVerdict } from "../runtime/debug/replayVerdict";
import type { Course } from "../runtime/debug/timeline/playthrough";
import { type SaveChange, saveChanges } from "../runtime/engine/files/saves";
import type { Game } from "../runtime/engine/game";
import { labelOf } from "../runtime/engine/pictures/negative";
import { toFailure } from "../webview/failure";
import { failureText } from "../webview/output";
import type { Launch } from "../webview/protocol";
import { addGameOptions, findGame, type GameOptions, parseWholeNumber } from "./gameOptions";
import { runHeadless } from "./headless";
import { inputAt, type KeyHold, parseKeyScript } from "./keyScript";
import { memoryShortage } from "./memoryGuard";
import { explainFailedPractice, savePreset } from "./modOptions";
import { savesInBrowser, saveScreenshot } from "./screenshot";
import { TerminalHost } from "./terminalHost";

interface RunOptions extends GameOptions {
  frames?: number;
  record?: string;
  replay?: string;
  keys?: KeyHold[];
  screenshot?: string;
  savePreset?: string;
  json?: true;
}

const RECORDED_OPTIONS = ["gameReplay", "keys", "seed", "eval", "arg", "flavour", "missingAssets", "without"];

export function addRunCommand(program: Command): void {
  addGameOptions(program.command("run").description("Run a project or sketch without a window."))
    .option("--frames <n>", "how many frames to run; needed unless replaying", parseWholeNumber)
    .addOption(
      new Option("--keys <holds>", "keys held over frames, such as Z@60-600,Left@100-130")
        .argParser(parseKeyScript)
        .conflicts("gameReplay"),
    )
    .option("--record <file>", "save the run as a recording")
    .addOption(
      new Option("--replay <file>", "play a recording, and fail at the first frame that differs").conflicts(
        RECORDED_OPTIONS,
      ),
    )
    .option("--screenshot <file>", "save the last picture as a PNG; needs Chromium, Chrome or Edge")
    .addOption(
      new Option(
        "--save-preset <name>",
        "keep what the game's menus have set, for --preset: a name, or a .lua file",
      ).conflicts(["card", "stage", "boss"]),
    )
    .option("--json", "end the output with a line of JSON that sums up the run")
    .action(run);
}

async function run(path: string, options: RunOptions, command: Command): Promise<void> {
  const { game: located, files, launch: fresh, store } = findGame(path, options, command);
  const recorded = options.replay === undefined ? undefined : readOrExit(options.replay, command);
  const launch = recorded ? replaying(fresh, recorded) : fresh;
  const endsWithReplay = options.gameReplay !== undefined;
  const { frames = endsWithReplay ? Infinity : recorded?.frames, keys = [], record } = options;
  if (frames === undefined) command.error("error: required option '--frames <n>' not specified");
  const course = courseOf(launch.settings, recorded);
  appendKeys(course, keys, frames);

  const checks: Checks = {};
  const presets = options.savePreset === undefined ? undefined : new PresetCapture();
  const check = (game: Game): string | undefined => {
    if (record !== undefined) appendChecks(checks, game);
    presets?.observe(game);
    const desync = recorded && findDesync(recorded.checks, game);
    // The guard is asked only in loops, which a frame need not have.
    return desync ? `${options.replay}: ${desync}` : memoryShortage();
  };
  const terminal = new TerminalHost(files, launch.engine);
  const { summary, errors, framesBegun, saves, verdict } = runHeadless(course, terminal, {
    frames,
    endsWithReplay,
    check,
  });
  for (const error of errors) fail(failureText(toFailure(error)));
  if (verdict && endsWithReplay && errors.length === 0) reportVerdict(verdict, summary.frames === frames);
  explainFailedPractice(launch.settings, errors.at(0));
  if (options.json) terminal.printLine(JSON.stringify(summary));

  const scripted = (): Launch => ({
    ...launch,
    inputs: Array.from({ length: summary.frames }, (_, i) => course.inputs.at(i + 1)),
  });
  // A recording brings its own saves, and a replay's scores are another player's.
  if (store && !recorded && !endsWithReplay) {
    const changes = saveChanges(launch.settings.saves ?? [], saves);
    await save(options.saves, () => store.apply(changes));
    await developPictures(changes, store, () => savesInBrowser(scripted(), files));
  }
  await save(record, (file) => writeRecording(file, recordingOf(course, framesBegun, checks), path));
  if (presets) await save(options.savePreset, (name) => savePreset(located, name, presets.finish()));
  await save(options.screenshot, (file) => saveScreenshot(file, scripted(), files));
}

/** A replay that `--frames` has cut short has not failed, unless a stage of it already differs. */
function reportVerdict({ summary, lastFrame, differences, text }: ReplayVerdict, isAtLimit: boolean): void {
  if (summary.inSync) console.error(`info: ${text}`);
  else if (isAtLimit && lastFrame === undefined && !differences.some(Boolean))
    console.error(`warning: ${text}`);
  else fail(text);
}

/** The input changes only where a key goes down or up, so the frames after the last such are not listed. */
function appendKeys({ inputs }: Course, keys: KeyHold[], frames: number): void {
  const lastChange = Math.min(frames, Math.max(inputs.length + 1, ...keys.map(({ to }) => to + 1)));
  while (inputs.length < lastChange) inputs.append(inputAt(keys, inputs.length + 1));
}

/** Node draws nothing, so the pictures that a game has saved are taken from the same run in a browser. */
async function developPictures(
  changes: SaveChange[],
  store: SaveStore,
  runInBrowser: () => Promise<SaveChange[]>,
): Promise<void> {
  const negatives = changes.flatMap((change) =>
    change.kind === "file" && labelOf(change.contents) ? change.path : [],
  );
  await save(negatives.at(0), async () =>
    store.apply((await runInBrowser()).filter(({ path }) => negatives.includes(path))),
  );
}

/** Does nothing without a file. A failure leaves the other files to be saved. */
async function save(file: string | undefined, write: (file: string) => unknown): Promise<void> {
  try {
    if (file !== undefined) await write(file);
  } catch (error) {
    fail(`${file} was not saved. ${(error as Error).message}`);
  }
}

function fail(message: string): void {
  console.error(`error: ${message}`);
  process.exitCode = 1;
}

function readOrExit(file: string, command: Command): Recording {
  try {
    return readRecording(file);
  } catch (error) {
    return command.error(`error: ${(error as Error).message}`);
  }
}
