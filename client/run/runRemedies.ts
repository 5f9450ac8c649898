import { lstatSync, writeFileSync } from "node:fs";
import * as vscode from "vscode";
import { t } from "../../l10n";
import { additionFor, STAND_INS_FILE, standInsPaths } from "../../runtime/project/standIns";
import { flavourSetting } from "../common/settings";
import { offerFolder } from "../project/allowFolders";
import { REACTION_MS } from "./panelKeyboard";
import type { PreparedRun } from "./prepareRun";
import type { RunController } from "./runController";

/** Does what gets a game past a missing library, the wrong engine or a folder that it may not read. */
export function registerRemedies(context: vscode.ExtensionContext, session: RunController): void {
  context.subscriptions.push(
    session.listen({
      goWithout: (name) => void goWithout(session, name),
      chooseFlavour: () => void chooseFlavour(session),
    }),
    session.onWillRun(({ game: { files } }) => {
      files.onRefused = (file) => void offerToAllow(session, files.root, file);
    }),
  );
}

async function offerToAllow(session: RunController, root: string, file: string): Promise<void> {
  const text = t`The game may not read ${file}. The setting luastg.allowedFolders can allow it.`;
  session.output.write({ level: "warning", text });
  if ((await offerFolder(root, file)) && session.current?.game.files.root === root) await session.restart();
}

async function chooseFlavour(session: RunController): Promise<void> {
  const { source } = session;
  if (!source) return;
  const before = flavourSetting(source);
  await vscode.commands.executeCommand("luastg.chooseFlavour", source);
  if (flavourSetting(source) !== before) await session.restart();
}

async function goWithout({ current, navigation, panel }: RunController, name: string): Promise<void> {
  // The click on the notification can arrive before the page's word of a held key.
  const show = (uri: vscode.Uri): Promise<void> =>
    panel.keyboard.whenReleased(REACTION_MS).then(() => navigation.show(uri));
  const path = current && (await noteGoingWithout(name, current, show));
  // The user has asked to go on, whatever saving a file is set to do.
  if (path !== undefined) panel.notify.player.reload([path]);
}

/**
 * Adds a name to the project's stand-ins file, and tells the user. A mod that is kept outside its game gets a
 * file of its own, since that game may not be its author's.
 * @returns the file's path in the game, unless it could not be written
 */
async function noteGoingWithout(
  name: string,
  { game, folder }: PreparedRun,
  show: (file: vscode.Uri) => Promise<void>,
): Promise<string | undefined> {
  const [gamePath, modPath] = standInsPaths(game.mod);
  const path = folder.parts.some((part) => `${part.path}/${STAND_INS_FILE}` === modPath) ? modPath : gamePath;
  const uri = vscode.Uri.file(folder.fileOf(path));
  try {
    const existing = lstatSync(uri.fsPath, { throwIfNoEntry: false });
    // It could lead to any file of the user's.
    if (existing?.isSymbolicLink()) throw new Error(t`It is a link.`);
    if (!existing) writeFileSync(uri.fsPath, additionFor(name, ""), { flag: "wx" });
    else await append(await vscode.workspace.openTextDocument(uri), name);
  } catch (error) {
    void vscode.window.showErrorMessage(t`${uri.fsPath} was not saved. ${(error as Error).message}`);
    return undefined;
  }
  const open = t`Open ${STAND_INS_FILE}`;
  void vscode.window
    .showInformationMessage(
      t`${name} now does nothing. To undo that, delete its line from ${STAND_INS_FILE}.`,
      open,
    )
    .then((choice) => choice === open && void show(uri));
  return path;
}

/** Through the editor, which keeps the file's encoding and any changes that are not saved yet. */
async function append(document: vscode.TextDocument, name: string): Promise<void> {
  const text = document.getText();
  const edit = new vscode.WorkspaceEdit();
  edit.insert(document.uri, document.positionAt(text.length), additionFor(name, text));
  const isSaved = (await vscode.workspace.applyEdit(edit)) && (!document.isDirty || (await document.save()));
  if (!isSaved) throw new Error(t`It may be read-only.`);
}
