import * as vscode from "vscode";
import { packableMod, packedMessage } from "../../host/authoring/modZip";
import { t } from "../../l10n";
import { givenUri, registerCommands } from "../common/commands";
import { chooseSource, saveUnder } from "../project/findGame";
import type { RunController } from "../run/runController";

/** It takes the URIs of something in the mod and of the zip as arguments, and otherwise asks. */
export function registerPackCommand(context: vscode.ExtensionContext, session: RunController): void {
  registerCommands(context, {
    "luastg.packMod": (source, zip) => pack(chooseSource(givenUri(source), session.source), givenUri(zip)),
  });
}

async function pack(source: vscode.Uri | undefined, given: vscode.Uri | undefined): Promise<void> {
  if (!source) return;
  const workspace = vscode.workspace.workspaceFolders?.map(({ uri }) => uri.fsPath);
  const mod = packableMod(source.fsPath, { workspace });
  const defaultUri = vscode.Uri.file(mod.defaultZip);
  const zip = given ?? (await vscode.window.showSaveDialog({ defaultUri, filters: { Zip: ["zip"] } }));
  if (!zip) return;
  const [unsaved] = await saveUnder(mod.folder);
  if (unsaved) throw new Error(t`The mod was not packed, as ${unsaved.fileName} could not be saved.`);
  const packed = await mod.pack(zip.fsPath);
  const message = packedMessage(zip.fsPath, packed);
  if (packed.warning) void vscode.window.showWarningMessage(`${message} ${packed.warning}`);
  else void vscode.window.showInformationMessage(t`${message} Players put it in their game's mod folder.`);
}
