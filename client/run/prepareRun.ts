import { basename } from "node:path";
import * as vscode from "vscode";
import { t } from "../../l10n";
import type { Flavour } from "../../runtime/api/types";
import type { Launch } from "../../webview/protocol";
import { hiddenFolderMessage } from "../project/hiddenFolder";
import { launchOf } from "../project/launch";
import { locateGame, type LocatedGame } from "../project/locateGame";
import { savesOf } from "../saves/projectSaves";
import type { SaveStore } from "../saves/saveStore";
import { hostMod } from "../thlib/hostGame";
import { ProjectFolder } from "../project/projectFolder";
import { saveUnder } from "./saving";
import { scriptEngineFor } from "./scriptEngine";

export interface PreparedRun {
  /** The file or folder that was run. */
  source: vscode.Uri;
  folder: ProjectFolder;
  game: LocatedGame;
  launch: Launch;
  /** Absent if the saves cannot be read, so that nothing is written over them. */
  store?: SaveStore;
}

/** Finds the game that `source` belongs to and saves its files. If it cannot run, tells the user why. */
export async function prepareRun(source: vscode.Uri, storage: vscode.Uri): Promise<PreparedRun | undefined> {
  const found = await findGame(source);
  if (!found) return undefined;
  const game = vscode.workspace.isTrusted ? found : { ...found, files: found.files.distrusted() };
  if (game.files.mounts.length < found.files.mounts.length) {
    void vscode.window.showWarningMessage(
      t`In Restricted Mode the game cannot read the folders beside it that its config.json names.`,
    );
  }
  const folder = new ProjectFolder(game.files, source.fsPath);
  for (const part of folder.parts) await saveUnder(part.folder);
  warnIfHidden(game, source);

  const settings = vscode.workspace.getConfiguration("luastg", source);
  const flavour = settings.get<Flavour | "auto">("flavour");
  const launch = launchOf(game, {
    flavour: flavour === "auto" ? undefined : flavour,
    seed: settings.get("run.seed"),
    args: settings.get("run.args"),
    missingAssets: settings.get("run.missingAssets"),
  });
  launch.engine = scriptEngineFor(source);
  launch.historyMegabytes = settings.get("run.historyMegabytes");
  const store = savesOf(game, storage);
  try {
    launch.settings.saves = store.load();
    return { source, folder, game, launch, store };
  } catch (error) {
    void vscode.window.showWarningMessage(t`The game runs without its saves. ${(error as Error).message}`);
    return { source, folder, game, launch };
  }
}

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

/** The engine's log says so too, but someone whose edits do nothing may never look there. */
function warnIfHidden({ files, mod }: LocatedGame, source: vscode.Uri): void {
  if (mod === undefined || source.path.endsWith(".zip") || !files.stat(`mod/${mod}.zip`)) return;
  void vscode.window.showWarningMessage(hiddenFolderMessage(`mod/${mod}`));
}
