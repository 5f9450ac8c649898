import { existsSync } from "node:fs";
import { type Command, InvalidArgumentError, Option } from "commander";
import { locateGame } from "../client/project/locateGame";
import type { Flavour } from "../runtime/api/types";
import { Game } from "../runtime/engine/game";
import type { GameHost, RunSettings } from "../runtime/engine/gameTypes";
import { DEFAULT_SCRIPT_ENGINE, SCRIPT_ENGINES } from "../runtime/lua/engines";
import { formatTraceback } from "../runtime/lua/errors";
import type { ScriptEngineName } from "../runtime/lua/scriptEngine";
import { FLAVOUR_NAMES } from "../runtime/project";
import { runHeadless } from "./headless";
import { type KeyHold, parseKeyScript } from "./keyScript";

interface RunOptions {
  frames: number;
  engine: ScriptEngineName;
  flavour?: Flavour;
  seed: number;
  eval?: string;
  arg?: string[];
  keys?: KeyHold[];
  missingAssets: RunSettings["missingAssets"];
  json?: true;
}

const MAX_WHOLE_NUMBER = 0xffffffff;

export function addRunCommand(program: Command): void {
  program
    .command("run")
    .description("Run a project or sketch without a window.")
    .argument("<path>", "a project's folder, any file in it, or a sketch")
    .requiredOption("--frames <n>", "how many frames to run", parseWholeNumber)
    .addOption(
      new Option("--engine <engine>", "the script engine")
        .choices(Object.keys(SCRIPT_ENGINES))
        .default(DEFAULT_SCRIPT_ENGINE),
    )
    .addOption(
      new Option("--flavour <flavour>", "the LuaSTG engine to act as (default: detected)").choices(
        Object.keys(FLAVOUR_NAMES),
      ),
    )
    .option("--seed <n>", "decides the random numbers and the date", parseWholeNumber, 0)
    .option("--eval <lua>", "Lua to run before any script")
    .option("--arg <text>", "appended to lstg.args; repeatable", (text, earlier: string[] = []) => [
      ...earlier,
      text,
    ])
    .option("--keys <holds>", "keys held over frames, such as Z@60-600,Left@100-130", parseKeyScript)
    .addOption(
      new Option("--missing-assets <action>", "what a missing picture or font does")
        .choices(["error", "placeholder"])
        .default("error"),
    )
    .option("--json", "end the output with a line of JSON that sums up the run")
    .action(run);
}

function run(path: string, options: RunOptions, command: Command): void {
  const located = locateGame(path);
  if (!located) {
    command.error(
      `error: ${path} ${existsSync(path) ? "is neither a LuaSTG project nor a Lua file" : "does not exist"}`,
    );
  }
  const settings: RunSettings = {
    sketch: located.sketch,
    flavour: options.flavour ?? located.flavour,
    seed: options.seed,
    args: options.arg ?? [],
    evalSource: options.eval,
    missingAssets: options.missingAssets,
  };
  let isMidLine = false;
  const host: GameHost = {
    files: located.files,
    createScriptEngine: SCRIPT_ENGINES[options.engine],
    print(text) {
      process.stdout.write(text);
      if (text) isMidLine = !text.endsWith("\n");
    },
    log: (level, message) => console.error(`${level}: ${message}`),
    now: () => performance.now(),
  };

  const { summary, errors } = runHeadless(new Game(settings, host), options.frames, options.keys ?? []);
  for (const { message, stackEntries } of errors) {
    host.log("error", stackEntries.length > 0 ? `${message}\n${formatTraceback(stackEntries)}` : message);
  }
  if (options.json) host.print(`${isMidLine ? "\n" : ""}${JSON.stringify(summary)}\n`);
  process.exitCode = errors.length > 0 ? 1 : 0;
}

function parseWholeNumber(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_WHOLE_NUMBER) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from 0 to ${MAX_WHOLE_NUMBER}.`);
}
