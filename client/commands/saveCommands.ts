import { existsSync } from "node:fs";
import * as vscode from "vscode";
import type { SaveStore } from "../../host/disk/saveStore";
import { folderNameOf } from "../../host/project/locateGame";
import { t } from "../../l10n";
import { givenUri, registerCommands } from "../common/commands";
import { chooseSource, findGame } from "../project/findGame";
import { savesOf } from "../project/projectSaves";
import type { RunController } from "../run/runController";

export function registerSaveCommands(context: vscode.ExtensionContext, session: RunController): void {
  async function withSaves(
    resource: unknown,
    act: (store: SaveStore, name: string) => Promise<void>,
  ): Promise<void> {
    const source = chooseSource(givenUri(resource), session.source);
    const game = source && (await findGame(source));
    if (!game) return;
    const [store, name] = [
      savesOf(game, source.fsPath, context.globalStorageUri),
      folderNameOf(game.files.root),
    ];
    if (existsSync(store.filesFolder)) await act(store, name);
    else void vscode.window.showInformationMessage(t`${name} has not saved anything.`);
  }

  registerCommands(context, {
    "luastg.openSaves": (resource) => withSaves(resource, open),
    "luastg.resetSaves": (resource) => withSaves(resource, (store, name) => reset(store, name, session)),
  });
}

async function open(store: SaveStore): Promise<void> {
  const folder = vscode.Uri.file(store.filesFolder);
  // The system's file manager cannot reach a remote machine.
  if (vscode.env.remoteName)
    await vscode.commands.executeCommand("vscode.openFolder", folder, { forceNewWindow: true });
  else await vscode.commands.executeCommand("revealFileInOS", folder);
}

async function reset(store: SaveStore, name: string, session: RunController): Promise<void> {
  const detail = t`This deletes its settings, scores and replays, and any files that you copied into ${store.filesFolder}. The project's own files stay.`;
  const question = t`Reset the saves of ${name}?`;
  if (!(await vscode.window.showWarningMessage(question, { modal: true, detail }, t`Reset`))) return;
  session.saves.stopSavingTo(store);
  await store.reset();
}
