import { InvalidArgumentError, Option, type Command } from "commander";
import { launchOf } from "../client/project/launch";
import { locateGame } from "../client/project/locateGame";
import type { Flavour } from "../runtime/api/types";
import type { ProjectFiles } from "../runtime/engine/files/projectFiles";
import type { RunSettings } from "../runtime/engine/gameTypes";
import { DEFAULT_SCRIPT_ENGINE, SCRIPT_ENGINES } from "../runtime/lua/engines";
import type { ScriptEngineName } from "../runtime/lua/scriptEngine";
import { FLAVOUR_NAMES } from "../runtime/project";
import type { Launch } from "../webview/protocol";

export interface GameOptions {
  engine: ScriptEngineName;
  flavour?: Flavour;
  seed?: number;
  eval?: string;
  arg?: string[];
  missingAssets?: RunSettings["missingAssets"];
}

/** Adds the argument and options that say which game to run, and how. */
export function addGameOptions(command: Command): Command {
  return command
    .argument("<path>", "a project, a file in one, or a sketch")
    .addOption(
      new Option("--engine <engine>", "the script engine")
        .choices(Object.keys(SCRIPT_ENGINES))
        .default(DEFAULT_SCRIPT_ENGINE),
    )
    .addOption(
      new Option("--flavour <flavour>", "the game's engine, if not the one detected").choices(
        Object.keys(FLAVOUR_NAMES),
      ),
    )
    .option("--seed <n>", "the random seed (default: 0)", parseSeed)
    .option("--eval <lua>", "Lua to run before any script")
    .option("--arg <text>", "appended to lstg.args; repeatable", (text, earlier: string[] = []) => [
      ...earlier,
      text,
    ])
    .addOption(
      new Option("--missing-assets <policy>", "what a missing file leads to").choices([
        "error",
        "placeholder",
      ]),
    );
}

export function findGame(
  command: Command,
  path: string,
  options: GameOptions,
): { files: ProjectFiles; launch: Launch } {
  const game = locateGame(path) ?? command.error(`error: ${path} is neither a Lua file nor a LuaSTG project`);
  const launch = launchOf(game, { ...options, args: options.arg, evalSource: options.eval });
  return { files: game.files, launch: { ...launch, engine: options.engine } };
}

function parseSeed(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("Expected a whole number.");
  return Number(text);
}
