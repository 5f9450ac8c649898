import * as vscode from "vscode";
import { t } from "../../l10n";
import type { Flavour } from "../../runtime/api/types";
import { FLAVOUR_NAMES } from "../../runtime/project";
import { locateGame } from "../project/locateGame";
import { remember } from "../settings";

type Choice = Flavour | "auto";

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
    const choice = choiceFor(document.uri);
    if (choice === "auto" && !detected.has(fsPath)) detected.set(fsPath, detect(fsPath));
    const flavour = choice === "auto" ? detected.get(fsPath) : choice;
    item.text = flavour ? FLAVOUR_NAMES[flavour] : "LuaSTG";
    item.tooltip = t`The engine that this script is for, ${choice === "auto" ? t`as detected` : t`by the setting luastg.flavour`}. Click to change it.`;
    item.show();
  }

  context.subscriptions.push(
    item,
    vscode.commands.registerCommand(COMMAND, choose),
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
  const current = choiceFor(uri);
  const items = Object.entries({ auto: t`Detect from the project`, ...FLAVOUR_NAMES }).map(
    ([choice, label]) => ({
      choice,
      label,
      description: choice === current ? t`current` : undefined,
    }),
  );
  const picked = await vscode.window.showQuickPick(items, { title: t`Which engine is this game for?` });
  if (picked) await remember(uri, "flavour", picked.choice);
}

function choiceFor(uri: vscode.Uri | undefined): Choice {
  const choice = vscode.workspace.getConfiguration("luastg", uri).get<Choice>("flavour", "auto");
  return Object.hasOwn(FLAVOUR_NAMES, choice) ? choice : "auto";
}

/** Absent for a mod outside a game, whose host decides. */
function detect(path: string): Flavour | undefined {
  const game = locateGame(path);
  return game && "flavour" in game ? game.flavour : undefined;
}
