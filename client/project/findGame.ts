import { basename, sep } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import * as vscode from "vscode";
import { realPath } from "../../host/disk/diskFiles";
import { type LocatedGame, locateGame } from "../../host/project/locateGame";
import { t } from "../../l10n";
import { CODE_SCHEME } from "../../protocol/sharpTree";
import { hostMod } from "./hostGame";

/** The game that a file or folder belongs to. If there is none, the user has been told or asked. */
export async function findGame(source: vscode.Uri): Promise<LocatedGame | undefined> {
  // What is in the file decides whether it is a sketch or a project's entry script.
  await saveUnder(source.fsPath);
  const located = locateGame(source.fsPath);
  if (located) return "modFolder" in located ? hostMod(located) : located;
  const message = t`${basename(source.fsPath)} is neither a Lua file nor part of a LuaSTG project.`;
  void vscode.window.showErrorMessage(message);
  return undefined;
}

/** The file of the active editor, if that is no text editor: a pattern in the tuner, a replay or an image. */
export function customEditorFile(): vscode.Uri | undefined {
  const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
  return input instanceof vscode.TabInputCustom && input.uri.scheme === "file" ? input.uri : undefined;
}

/** The same, but only if it is part of a project or mod, as it cannot be run alone. */
export function customEditorSource(): vscode.Uri | undefined {
  const file = customEditorFile();
  return file && locateGame(file.fsPath) && file;
}

/** The file or folder that a command is about. If there is none, the user has been told. */
export function chooseSource(
  given: vscode.Uri | undefined,
  lastRun: vscode.Uri | undefined,
): vscode.Uri | undefined {
  const active = customEditorSource() ?? vscode.window.activeTextEditor?.document.uri;
  // A Code node stands for the file that it is in.
  const candidates = [given, active, lastRun].map((uri) =>
    uri?.scheme === CODE_SCHEME ? vscode.Uri.joinPath(uri, "../..").with({ scheme: "file" }) : uri,
  );
  const source = candidates.find(isOnDisk) ?? gameInWorkspace() ?? workspaceFolders().at(0);
  if (!source) void vscode.window.showInformationMessage(t`Open a Lua file or a LuaSTG project first.`);
  return source;
}

/** The first open folder that is a game or a mod, or that has one in its `game` folder, as THlib's releases do. */
export function gameInWorkspace(): vscode.Uri | undefined {
  return workspaceFolders()
    .flatMap((folder) => [folder, vscode.Uri.joinPath(folder, "game")])
    .find(({ fsPath }) => locateGame(fsPath));
}

function workspaceFolders(): vscode.Uri[] {
  return (vscode.workspace.workspaceFolders ?? []).map(({ uri }) => uri).filter(isOnDisk);
}

function isOnDisk(uri: vscode.Uri | undefined): boolean {
  return uri?.scheme === "file";
}

const SAVE_MS = 10_000;
const MS_BETWEEN_LOOKS = 50;

/** Saves the edited files at or below a path, and gives those that are still not on disk. */
export async function saveUnder(path: string): Promise<vscode.TextDocument[]> {
  const prefix = realPath(path) + sep;
  const unsaved = vscode.workspace.textDocuments.filter(
    ({ isDirty, uri }) =>
      isDirty &&
      ["file", CODE_SCHEME].includes(uri.scheme) &&
      (realPath(uri.fsPath) + sep).startsWith(prefix),
  );
  await Promise.all(unsaved.map(save));
  return unsaved.filter(({ isDirty }) => isDirty);
}

async function save(document: vscode.TextDocument): Promise<void> {
  // While an auto save is under way, `save` returns at once, before anything is written.
  await document.save();
  for (const end = Date.now() + SAVE_MS; document.isDirty && Date.now() < end;) await delay(MS_BETWEEN_LOOKS);
}
