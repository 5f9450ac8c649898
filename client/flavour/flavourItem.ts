import * as vscode from "vscode";
import { t } from "../../l10n";
import type { Flavour } from "../../runtime/api/types";
import { FLAVOUR_FAMILIES, flavourName } from "../../runtime/api/flavours/flavour";
import { registerCommands } from "../commands";
import { locateGame } from "../project/locateGame";
import { pick } from "../prompts";
import { flavourSetting, remember } from "../settings";

const COMMAND = "luastg.chooseFlavour";

/** Shows in the status bar which engine the open Lua file is taken to be for, and lets the user say otherwise. */
export function registerFlavourItem(context: vscode.ExtensionContext): void {
  const item = vscode.window.createStatusBarItem("luastg.flavour", vscode.StatusBarAlignment.Right, 100);
  item.name = t`LuaSTG flavour`;
  item.command = COMMAND;
  // Detecting reads many scripts, so it is done once for each file, and again when it is saved.
  const detected = new Map<string, Flavour | undefined>();

  function update(): void {
    const document = vscode.window.activeTextEditor?.document;
    if (document?.languageId !== "lua" || document.uri.scheme !== "file") return item.hide();
    const { fsPath } = document.uri;
    const chosen = flavourSetting(document.uri);
    if (!chosen && !detected.has(fsPath)) detected.set(fsPath, detect(fsPath));
    const flavour = chosen ?? detected.get(fsPath);
    item.text = flavour ? flavourName(flavour) : "LuaSTG";
    item.tooltip = t`The engine that this script is for, ${chosen ? t`by the setting luastg.flavour` : t`as detected`}. Click to change it.`;
    item.show();
  }

  registerCommands(context, { [COMMAND]: choose });
  context.subscriptions.push(
    item,
    vscode.window.onDidChangeActiveTextEditor(update),
    vscode.workspace.onDidChangeConfiguration(
      (event) => event.affectsConfiguration("luastg.flavour") && update(),
    ),
    vscode.workspace.onDidSaveTextDocument(({ uri }) => detected.delete(uri.fsPath) && update()),
  );
  update();
}

async function choose(): Promise<void> {
  const uri = vscode.window.activeTextEditor?.document.uri ?? vscode.workspace.workspaceFolders?.[0]?.uri;
  const current = flavourSetting(uri) ?? "auto";
  const items = Object.entries({
    auto: t`Detect from the project`,
    ...Object.fromEntries(FLAVOUR_FAMILIES.map((family) => [family, flavourName(family)])),
  }).map(([choice, label]) => ({
    choice,
    label,
    description: choice === current ? t`current` : undefined,
  }));
  const picked = await pick(items, { title: t`Which engine is this game for?` });
  if (picked) await remember(uri, "flavour", picked.choice);
}

/** Absent for a mod outside a game, whose host decides. */
function detect(path: string): Flavour | undefined {
  const game = locateGame(path);
  return game && "flavour" in game ? game.flavour : undefined;
}
