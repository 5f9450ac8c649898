import { once } from "node:events";
import { existsSync } from "node:fs";
import { type Command, Option } from "commander";
import { saveScreenshot, savesInBrowser } from "../../host/browser/screenshot";
import { realPath } from "../../host/disk/diskFiles";
import { checkMediaDestination } from "../../host/disk/mediaFiles";
import type { SaveStore } from "../../host/disk/saveStore";
import {
  findEarlyEnd,
  type HeadlessOptions,
  isCutShort,
  type RunOutcome,
  runByFrames,
} from "../../host/playtest/headless";
import { memoryShortage } from "../../host/playtest/memoryGuard";
import {
  checkRecordingDestination,
  describeMismatch,
  readRecording,
  replaying,
  writeRecording,
} from "../../host/project/recordingFiles";
import { asPublished } from "../../host/site/selection";
import type { Launch } from "../../protocol/player";
import type { Game } from "../../runtime/engine/game";
import type { RunSettings } from "../../runtime/engine/gameTypes";
import { type SaveChange, saveChanges } from "../../runtime/files/saves";
import { labelOf } from "../../runtime/formats/pictures/pendingPicture";
import { appendChecks, type Checks, findDesync } from "../../runtime/session/recording/checks";
import { recordingOf, runInputsOf } from "../../runtime/session/recording/recording";
import type { ReplayVerdict } from "../../runtime/session/recording/replayVerdict";
import { PresetCapture } from "../../runtime/session/thlib/presetCapture";
import { addGameOptions, findGame, type GameOptions, storeSaves, wholeNumber } from "../options/gameOptions";
import { appendKeys, type KeyHold, keysOption } from "../options/keyScript";
import { checkPresetDestination, savePreset } from "../options/modOptions";
import { fail, orExit, reportErrors, save } from "../terminal/failures";
import { Interruption } from "../terminal/interruption";
import { TerminalHost } from "../terminal/terminalHost";
import { TimelineRun, watchGame } from "./timelineRun";

interface RunOptions extends GameOptions {
  frames?: number;
  record?: string;
  replay?: string;
  keys?: KeyHold[];
  screenshot?: string;
  savePreset?: string;
  seek?: number[];
  watch?: true;
  json?: true;
}

const RECORDED_OPTIONS = ["gameReplay", "keys", "seed", "eval", "arg", "flavour", "missingAssets", "without"];

export function addRunCommand(program: Command): void {
  addGameOptions(program.command("run").description("Run a project or sketch without a window."))
    .option("--frames <n>", "how many frames to run; needed unless replaying", wholeNumber())
    .addOption(keysOption())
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
    .option(
      "--seek <frames>",
      "after the run, go to each frame as the timeline does, such as 600,30",
      parseFrames,
    )
    .addOption(
      new Option("--watch", "stay alive, and reload to the last frame after each change to a file").conflicts(
        ["record", "replay", "gameReplay", "screenshot", "savePreset"],
      ),
    )
    .option("--json", "end the output with a line of JSON that sums up the run")
    .action(run);
}

async function run(path: string, options: RunOptions, command: Command): Promise<void> {
  const { game: located, files, launch: fresh, store } = findGame(path, options, command);
  const { replay } = options;
  const recorded = replay === undefined ? undefined : orExit(command, () => readRecording(replay));
  const mismatch = replay && recorded && describeMismatch(replay, recorded, located);
  if (mismatch && recorded.identity)
    return fail(`${mismatch} Give the path of the game that it was made with.`);
  // Version 1 has only a path, which cannot tell another game from one that was moved.
  if (mismatch) console.error(`warning: ${mismatch}`);
  orExit(command, () => checkDestinations(options));
  const launch = recorded ? replaying(fresh, await asPublished(recorded, located)) : fresh;
  const endsWithReplay = options.gameReplay !== undefined;
  const { frames = endsWithReplay ? Infinity : recorded?.frames, keys = [], record } = options;
  if (frames === undefined) command.error("error: required option '--frames <n>' not specified");
  if (recorded?.frames === 0) return fail(`${replay} has no frames, so it checks nothing.`);
  const outside = options.seek?.find((frame) => frame < 1 || frame > frames);
  if (outside !== undefined)
    command.error(`error: --seek ${outside} is not one of the run's frames, which start at 1`);
  if (options.watch && frames === 0) command.error("error: --watch needs at least one frame");
  const runInputs = runInputsOf(launch.settings, recorded);
  appendKeys(runInputs.inputs, keys, frames);

  const checks: Checks = {};
  const presets = options.savePreset === undefined ? undefined : new PresetCapture();
  const check = (game: Game, hasQuit: boolean): string | undefined => {
    if (record !== undefined) appendChecks(checks, game);
    presets?.observe(game);
    const desync = recorded && (findDesync(recorded.checks, game) ?? findEarlyEnd(recorded, game, hasQuit));
    // The guard is asked only in loops, which a frame need not have.
    return desync ? `${replay}: ${desync}` : memoryShortage();
  };
  const terminal = new TerminalHost(files, launch.engine);
  const interruption = new Interruption({ catchesSignals: store !== undefined || record !== undefined });
  const { signal } = interruption;
  const headless: HeadlessOptions = { frames, endsWithReplay, signal, check };
  const onTimeline =
    (options.seek ?? options.watch) &&
    new TimelineRun(runInputs, terminal, { ...headless, seeks: options.seek, isWatching: options.watch });
  if (onTimeline && options.watch) {
    const report = watchReporter(terminal, launch, store, options);
    const watcher = await watchGame(
      files,
      options.saves,
      (paths) => void onTimeline.reload(paths).then(report),
    );
    await report(await onTimeline.play());
    if (!signal.aborted) await once(signal, "abort");
    process.exitCode = signal.reason;
    return watcher.close();
  }
  const outcome = await (onTimeline
    ? onTimeline.play()
    : interruption.drive(runByFrames(runInputs, terminal, headless)));
  if (!outcome) return;
  const { summary, errors, framesBegun, saves, verdict } = outcome;
  const isInterrupted = signal.aborted && summary.frames < frames;
  if (isInterrupted) process.exitCode = signal.reason;
  reportErrors(errors, launch.settings);
  if (verdict && endsWithReplay && errors.length === 0 && !isInterrupted)
    reportVerdict(verdict, summary.frames === frames);
  warnOfGameOver(summary, launch.settings);
  if (options.json) terminal.printLine(JSON.stringify(summary));

  const scripted = (): Launch => ({
    ...launch,
    inputs: Array.from({ length: summary.frames }, (_, i) => runInputs.inputs.at(i + 1)),
  });
  // A recording brings its own saves, and a replay's scores are another player's.
  const changes = recorded || endsWithReplay ? [] : saveChanges(launch.settings.saves ?? [], saves);
  if (store) await save(options.saves, () => storeSaves(store, changes));
  await save(record, async (file) => {
    if (errors.length > 0 && existsSync(file))
      throw new Error(
        "The run failed, so the earlier recording is kept. To record the failure, name a new file.",
      );
    if (isInterrupted && !interruption.wasSignalled && existsSync(file))
      throw new Error("The run ended when its output was closed, so the earlier recording is kept.");
    if (recorded && replay && framesBegun < recorded.frames && realPath(file) === realPath(replay))
      throw new Error(`It would be cut from ${recorded.frames} frames to ${framesBegun}. Name a new file.`);
    await writeRecording(file, recordingOf(runInputs, framesBegun, checks), path, located);
  });
  interruption.release();
  if (store) await resolvePictures(changes, store, () => savesInBrowser(scripted(), files));
  if (isInterrupted) return;
  if (presets) {
    await save(options.savePreset, async (name) => {
      if (errors.length > 0 && !presets.hasSeenStage) throw new Error("The run failed before a stage began.");
      await savePreset(located, name, presets.finish());
    });
  }
  await save(options.screenshot, (file) => saveScreenshot(file, scripted(), files));
}

/** Tells of each run of `--watch`, and stores its saves. Every one starts from the same saves. */
function watchReporter(
  terminal: TerminalHost,
  { settings }: Launch,
  store: SaveStore | undefined,
  options: RunOptions,
): (outcome: RunOutcome | undefined) => Promise<void> {
  let stored = settings.saves ?? [];
  return async (outcome) => {
    if (!outcome) return;
    const { summary, errors, saves } = outcome;
    reportErrors(errors, settings);
    const changes = saveChanges(stored, saves);
    stored = saves;
    if (store) await save(options.saves, () => storeSaves(store, changes));
    if (options.json) terminal.printLine(JSON.stringify(summary));
    else
      console.error(
        `info: At frame ${summary.frames}, after playing ${summary.replayedFrames} frames in ${summary.ms} ms.`,
      );
  };
}

/** A game that waits in its Continue menu raises no error, and would pass for one that is being played. */
function warnOfGameOver({ gameOver, frames }: RunOutcome["summary"], { practice }: RunSettings): void {
  if (gameOver === null || gameOver >= frames) return;
  const remedy = practice ? " To play on, add --invincible or --endless-lives." : "";
  console.error(
    `warning: The game was over at frame ${gameOver}, so the last ${frames - gameOver} frames played no stage.${remedy}`,
  );
}

function parseFrames(text: string): number[] {
  return text.split(",").map((frame) => wholeNumber()(frame.trim()));
}

/** Before the run, which may be long. */
function checkDestinations({ record, screenshot, savePreset }: RunOptions): void {
  if (record !== undefined) checkRecordingDestination(record);
  if (screenshot !== undefined) checkMediaDestination(screenshot, "png");
  if (savePreset !== undefined) checkPresetDestination(savePreset);
}

function reportVerdict(verdict: ReplayVerdict, isAtLimit: boolean): void {
  const { summary, text } = verdict;
  if (summary.inSync) console.error(`info: ${text}`);
  else if (isCutShort(verdict, isAtLimit)) console.error(`warning: ${text}`);
  else fail(text);
}

/** Node draws nothing, so the pictures that a game has saved are taken from the same run in a browser. */
async function resolvePictures(
  changes: SaveChange[],
  store: SaveStore,
  runInBrowser: () => Promise<SaveChange[]>,
): Promise<void> {
  const pending = new Map(
    changes.flatMap((change) =>
      change.kind === "file" && labelOf(change.contents) ? [[change.path, change]] : [],
    ),
  );
  await save([...pending.keys()].at(0), async () => {
    const pictures = (await runInBrowser()).filter(({ path }) => pending.has(path));
    await storeSaves(
      store,
      pictures.map((picture) => ({ ...picture, was: pending.get(picture.path) })),
    );
  });
}
