import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import type * as vscode from "vscode";
import { withSmallDriveLetter } from "../project/diskPaths";
import type { LocatedGame } from "../project/locateGame";
import { SaveStore } from "./saveStore";

/** A project's saves, in the extension's storage. They go by its folder, whichever window opens it. */
export function savesOf({ files: { root } }: LocatedGame, storage: vscode.Uri): SaveStore {
  const folders = [root, withSmallDriveLetter(root)].map((spelling) => {
    const digest = createHash("sha256").update(spelling).digest("hex").slice(0, 12);
    return join(storage.fsPath, "saves", `${basename(root)}-${digest}`);
  });
  // Saves that were stored under a capital drive letter stay in use.
  return new SaveStore(existsSync(folders[0]) ? folders[0] : folders[1]);
}
