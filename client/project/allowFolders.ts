import * as vscode from "vscode";
import { foldersAllowedFor, type GameFiles } from "../../host/project/gameFiles";
import { folderNameOf } from "../../host/project/locateGame";
import { t } from "../../l10n";
import type { AllowedFolders } from "../../protocol/languageServer";

/** Its scope is the machine, so VS Code takes no value for it from a project's files. */
const SETTING = "allowedFolders";

/** Each question that the user has said no to in this window. */
const refused = new Set<string>();
/** Each that is still shown as a notification. */
const offered = new Set<string>();

/** A game's files, with all that it may read without asking. */
export function withAllowedFolders(files: GameFiles): GameFiles {
  if (!vscode.workspace.isTrusted) return files.distrusted();
  const workspace = (vscode.workspace.workspaceFolders ?? []).map(({ uri }) => uri.fsPath);
  return files.opening(foldersAllowedFor(files.root, allowedFolders()), workspace);
}

/** The same, after asking about the other folders that the game names. */
export async function askForFolders(found: GameFiles): Promise<GameFiles> {
  const files = withAllowedFolders(found);
  const { root, closedFolders } = files;
  const question = [root, ...closedFolders].join("\n");
  if (closedFolders.length === 0 || refused.has(question)) return files;
  if (!vscode.workspace.isTrusted) {
    void vscode.window.showWarningMessage(t`In Restricted Mode a game can read nothing outside its folder.`);
    return files;
  }
  const title = t`Let the game '${folderNameOf(root)}' read outside its folder?`;
  const detail = `${closedFolders.join("\n")}\n\n${t`It cannot change anything there, or read what starts with a dot. The setting luastg.allowedFolders keeps your answer.`}`;
  if (!(await vscode.window.showWarningMessage(title, { modal: true, detail }, t`Allow`))) {
    refused.add(question);
    return files;
  }
  await allow(root, closedFolders);
  return files.opening(closedFolders);
}

/** For what a running game first reaches. It is no dialog, which a held key could answer. Resolves to whether it is now allowed. */
export async function offerFolder(root: string, folder: string): Promise<boolean> {
  const question = [root, folder].join("\n");
  if (!vscode.workspace.isTrusted || offered.has(question)) return false;
  offered.add(question);
  const message = t`The game '${folderNameOf(root)}' tried to read ${folder}, which it is not allowed to.`;
  const answer = await vscode.window.showWarningMessage(message, t`Allow and Restart`);
  offered.delete(question);
  if (answer) await allow(root, [folder]);
  return answer !== undefined;
}

async function allow(root: string, folders: readonly string[]): Promise<void> {
  const before = allowedFolders();
  const updated = { ...before, [root]: [...foldersAllowedFor(root, { [root]: before[root] }), ...folders] };
  await vscode.workspace
    .getConfiguration("luastg")
    .update(SETTING, updated, vscode.ConfigurationTarget.Global);
}

function allowedFolders(): AllowedFolders {
  return vscode.workspace.getConfiguration("luastg").get<AllowedFolders>(SETTING) ?? {};
}
