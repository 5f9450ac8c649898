import { type Command, Option } from "commander";
import { readRecording, replaying, writeRecording } from "../client/project/recordingFiles";
import { appendChecks, type Checks, findDesync } from "../runtime/debug/recording/checks";
import { courseOf, type Recording, recordingOf } from "../runtime/debug/recording/recording";
import { saveChanges } from "../runtime/engine/files/saves";
import type { Game } from "../runtime/engine/game";
import type { GameHost } from "../runtime/engine/gameTypes";
import { labelOf } from "../runtime/engine/pictures/negative";
import { SCRIPT_ENGINES } from "../runtime/lua/engines";
import { toFailure } from "../webview/failure";
import { failureText } from "../webview/output";
import type { Launch } from "../webview/protocol";
import { addGameOptions, findGame, type GameOptions, parseWholeNumber } from "./gameOptions";
import { runHeadless } from "./headless";
import { inputAt, type KeyHold, parseKeyScript } from "./keyScript";
import { withMemoryGuard } from "./memoryGuard";
import { savesInBrowser, saveScreenshot } from "./screenshot";

interface RunOptions extends GameOptions {
  frames?: number;
  record?: string;
  replay?: string;
  keys?: KeyHold[];
  screenshot?: string;
  json?: true;
}

const RECORDED_OPTIONS = ["keys", "seed", "eval", "arg", "flavour", "missingAssets"];

export function addRunCommand(program: Command): void {
  addGameOptions(program.command("run").description("Run a project or sketch without a window."))
    .option("--frames <n>", "how many frames to run; needed unless replaying", parseWholeNumber)
    .option("--keys <holds>", "keys held over frames, such as Z@60-600,Left@100-130", parseKeyScript)
    .option("--record <file>", "save the run as a recording")
    .addOption(
      new Option("--replay <file>", "play a recording, and fail at the first frame that differs").conflicts(
        RECORDED_OPTIONS,
      ),
    )
    .option("--screenshot <file>", "save the last picture as a PNG; needs Chromium, Chrome or Edge")
    .option("--json", "end the output with a line of JSON that sums up the run")
    .action(run);
}

async function run(path: string, options: RunOptions, command: Command): Promise<void> {
  const { files, launch: fresh, store } = findGame(path, options, command);
  const recorded = options.replay === undefined ? undefined : readOrExit(options.replay, command);
  const launch = recorded ? replaying(fresh, recorded) : fresh;
  const { frames = recorded?.frames, keys = [], record, screenshot } = options;
  if (frames === undefined) command.error("error: required option '--frames <n>' not specified");
  const course = courseOf(launch.settings, recorded);
  // The input changes only where a key goes down or up, so the rest need not be listed.
  const lastChange = Math.min(frames, Math.max(course.inputs.length + 1, ...keys.map(({ to }) => to + 1)));
  while (course.inputs.length < lastChange) course.inputs.append(inputAt(keys, course.inputs.length + 1));

  let isMidLine = false;
  const host: GameHost = {
    files,
    createScriptEngine: withMemoryGuard(SCRIPT_ENGINES[launch.engine]),
    print(text) {
      process.stdout.write(text);
      if (text) isMidLine = !text.endsWith("\n");
    },
    log: (level, message) => console.error(`${level}: ${message}`),
    now: () => performance.now(),
  };

  const checks: Checks = {};
  const check = (game: Game): string | undefined => {
    if (record !== undefined) appendChecks(checks, game);
    const desync = recorded && findDesync(recorded.checks, game);
    return desync && `${options.replay}: ${desync}`;
  };
  const { summary, errors, framesBegun, saves } = runHeadless(course, host, { frames, check });
  for (const error of errors) host.log("error", failureText(toFailure(error)));
  if (options.json) host.print(`${isMidLine ? "\n" : ""}${JSON.stringify(summary)}\n`);
  process.exitCode = errors.length > 0 ? 1 : 0;

  const save = async (file: string | undefined, write: (file: string) => unknown): Promise<void> => {
    try {
      if (file !== undefined) await write(file);
    } catch (error) {
      host.log("error", `${file} was not saved. ${(error as Error).message}`);
      process.exitCode = 1;
    }
  };
  // A recording brings its own saves.
  const changes = recorded ? [] : saveChanges(launch.settings.saves ?? [], saves);
  if (!recorded) await save(options.saves, () => store?.apply(changes));
  await save(record, (file) => writeRecording(file, recordingOf(course, framesBegun, checks), path));
  const scripted = (): Launch => ({
    ...launch,
    inputs: Array.from({ length: summary.frames }, (_, i) => course.inputs.at(i + 1)),
  });
  await save(screenshot, (file) => saveScreenshot(file, scripted(), files));
  const negatives = changes.flatMap((change) =>
    change.kind === "file" && labelOf(change.contents) ? change.path : [],
  );
  await save(store && negatives.at(0), async () => {
    const drawn = await savesInBrowser(scripted(), files);
    store?.apply(drawn.filter(({ path }) => negatives.includes(path)));
  });
}

function readOrExit(file: string, command: Command): Recording {
  try {
    return readRecording(file);
  } catch (error) {
    return command.error(`error: ${(error as Error).message}`);
  }
}
