// Finds the THlib game for a mod that is kept outside any.

import { directoryOf, joinPath } from "../files/paths";
import type { Folder } from "./scripts";
import { isHostGame } from "./thlib/mods";

const MAX_NEIGHBOURS = 200;

/** A folder that is a THlib game, or its `game` folder, where THlib's releases have theirs. */
export function hostIn(files: Folder, folder: string): string | undefined {
  return [folder, joinPath(folder, "game")].find((directory) => isHostGame(files, directory));
}

/** The games beside a mod or its parent. */
export function hostsBeside(files: Folder, modFolder: string): string[] {
  return [directoryOf(modFolder), directoryOf(directoryOf(modFolder))].flatMap((parent) =>
    files
      .list(parent)
      .slice(0, MAX_NEIGHBOURS)
      .flatMap((name) => hostIn(files, joinPath(parent, name)) ?? []),
  );
}
