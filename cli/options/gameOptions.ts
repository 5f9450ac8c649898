import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { SaveStore } from "../../host/disk/saveStore";
import type { GameFiles } from "../../host/project/gameFiles";
import { playingReplay, readGameReplay } from "../../host/project/gameReplays";
import { launchOf } from "../../host/project/launch";
import { type LocatedGame, locateGame } from "../../host/project/locateGame";
import type { Launch } from "../../protocol/player";
import {
  FLAVOUR_FAMILIES,
  NEWEST_SUB,
  OLDEST_SUB,
  parseFlavour,
} from "../../runtime/catalog/flavours/flavour";
import type { Flavour } from "../../runtime/catalog/types";
import type { RunSettings } from "../../runtime/engine/gameTypes";
import type { SaveChange } from "../../runtime/files/saves";
import { SCRIPT_ENGINES } from "../../runtime/lua/backends";
import { DEFAULT_SCRIPT_ENGINE, type ScriptEngineName } from "../../runtime/lua/scriptEngine";
import { orExit } from "../terminal/failures";
import { addModOptions, hostMod, type ModOptions, practiceOf } from "./modOptions";

export interface GameOptions extends ModOptions {
  allowRead?: string[];
  saves?: string;
  gameReplay?: string;
  engine: ScriptEngineName;
  flavour?: Flavour;
  seed: number;
  eval?: string;
  arg?: string[];
  missingAssets: RunSettings["missingAssets"];
  without?: string[];
}

const MAX_WHOLE_NUMBER = 0xffffffff;

/** Adds the argument and options that say which game to run, and how. */
export function addGameOptions(command: Command): Command {
  const missingAssets = new Option(
    "--missing-assets <action>",
    "what a missing asset or native library does",
  );
  const append = (text: string, earlier: string[] = []): string[] => [...earlier, text];
  command
    .argument("<path>", "a project's folder, any file in it, a THlib mod, or a sketch")
    .addOption(engineOption())
    .addOption(flavourOption())
    .option("--seed <n>", "decides the random numbers and the date", wholeNumber(), 0)
    .option("--eval <lua>", "Lua to run before any script")
    .option("--arg <text>", "appended to lstg.args; repeatable", append)
    .addOption(missingAssets.choices(["error", "placeholder"]).default("error"))
    .option("--without <name>", "a native library or function that is to do nothing; repeatable", append)
    .addOption(
      new Option("--game-replay <file>", "play a THlib .rep file, and say if it ends in sync").conflicts([
        "card",
        "boss",
        "stage",
      ]),
    )
    .addOption(allowReadOption())
    .option("--saves <folder>", "where to keep what the game writes (default: nowhere)");
  return addModOptions(command);
}

export function flavourOption(): Option {
  const choices = `${FLAVOUR_FAMILIES.join(", ")}, or sub@VERSION from ${OLDEST_SUB} to ${NEWEST_SUB}`;
  const option = new Option("--flavour <flavour>", `the game's engine: ${choices} (default: detected)`);
  return option.argParser((text) => {
    const flavour = parseFlavour(text);
    if (flavour) return flavour;
    throw new InvalidArgumentError(`Allowed choices are ${choices}.`);
  });
}

export function allowReadOption(): Option {
  const description = "let the game read a folder outside its own and its git repository; repeatable";
  return new Option("--allow-read <folder>", description).argParser((folder, earlier: string[] = []) => {
    if (!existsSync(folder)) throw new InvalidArgumentError("It does not exist.");
    return [...earlier, resolve(folder)];
  });
}

export function engineOption(): Option {
  return new Option("--engine <engine>", "the script engine")
    .choices(Object.keys(SCRIPT_ENGINES))
    .default(DEFAULT_SCRIPT_ENGINE);
}

export function findGame(
  path: string,
  options: GameOptions,
  command: Command,
): { game: LocatedGame; files: GameFiles; launch: Launch; store?: SaveStore } {
  const located = locateGame(path);
  if (!located) {
    const problem = existsSync(path) ? "is neither a LuaSTG project nor a Lua file" : "does not exist";
    command.error(`error: ${path} ${problem}`);
  }
  const found = "modFolder" in located ? hostMod(located, options, command) : located;
  const game = { ...found, files: found.files.opening(options.allowRead ?? []) };
  warnOfClosedFolders(game.files);
  game.files.onRefused = (file) =>
    console.error(`warning: The game may not read ${file}. To let it, use --allow-read "${file}".`);
  const practice = practiceOf(game, options, command);
  const { flavour, seed, missingAssets, gameReplay } = options;
  const fresh = launchOf(game, {
    flavour,
    seed,
    missingAssets,
    without: options.without,
    args: options.arg,
    evalSource: options.eval,
    practice,
  });
  const store = options.saves === undefined ? undefined : new SaveStore(options.saves);
  const launch = orExit(command, () => {
    fresh.settings.saves = store?.load();
    return gameReplay === undefined
      ? fresh
      : playingReplay(fresh, game.files.root, readGameReplay(gameReplay));
  });
  return { game, files: game.files, launch: { ...launch, engine: options.engine }, store };
}

export function warnOfClosedFolders({ closedFolders }: GameFiles): void {
  for (const folder of closedFolders)
    console.error(
      `warning: The game names ${folder}, which is outside its folder. To let it read that, use --allow-read.`,
    );
}

export async function storeSaves(store: SaveStore, changes: readonly SaveChange[]): Promise<void> {
  for (const warning of await store.apply(changes)) console.error(`warning: ${warning}`);
}

/** Makes the parser of an option. */
export function wholeNumber(min = 0, max = MAX_WHOLE_NUMBER): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}
