import { basename, resolve } from "node:path";
import * as vscode from "vscode";
import {
  installMod,
  type LocatedGame,
  locateGame,
  nearbyHosts,
  type StandaloneMod,
} from "../../host/project/locateGame";
import { t } from "../../l10n";
import { pick } from "../common/prompts";
import { remember, thlibSettings } from "../common/settings";

/** The game that the settings name, or the only one nearby, or the one that the user points out. */
export async function hostMod(mod: StandaloneMod): Promise<LocatedGame | undefined> {
  const scope = vscode.Uri.file(mod.modFolder);
  const named = thlibSettings(scope).get<string>("game");
  const game = knownHost(mod);
  if (game) return game;

  const reason = named
    ? t`There is no THlib game in ${named}.`
    : t`${basename(mod.project ?? mod.modFolder)} is a THlib mod.`;
  const folder = await askForHost(t`${reason} Choose the game to run it in`, hostsNear(mod));
  if (folder === undefined) return undefined;

  const chosen = installMod(mod, folder);
  if (chosen) await remember(scope, "thlib.game", chosen.files.root);
  else
    void vscode.window.showErrorMessage(
      t`${folder} is not a THlib game. Choose the folder that has its config.json or launch.`,
    );
  return chosen;
}

/** The game for a mod, if it takes no asking. */
export function knownHost(mod: StandaloneMod): LocatedGame | undefined {
  const scope = vscode.Uri.file(mod.modFolder);
  const named = thlibSettings(scope).get<string>("game");
  const base = vscode.workspace.getWorkspaceFolder(scope)?.uri.fsPath ?? mod.modFolder;
  if (named) return installMod(mod, resolve(base, named));
  const nearby = hostsNear(mod);
  return nearby.length === 1 ? installMod(mod, nearby[0]) : undefined;
}

/** For work in the background. */
export function gameWithoutAsking({ fsPath }: vscode.Uri): LocatedGame | undefined {
  const located = locateGame(fsPath);
  return located && "modFolder" in located ? knownHost(located) : located;
}

function hostsNear(mod: StandaloneMod): string[] {
  return nearbyHosts(
    mod,
    vscode.workspace.workspaceFolders?.map(({ uri }) => uri.fsPath),
  );
}

async function askForHost(title: string, nearby: readonly string[]): Promise<string | undefined> {
  const items = nearby.map((folder) => ({ label: basename(folder), description: folder }));
  const browse = { label: t`$(folder-opened) Browse…`, description: "" };
  const choice = await pick([...items, browse], { title });
  if (choice !== browse) return choice?.description;
  const folders = await vscode.window.showOpenDialog({
    title,
    canSelectFolders: true,
    canSelectFiles: false,
  });
  return folders?.[0].fsPath;
}
