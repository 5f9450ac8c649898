import { createHash } from "node:crypto";
import { basename, join } from "node:path";
import type * as vscode from "vscode";
import type { LocatedGame } from "../project/locateGame";
import { SaveStore } from "./saveStore";

/** A project's saves, in the extension's storage. They go by its folder, whichever window opens it. */
export function savesOf({ files: { root } }: LocatedGame, storage: vscode.Uri): SaveStore {
  const digest = createHash("sha256").update(root).digest("hex").slice(0, 12);
  return new SaveStore(join(storage.fsPath, "saves", `${basename(root)}-${digest}`));
}
