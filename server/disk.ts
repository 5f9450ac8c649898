import { join } from "node:path";
import { DriveFiles, unlessFailing } from "../host/disk/diskFiles";
import { foldersAllowedFor, GameFiles, gamePathOf } from "../host/project/gameFiles";
import { SharpGame } from "../host/project/sharpGame";
import type { Folder } from "../runtime/project/scripts";
import { type OpenFolder, redirected } from "./files/drive";
import type { Settings } from "./settings";

const NO_FILES: Folder = {
  stat: () => undefined,
  list: () => [],
  read: (path) => {
    throw new Error(`${path} does not exist.`);
  },
};

/** The language server's disk. For a project, it holds only what Run would let that game read. */
export const openDrive: OpenFolder = (drive, reader) => {
  if (!reader) return withSharpGames(new DriveFiles(drive));
  const root = join(drive, reader.root);
  const sharpRoot = SharpGame.rootOf(root);
  if (sharpRoot) return onDrive(drive, sharpRoot, openSharpGame(sharpRoot, reader.settings));
  const { allowedFolders, folders } = reader.settings;
  // The folder of a document that is still open may have been deleted.
  // Its own folder is always open, since text that is being typed names files before it is saved.
  const files = unlessFailing(() =>
    new GameFiles(root).opening([root, ...foldersAllowedFor(root, allowedFolders)], folders),
  );
  return onDrive(drive, root, files);
};

/** A game's files, by their paths on the drive. */
function onDrive(drive: string, root: string, files = NO_FILES): Folder {
  return redirected((path) => ({ drive: files, path: gamePathOf(root, join(drive, path)) ?? path }));
}

function openSharpGame(root: string, settings?: Settings): Folder | undefined {
  const allowed = (game: string): string[] => foldersAllowedFor(game, settings?.allowedFolders ?? {});
  return unlessFailing(() => SharpGame.at(root).open(allowed, settings?.folders ?? []));
}

/** Adds the games that seem to lie below Editor Sharp's files. */
function withSharpGames(disk: DriveFiles): Folder {
  let last: { root: string; folder: Folder } | undefined;
  return redirected((path) => {
    const root = /\.lstg/i.test(path) ? SharpGame.rootOf(join(disk.root, path)) : undefined;
    if (root === undefined) return { drive: disk, path };
    if (last?.root !== root) last = { root, folder: onDrive(disk.root, root, openSharpGame(root)) };
    return { drive: last.folder, path };
  });
}
