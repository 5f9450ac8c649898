import { type Command, InvalidArgumentError, Option } from "commander";
import { checkDestination, replaceFile } from "../../host/disk/replaceFile";
import { installMod, type LocatedGame, nearbyHosts, type StandaloneMod } from "../../host/project/locateGame";
import { readPreset, readPresetFile, writePreset } from "../../host/project/presetFiles";
import type { Practice, PracticeChoices, Preset } from "../../runtime/project/thlib/practice";
import { parsePreset } from "../../runtime/project/thlib/presets";
import { orExit } from "../terminal/failures";

export interface ModOptions {
  game?: string;
  card?: string;
  stage?: string;
  boss?: string;
  difficulty?: string;
  player?: string;
  power?: number;
  invincible?: true;
  endlessLives?: true;
  preset?: string;
  setup?: string;
}

const NEED_A_SCENE = [
  "difficulty",
  "player",
  "power",
  "invincible",
  "endlessLives",
  "preset",
  "setup",
] as const;

export function addModOptions(command: Command): Command {
  const scene = (flags: string, description: string, ...others: string[]): Option =>
    new Option(flags, description).conflicts(others);
  return command
    .option("--game <folder>", "the THlib game for a mod that is not inside one (default: the one beside it)")
    .addOption(scene("--card <name>", "start at a card: its id from `lstg list`, its name, or FILE:LINE"))
    .addOption(scene("--stage <name>", "start at a stage: its id from `lstg list`, or FILE:LINE", "card"))
    .addOption(
      scene("--boss <name>", "start at a whole boss: its name, or any of its cards", "card", "stage"),
    )
    .option("--difficulty <name>", "the stage group to play on, such as Hard (default: Normal, or the first)")
    .option(
      "--player <class>",
      "who plays the card or stage, such as reimu_player (default: the mod's own, or the first)",
    )
    .option(
      "--power <n>",
      "the player's power, of which THlib's most is 400 (default: the stage's)",
      parsePower,
    )
    .option("--invincible", "the player never dies; hits are still reported")
    .option("--endless-lives", "the player dies as usual, but the game is never over")
    .option("--preset <name>", "what the game's menus would have set: a preset's name, or its .lua file")
    .option("--setup <lua>", "Lua to run just before the card or stage, in place of the game's menus");
}

export function hostMod(mod: StandaloneMod, options: ModOptions, command: Command): LocatedGame {
  const hosts = options.game === undefined ? nearbyHosts(mod) : [options.game];
  if (hosts.length !== 1)
    command.error(
      `error: ${mod.project ?? mod.modFolder} is a THlib mod; name the game to run it in with --game`,
    );
  return installMod(mod, hosts[0]) ?? command.error(`error: ${hosts[0]} is not a THlib game`);
}

/** Only the running game can say whether the names are right. */
export function practiceOf(game: LocatedGame, options: ModOptions, command: Command): Practice | undefined {
  const { card, stage, boss } = options;
  const query = card ?? stage ?? boss;
  if (query === undefined) {
    const given = NEED_A_SCENE.find((name) => options[name] !== undefined);
    const option = command.options.find((each) => each.attributeName() === given);
    if (option) command.error(`error: ${option.long} needs --card, --stage or --boss`);
    return undefined;
  }
  if (game.sketch !== undefined)
    command.error("error: --card, --stage and --boss need the path of a THlib game or mod, such as mod/NAME");

  return {
    kind: stage === undefined ? "card" : "stage",
    query,
    wholeBoss: boss !== undefined,
    ...choicesOf(game, options, command),
  };
}

export function choicesOf(game: LocatedGame, options: ModOptions, command: Command): PracticeChoices {
  const { difficulty, player, power, invincible = false, preset, setup } = options;
  return {
    difficulty,
    player,
    power,
    invincible,
    hasEndlessLives: options.endlessLives,
    preset: preset === undefined ? undefined : orExit(command, () => presetOf(game, preset)),
    setup,
  };
}

/** For a command that may be given the choices of a card or stage without naming one. */
export function withoutUnusedChoices<Options extends ModOptions>(options: Options): Options {
  if ((options.card ?? options.stage ?? options.boss) !== undefined) return options;
  return { ...options, ...Object.fromEntries(NEED_A_SCENE.map((name) => [name, undefined])) };
}

/** @throws Error if the name is the path of anything but a preset */
export function checkPresetDestination(name: string): void {
  if (isFileName(name)) checkDestination(name, (path) => Boolean(parsePreset(readPresetFile(path))));
}

/** @param name that of a preset, or the path of its file */
export async function savePreset(game: LocatedGame, name: string, text: string): Promise<void> {
  checkPresetDestination(name);
  if (isFileName(name)) await replaceFile(name, text);
  else await writePreset(game, name, text);
}

function presetOf(game: LocatedGame, name: string): Preset {
  const preset = isFileName(name) ? readPresetFile(name) : readPreset(game, name);
  parsePreset(preset);
  return preset;
}

function isFileName(name: string): boolean {
  return /[\\/]|\.lua$/.test(name);
}

function parsePower(text: string): number {
  if (/^\d{1,6}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a whole number, such as 400 for a power of 4.00.");
}
