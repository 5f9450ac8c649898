import { sep } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import * as vscode from "vscode";
import { realPath } from "../../host/disk/diskFiles";

const SAVE_MS = 10_000;
const MS_BETWEEN_LOOKS = 50;

/** Saves the edited files at or below a path, and gives those that are still not on disk. */
export async function saveUnder(path: string): Promise<vscode.TextDocument[]> {
  const prefix = realPath(path) + sep;
  const unsaved = vscode.workspace.textDocuments.filter(
    ({ isDirty, uri }) => isDirty && uri.scheme === "file" && (realPath(uri.fsPath) + sep).startsWith(prefix),
  );
  await Promise.all(unsaved.map(save));
  return unsaved.filter(({ isDirty }) => isDirty);
}

async function save(document: vscode.TextDocument): Promise<void> {
  // While an auto save is under way, `save` returns at once, before anything is written.
  await document.save();
  for (const end = Date.now() + SAVE_MS; document.isDirty && Date.now() < end;) await delay(MS_BETWEEN_LOOKS);
}
