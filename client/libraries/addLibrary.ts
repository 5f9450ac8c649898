import * as vscode from "vscode";
import { t } from "../../l10n";
import { registerCommands } from "../commands";
import { locateGame } from "../project/locateGame";
import { pick } from "../prompts";
import { copyLibrary, differingFiles, LIBRARIES } from "./copyLibrary";

export function registerAddLibrary(context: vscode.ExtensionContext): void {
  registerCommands(context, { "luastg.addLibrary": addLibrary });
}

/** @param requested a module's name, such as `lstg.columns`; without it, the user picks one */
async function addLibrary(requested: unknown): Promise<void> {
  const root = findRoot();
  if (!root) throw new Error(t`Open a file of the project that is to get the library.`);
  const library = LIBRARIES.find(({ module }) => module === requested)?.module ?? (await pickLibrary(root));
  if (!library) return;

  const differing = differingFiles(root, library);
  if (differing.length > 0) {
    const question = t`The project has a different copy of ${library}. Replace these files?`;
    const options = { modal: true, detail: differing.join("\n") };
    if (!(await vscode.window.showWarningMessage(question, options, t`Replace`))) return;
  }
  copyLibrary(root, library);
  void vscode.window.showInformationMessage(
    t`Added the library to ${root}. Load it with require("${library}").`,
  );
}

function findRoot(): string | undefined {
  const folders = vscode.workspace.workspaceFolders ?? [];
  // The tuner is no text editor.
  const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
  const active =
    input instanceof vscode.TabInputCustom ? input.uri : vscode.window.activeTextEditor?.document.uri;
  // A pattern file belongs to the sketch in its folder.
  const own = active ? [active, vscode.Uri.joinPath(active, "..")] : [];
  const gameAt = (uri: vscode.Uri): ReturnType<typeof locateGame> =>
    uri.scheme === "file" ? locateGame(uri.fsPath) : undefined;
  const games = own.map(gameAt).filter(Boolean);
  // Among several projects, only an open file says which one is meant.
  if (games.length === 0 && folders.length !== 1) return undefined;
  const game = games.at(0) ?? gameAt(folders[0].uri);
  if (!game) return folders[0].uri.fsPath;
  return "modFolder" in game ? game.modFolder : game.files.root;
}

async function pickLibrary(root: string): Promise<string | undefined> {
  const items = LIBRARIES.map(({ module, summary }) => ({ label: module, detail: summary }));
  return (await pick(items, { placeHolder: t`The library to copy into ${root}` }))?.label;
}
