import * as vscode from "vscode";
import type { SaveStore } from "../../host/disk/saveStore";
import { launchOf } from "../../host/project/launch";
import { hiddenFolderMessage, type LocatedGame } from "../../host/project/locateGame";
import { PreviewFiles } from "../../host/project/previewFiles";
import { ProjectFolder } from "../../host/project/projectFolder";
import { ProjectService } from "../../host/project/projectService";
import { ServedFiles } from "../../host/project/servedFiles";
import { t } from "../../l10n";
import type { Launch } from "../../protocol/player";
import type { RunSettings } from "../../runtime/engine/gameTypes";
import { flavourSetting, scriptEngineFor } from "../common/settings";
import { askForFolders } from "../project/allowFolders";
import { findGame, saveUnder } from "../project/findGame";
import { savesOf } from "../project/projectSaves";

export interface PreparedRun {
  /** The file or folder that was run. */
  source: vscode.Uri;
  folder: ProjectFolder;
  game: LocatedGame;
  files: ServedFiles;
  /** What `files` serves in place of the scripts on disk. */
  previews: PreviewFiles;
  launch: Launch;
  /** Absent if the saves cannot be read, so that nothing is written over them. */
  store?: SaveStore;
}

/** Finds the game that `source` belongs to and saves its files. If it cannot run, tells the user why. */
export async function prepareRun(source: vscode.Uri, storage: vscode.Uri): Promise<PreparedRun | undefined> {
  const found = await findGame(source);
  if (!found) return undefined;
  const game = { ...found, files: await askForFolders(found.files) };
  const folder = new ProjectFolder(game.files, source.fsPath);
  for (const part of folder.parts) await saveUnder(part.folder);
  warnIfHidden(game, source);

  const launch = launchFromSettings(game, source);
  const store = savesOf(game, source.fsPath, storage);
  const previews = new PreviewFiles(new ProjectService(game.files));
  const prepared = { source, folder, game, files: new ServedFiles(previews), previews, launch };
  try {
    launch.settings.saves = store.load();
    return { ...prepared, store };
  } catch (error) {
    void vscode.window.showWarningMessage(t`The game runs without its saves. ${(error as Error).message}`);
    return prepared;
  }
}

function launchFromSettings(game: LocatedGame, source: vscode.Uri): Launch {
  const historyMegabytes = vscode.workspace
    .getConfiguration("luastg.run", source)
    .get<number>("historyMegabytes");
  return { ...launchOf(game, runSettingsFor(source)), engine: scriptEngineFor(source), historyMegabytes };
}

/** Those that the user's settings decide. */
export function runSettingsFor(source: vscode.Uri): Partial<RunSettings> {
  const settings = vscode.workspace.getConfiguration("luastg.run", source);
  return {
    flavour: flavourSetting(source),
    seed: settings.get("seed"),
    args: settings.get("args"),
    missingAssets: settings.get("missingAssets"),
  };
}

/** The engine's log says so too, but someone whose edits do nothing may never look there. */
function warnIfHidden({ files, mod }: LocatedGame, source: vscode.Uri): void {
  if (mod === undefined || source.path.endsWith(".zip") || !files.stat(`mod/${mod}.zip`)) return;
  void vscode.window.showWarningMessage(hiddenFolderMessage(`mod/${mod}`));
}
