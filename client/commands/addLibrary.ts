import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import * as vscode from "vscode";
import { copyLibrary, differingFiles, LIBRARIES } from "../../host/authoring/copyLibrary";
import { locateGame } from "../../host/project/locateGame";
import { t } from "../../l10n";
import { registerCommands } from "../common/commands";
import { pick } from "../common/prompts";
import { customEditorFile } from "../project/findGame";
import type { RunController } from "../run/runController";

export function registerAddLibrary(context: vscode.ExtensionContext, session: RunController): void {
  registerCommands(context, { "luastg.addLibrary": (requested) => addLibrary(requested, session.source) });
}

/** @param requested a module's name, such as `lstg.columns`; without it, the user picks one */
async function addLibrary(requested: unknown, lastRun: vscode.Uri | undefined): Promise<void> {
  const root = findRoot(lastRun);
  if (!root) throw new Error(t`Open a file of the project that you want to add the library to.`);
  const library = LIBRARIES.find(({ module }) => module === requested)?.module ?? (await pickLibrary(root));
  if (!library) return;

  const differing = differingFiles(root, library);
  if (differing.length > 0) {
    const question = t`The project has a different copy of ${library}. Replace these files?`;
    const options = { modal: true, detail: differing.join("\n") };
    if (!(await vscode.window.showWarningMessage(question, options, t`Replace`))) return;
  }
  await copyLibrary(root, library);
  void vscode.window.showInformationMessage(
    t`Added the library to ${root}. Load it with require("${library}").`,
  );
}

/** Absent rather than a guess, when the workspace has several folders and nothing says which is meant. */
function findRoot(lastRun: vscode.Uri | undefined): string | undefined {
  const active = customEditorFile() ?? vscode.window.activeTextEditor?.document.uri;
  const folders = vscode.workspace.workspaceFolders ?? [];
  for (const uri of [active, lastRun, folders.length === 1 ? folders[0].uri : undefined]) {
    if (uri?.scheme !== "file") continue;
    const folder = vscode.workspace.getWorkspaceFolder(uri)?.uri.fsPath;
    const root = gameRoot(uri.fsPath) ?? sketchRoot(uri.fsPath, folder) ?? folder;
    if (root) return root;
  }
  return undefined;
}

function gameRoot(path: string): string | undefined {
  const game = locateGame(path);
  return game && ("modFolder" in game ? game.modFolder : game.files.root);
}

/** A sketch's data file, such as a pattern, lies beside it or in a folder below. The search ends at `top`. */
function sketchRoot(path: string, top = dirname(path)): string | undefined {
  const folder = dirname(path);
  if (folder === path || folder.length < top.length || !existsSync(folder)) return undefined;
  const script = readdirSync(folder).find((name) => /\.lua$/i.test(name));
  return script ? gameRoot(join(folder, script)) : sketchRoot(folder, top);
}

async function pickLibrary(root: string): Promise<string | undefined> {
  const items = LIBRARIES.map(({ module, summary }) => ({ label: module, detail: summary }));
  return (await pick(items, { placeHolder: t`The library to copy into ${root}` }))?.label;
}
