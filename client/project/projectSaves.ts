import { createHash } from "node:crypto";
import { existsSync, realpathSync } from "node:fs";
import { basename, join } from "node:path";
import type * as vscode from "vscode";
import { BookmarkStore } from "../../host/disk/bookmarkStore";
import { SaveStore } from "../../host/disk/saveStore";
import type { LocatedGame } from "../../host/project/locateGame";
import { ProjectFolder } from "../../host/project/projectFolder";
import { withSmallDriveLetter } from "../../runtime/files/paths";

/**
 * A project's saves, in the extension's storage. They go by its folder, whichever window opens it.
 * @param source a file or folder of the game, as the editor spells it
 */
export function savesOf({ files }: LocatedGame, source: string, storage: vscode.Uri): SaveStore {
  const folderFor = (root: string): string => storageFolder(storage, "saves", root);
  const usual = folderFor(withSmallDriveLetter(files.root));
  // Saves that were stored under the editor's letter case, or under a capital drive letter, stay in use.
  const typed = realpathSync(new ProjectFolder(files, source).root);
  return new SaveStore([folderFor(typed), usual, folderFor(files.root)].find(existsSync) ?? usual);
}

/** A project's bookmarks, which are kept in the same way. */
export function bookmarksOf({ files }: LocatedGame, storage: vscode.Uri): BookmarkStore {
  return new BookmarkStore(storageFolder(storage, "bookmarks", withSmallDriveLetter(files.root)));
}

function storageFolder(storage: vscode.Uri, kind: string, root: string): string {
  const digest = createHash("sha256").update(root).digest("hex").slice(0, 12);
  return join(storage.fsPath, kind, `${basename(root)}-${digest}`);
}
