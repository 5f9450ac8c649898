import { isAbsolute } from "node:path";
import type { AllowedFolders } from "../../protocol/languageServer";
import { diskPaths, realPath } from "../disk/diskFiles";

/** The key of the folders that every game may read. */
export const EVERY_GAME = "*";

/** What the setting `luastg.allowedFolders` opens to the game in a folder. It may hold anything. */
export function foldersAllowedFor(root: string, setting: AllowedFolders): string[] {
  const isAbsolutePath = (path: unknown): path is string => typeof path === "string" && isAbsolute(path);
  return Object.entries(setting).flatMap(([game, folders]) => {
    const applies =
      game === EVERY_GAME || (isAbsolute(game) && diskPaths.inside(realPath(game), realPath(root)) === "");
    return applies && Array.isArray(folders) ? folders.filter(isAbsolutePath) : [];
  });
}
