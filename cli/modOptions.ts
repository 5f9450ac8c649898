import { type Command, Option } from "commander";
import { installMod, type LocatedGame, nearbyHosts, type StrayMod } from "../client/project/locateGame";
import type { Practice } from "../runtime/engine/gameTypes";
import { listScenes } from "../runtime/project/thlib/mods";
import { sceneLabel } from "../runtime/project/thlib/scenes";

export interface ModOptions {
  game?: string;
  card?: string;
  stage?: string;
  player?: string;
  invincible?: true;
  setup?: string;
}

export function addModOptions(command: Command): Command {
  return command
    .option("--game <folder>", "the THlib game for a mod that is not inside one (default: the one beside it)")
    .option("--card <name>", "start at a card of the mod: its name, or FILE:LINE")
    .addOption(
      new Option("--stage <name>", "start at a stage of the mod: its name, or FILE:LINE").conflicts("card"),
    )
    .option(
      "--player <class>",
      "who plays the card or stage, such as reimu_player (default: the mod's own, or the first)",
    )
    .option("--invincible", "nothing in the card or stage can hit the player")
    .option("--setup <lua>", "Lua to run just before the card or stage, in place of the game's menus");
}

export function hostMod(mod: StrayMod, options: ModOptions, command: Command): LocatedGame {
  const hosts = options.game === undefined ? nearbyHosts(mod) : [options.game];
  if (hosts.length !== 1)
    command.error(`error: ${mod.modFolder} is a THlib mod; name the game to run it in with --game`);
  return installMod(mod, hosts[0]) ?? command.error(`error: ${hosts[0]} is not a THlib game`);
}

export function practiceOf(
  { files, mod }: LocatedGame,
  options: ModOptions,
  command: Command,
): Practice | undefined {
  const { card, stage, player, invincible = false, setup } = options;
  const [kind, wanted] = card === undefined ? (["stage", stage] as const) : (["card", card] as const);
  if (wanted === undefined) {
    if (player || invincible || setup)
      command.error("error: --player, --invincible and --setup need --card or --stage");
    return undefined;
  }
  if (mod === undefined) command.error(`error: --${kind} needs the path of a THlib mod, such as mod/NAME`);

  const scenes = listScenes(files, mod)
    .filter((scene) => scene.kind === kind)
    .map((scene) => ({ ...scene, place: `${scene.file.slice(`mod/${mod}/`.length)}:${scene.firstLine}` }));
  const found = scenes.find((scene) => wanted === scene.name || wanted === scene.place);
  if (found)
    return {
      file: found.file,
      scene: { kind, name: found.name, index: found.index },
      player,
      invincible,
      setup,
    };
  const choices = scenes.map((scene) => `\n  ${scene.place}  ${sceneLabel(scene)}`).join("");
  return command.error(`error: ${mod} has no ${kind} '${wanted}'.${choices && ` It has:${choices}`}`);
}
