import { basename, join } from "node:path";
import * as vscode from "vscode";
import { modOfReplay } from "../../host/project/gameReplays";
import { locateGame } from "../../host/project/locateGame";
import { ProjectFolder } from "../../host/project/projectFolder";
import { isSameGame, type ReplayFile } from "../../runtime/formats/thlibReplay";
import { isHostGame } from "../../runtime/project/thlib/mods";

interface Candidate {
  /** The file or folder to run. */
  source: string;
  /** Whether it is, or has, the mod that the replay names. */
  isNamed: boolean;
}

/**
 * What to run for a replay: the game that it lies in, the last one run, or one that is open. The first that has the
 * replay's mod comes before the others.
 */
export function findReplayGame(
  path: string,
  file: ReplayFile,
  lastRun: vscode.Uri | undefined,
): vscode.Uri | undefined {
  const open = vscode.window.visibleTextEditors.map(({ document }) => document.uri);
  const folders = (vscode.workspace.workspaceFolders ?? []).flatMap(({ uri }) => [
    uri.fsPath,
    join(uri.fsPath, "game"),
  ]);
  const files = [lastRun, ...open].flatMap((uri) => (uri?.scheme === "file" ? uri.fsPath : []));
  const candidates = [path, ...files, ...folders].flatMap((place) => candidateAt(place, file) ?? []);
  const best = candidates.find(({ isNamed }) => isNamed) ?? candidates.at(0);
  return best && vscode.Uri.file(best.source);
}

function candidateAt(place: string, file: ReplayFile): Candidate | undefined {
  const game = locateGame(place);
  if (!game) return undefined;
  if ("modFolder" in game)
    return { source: place, isNamed: isSameGame(basename(game.modFolder), file.gameName) };
  if (game.sketch !== undefined || !isHostGame(game.files, "")) return undefined;
  const isNamed = modOfReplay(game.files, file) !== undefined;
  // From the game's own folder, the replay chooses the mod.
  const isOtherMod = game.mod !== undefined && !isNamed;
  return { source: isOtherMod ? place : new ProjectFolder(game.files, place).root, isNamed };
}
