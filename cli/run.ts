import type { Command } from "commander";
import { Game } from "../runtime/engine/game";
import type { GameHost } from "../runtime/engine/gameTypes";
import { SCRIPT_ENGINES } from "../runtime/lua/engines";
import { toFailure } from "../webview/failure";
import { failureText } from "../webview/output";
import { addGameOptions, findGame, type GameOptions, parseWholeNumber } from "./gameOptions";
import { runHeadless } from "./headless";
import { inputAt, type KeyHold, parseKeyScript } from "./keyScript";
import { saveScreenshot } from "./screenshot";

interface RunOptions extends GameOptions {
  frames: number;
  keys?: KeyHold[];
  screenshot?: string;
  json?: true;
}

export function addRunCommand(program: Command): void {
  addGameOptions(program.command("run").description("Run a project or sketch without a window."))
    .requiredOption("--frames <n>", "how many frames to run", parseWholeNumber)
    .option("--keys <holds>", "keys held over frames, such as Z@60-600,Left@100-130", parseKeyScript)
    .option("--screenshot <file>", "save the last picture as a PNG; needs Chromium, Chrome or Edge")
    .option("--json", "end the output with a line of JSON that sums up the run")
    .action(run);
}

async function run(path: string, options: RunOptions, command: Command): Promise<void> {
  const { files, launch } = findGame(path, options, command);
  const { frames, keys = [], screenshot } = options;
  let isMidLine = false;
  const host: GameHost = {
    files,
    createScriptEngine: SCRIPT_ENGINES[launch.engine],
    print(text) {
      process.stdout.write(text);
      if (text) isMidLine = !text.endsWith("\n");
    },
    log: (level, message) => console.error(`${level}: ${message}`),
    now: () => performance.now(),
  };

  const { summary, errors } = runHeadless(new Game(launch.settings, host), frames, keys);
  for (const error of errors) host.log("error", failureText(toFailure(error)));
  if (options.json) host.print(`${isMidLine ? "\n" : ""}${JSON.stringify(summary)}\n`);
  process.exitCode = errors.length > 0 ? 1 : 0;

  if (screenshot === undefined) return;
  const inputs = Array.from({ length: summary.frames }, (_, i) => inputAt(keys, i + 1));
  await saveScreenshot(screenshot, { ...launch, inputs }, files).catch((error: Error) => {
    host.log("error", `${screenshot} was not saved. ${error.message}`);
    process.exitCode = 1;
  });
}
