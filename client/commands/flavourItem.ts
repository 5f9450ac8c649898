import { resolve } from "node:path";
import * as vscode from "vscode";
import { locateGame } from "../../host/project/locateGame";
import { t } from "../../l10n";
import { FLAVOUR_FAMILIES, flavourName, SUB_RELEASES } from "../../runtime/catalog/flavours/flavour";
import type { Flavour } from "../../runtime/catalog/types";
import { affectsFlavour, detectFlavour, type Detection } from "../../runtime/project/flavour";
import { givenUri, registerCommands } from "../common/commands";
import { pick } from "../common/prompts";
import { flavourSetting, remember } from "../common/settings";
import { customEditorSource } from "../project/findGame";
import { knownHost } from "../project/hostGame";

const COMMAND = "luastg.chooseFlavour";
/** Lets a save or a checkout finish, so that the project is read once. */
const MS_TO_SETTLE = 500;

/** Shows in the status bar which engine the open Lua file is taken to be for, and lets the user say otherwise. */
export function registerFlavourItem(context: vscode.ExtensionContext): void {
  const item = vscode.window.createStatusBarItem("luastg.flavour", vscode.StatusBarAlignment.Right, 100);
  item.name = t`LuaSTG flavour`;
  item.command = COMMAND;
  /** By project or sketch. Detecting may read many scripts, so it is done again only after a change. */
  const detections = new Map<string, Detection>();
  let timer: NodeJS.Timeout | undefined;

  /** Absent for a mod whose game has yet to be chosen. */
  function detect(source: vscode.Uri): Detection | undefined {
    const located = locateGame(source.fsPath);
    const game = located && "modFolder" in located ? knownHost(located) : located;
    if (!game) return undefined;
    const key = resolve(game.files.root, game.sketch ?? "");
    const detection = detections.get(key) ?? detectFlavour(game.files, game.sketch);
    detections.set(key, detection);
    return detection;
  }

  function update(): void {
    const document = shownDocument();
    if (document?.languageId !== "lua" || document.uri.scheme !== "file") return item.hide();
    const chosen = flavourSetting(document.uri);
    const { flavour, reasons = [] } = chosen
      ? { flavour: chosen, reasons: [t`The setting luastg.flavour says so.`] }
      : (detect(document.uri) ?? {});
    item.text = flavour ? flavourName(flavour) : "LuaSTG";
    item.tooltip = [t`The engine that this script is for. Click to change it.`, ...reasons].join("\n");
    item.show();
  }

  function noteChange({ path }: vscode.Uri): void {
    if (!affectsFlavour(path)) return;
    detections.clear();
    clearTimeout(timer);
    timer = setTimeout(update, MS_TO_SETTLE);
  }

  const watcher = vscode.workspace.createFileSystemWatcher("**/*");
  registerCommands(context, {
    [COMMAND](given: unknown) {
      const source =
        givenUri(given) ??
        customEditorSource() ??
        shownDocument()?.uri ??
        vscode.workspace.workspaceFolders?.[0]?.uri;
      return choose(source, source && detect(source));
    },
  });
  context.subscriptions.push(
    item,
    watcher,
    { dispose: () => clearTimeout(timer) },
    ...[watcher.onDidChange, watcher.onDidCreate, watcher.onDidDelete].map((event) => event(noteChange)),
    vscode.workspace.onDidSaveTextDocument(({ uri }) => noteChange(uri)),
    vscode.window.onDidChangeActiveTextEditor(update),
    vscode.window.onDidChangeVisibleTextEditors(update),
    vscode.workspace.onDidChangeConfiguration((event) => event.affectsConfiguration("luastg") && update()),
  );
  update();
}

/** While a game's panel has the focus, the script beside it still counts. */
function shownDocument(): vscode.TextDocument | undefined {
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  return (activeTextEditor ?? visibleTextEditors.find(({ document }) => document.languageId === "lua"))
    ?.document;
}

async function choose(source: vscode.Uri | undefined, detected: Detection | undefined): Promise<void> {
  const current = flavourSetting(source) ?? "auto";
  const row = (choice: Flavour | "auto", label: string, detail?: string): Choice => ({
    choice,
    label,
    detail,
    description: choice === current ? t`current` : undefined,
  });
  const rowOf = (flavour: Flavour): Choice => row(flavour, flavourName(flavour));
  const items = [
    row(
      "auto",
      t`Detect from the project`,
      detected && `${flavourName(detected.flavour)}: ${detected.reasons.join(" ")}`,
    ),
    ...FLAVOUR_FAMILIES.map(rowOf),
    { label: t`A version of LuaSTG Sub`, kind: vscode.QuickPickItemKind.Separator },
    ...SUB_RELEASES.map((version) => rowOf(`sub@${version}`)),
  ];
  const picked = await pick<Choice>(items, { title: t`Which engine is this game for?` });
  if (picked) await remember(source, "flavour", picked.choice);
}

interface Choice extends vscode.QuickPickItem {
  choice?: Flavour | "auto";
}
