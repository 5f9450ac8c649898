import { basename } from "node:path";
import type { Launch } from "../../protocol/player";
import type { RunSettings } from "../../runtime/engine/gameTypes";
import { DEFAULT_SCRIPT_ENGINE } from "../../runtime/lua/scriptEngine";
import { detectFlavour } from "../../runtime/project/flavour";
import type { LocatedGame } from "./locateGame";
import type { ProjectFolder } from "./projectFolder";

/** Has the last word on what is launched, at the first run and at each restart. */
export type AdjustLaunch = (launch: Launch, folder: ProjectFolder) => Launch;

/** What the player needs to run a game. */
export function launchOf(game: LocatedGame, choices: Partial<RunSettings> = {}): Launch {
  const { sketch, mod } = game;
  const {
    flavour = detectFlavour(game.files, sketch).flavour,
    seed = 0,
    args = [],
    missingAssets = "error",
    without,
    evalSource,
    practice,
  } = choices;
  return {
    name: sketch ?? mod ?? basename(game.files.root),
    engine: DEFAULT_SCRIPT_ENGINE,
    settings: { sketch, flavour, seed, args, missingAssets, without, evalSource, mod, practice },
  };
}
