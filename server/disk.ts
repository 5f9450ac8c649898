import { join } from "node:path";
import { DriveFiles, unlessFailing } from "../host/disk/diskFiles";
import { foldersAllowedFor, GameFiles, gamePathOf } from "../host/project/gameFiles";
import type { Folder } from "../runtime/project/scripts";
import type { OpenFolder } from "./files/drive";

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
