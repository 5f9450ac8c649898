import { realpathSync } from "node:fs";
import { basename, relative, resolve, sep } from "node:path";
import * as vscode from "vscode";
import type { Flavour } from "../../runtime/api/types";
import type { Launch } from "../../webview/protocol";
import { launchOf } from "../project/launch";
import { locateGame, type LocatedGame } from "../project/locateGame";

export interface PreparedRun {
  /** The file or folder that was run. */
  source: vscode.Uri;
  /** The project's folder, as the editor knows it. */
  root: vscode.Uri;
  game: LocatedGame;
  launch: Launch;
}

/** Finds the game that `source` belongs to and saves its files. If it cannot run, tells the user why. */
export async function prepareRun(source: vscode.Uri): Promise<PreparedRun | undefined> {
  // What is in the file decides whether it is a sketch or a project's entry script.
  await saveUnder(source.fsPath);
  const game = locateGame(source.fsPath);
  if (!game) {
    const message = `${basename(source.fsPath)} is neither a Lua file nor part of a LuaSTG project.`;
    void vscode.window.showErrorMessage(message);
    return undefined;
  }
  await saveUnder(game.files.root);

  const settings = vscode.workspace.getConfiguration("luastg", source);
  const flavour = settings.get<Flavour | "auto">("flavour");
  const launch = launchOf(game, {
    flavour: flavour === "auto" ? undefined : flavour,
    seed: settings.get("run.seed"),
    args: settings.get("run.args"),
    missingAssets: settings.get("run.missingAssets"),
  });
  // An untrusted workspace's text must never become JavaScript.
  launch.engine =
    vscode.workspace.isTrusted && settings.get("run.engine") !== "fengari" ? "compiled" : "fengari";
  launch.historyMegabytes = settings.get("run.historyMegabytes");
  return { source, root: rootAbove(source, game.files.root), game, launch };
}

/** The editor takes a file reached through a link, and the same file by its real path, to be two. */
function rootAbove(source: vscode.Uri, realRoot: string): vscode.Uri {
  const root = resolve(source.fsPath, relative(realPath(source.fsPath), realPath(realRoot)));
  return vscode.Uri.file(realPath(root) === realPath(realRoot) ? root : realRoot);
}

async function saveUnder(path: string): Promise<void> {
  const prefix = realPath(path) + sep;
  const unsaved = vscode.workspace.textDocuments.filter(
    ({ isDirty, uri }) => isDirty && uri.scheme === "file" && (realPath(uri.fsPath) + sep).startsWith(prefix),
  );
  await Promise.all(unsaved.map((document) => document.save()));
}

function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return path;
  }
}
