import { isAbsolute, join } from "node:path";
import type { Folder } from "../../runtime/project/scripts";
import type { OpenFolder } from "../../server/files/drive";
import type { AllowedFolders } from "../../server/settings";
import { DriveFiles, realPath, unlessFailing } from "../disk/diskFiles";
import { pathInside } from "../disk/diskPaths";
import { GameFiles, gamePathOf } from "./gameFiles";

/** The key of the folders that every game may read. */
export const EVERY_GAME = "*";

/** What the setting `luastg.allowedFolders` opens to the game in a folder. It may hold anything. */
export function foldersAllowedFor(root: string, setting: AllowedFolders): string[] {
  const isAbsolutePath = (path: unknown): path is string => typeof path === "string" && isAbsolute(path);
  return Object.entries(setting).flatMap(([game, folders]) => {
    const applies =
      game === EVERY_GAME || (isAbsolute(game) && pathInside(realPath(game), realPath(root)) === "");
    return applies && Array.isArray(folders) ? folders.filter(isAbsolutePath) : [];
  });
}

/** The language server's disk. For a project, it holds only what Run would let that game read. */
export const openDrive: OpenFolder = (drive, reader) => {
  if (!reader) return new DriveFiles(drive);
  const root = join(drive, reader.root);
  const { allowedFolders, folders } = reader.settings;
  // The folder of a document that is still open may have been deleted.
  // Its own folder is always open, since text that is being typed names files before it is saved.
  const files = unlessFailing(() =>
    new GameFiles(root).opening([root, ...foldersAllowedFor(root, allowedFolders)], folders),
  );
  const inGame = (path: string): string => gamePathOf(root, join(drive, path)) ?? path;
  return {
    stat: (path) => files?.stat(inGame(path)),
    list: (path) => files?.list(inGame(path)) ?? [],
    read: (path) => (files ?? new GameFiles(root)).read(inGame(path)),
  } satisfies Folder;
};
