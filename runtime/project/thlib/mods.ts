import { directoryOf, joinPath } from "../../engine/files/paths";
import { fromBytes, toText } from "../../lua/bytes";
import { codeOf, type Folder, hasAny, isFile, scriptPaths } from "../scripts";
import { hasSettings } from "../target";
import { isXInstallation, MOD_ENTRY } from "../xMods";
import { findScenes, type Scene } from "./scenes";

/** Where the releases of THlib keep it. */
const LIBRARY_FILES = [
  "packages/thlib-scripts/THlib.lua",
  "data/THlib.lua",
  "THlib.lua",
  "Library/data.zip",
  "data.zip",
];
const NAMES = /["']([^"'\n]*)["']\s*,\s*["'](\w+)["']/g;
const REGISTRATION =
  /\b(AddPlayerToPlayerList\s*\(|player_list\s*,\s*\{).*|\bplayer_list\s*=\s*\{(\s*\{[^}]*\}\s*,?)+/g;
const MAX_SCRIPTS = 1000;

interface Player {
  label: string;
  className: string;
}

/** The folder of the mod that a path is in: the nearest one whose root.lua loads THlib. */
export function findModFolder(files: Folder, path: string): string | undefined {
  for (let folder = path; folder !== ""; folder = directoryOf(folder)) {
    if (/\bTHlib\b/.test(codeOf(files, joinPath(folder, MOD_ENTRY)))) return folder;
  }
  return undefined;
}

/** The installed mod that a path of a game is in, or is the zip of. */
export function installedMod(files: Folder, path: string): string | undefined {
  const [, name, suffix] = /^mod\/([^/]+?)(\.zip$|\/|$)/.exec(path) ?? [];
  return name && (suffix === ".zip" || isFile(files, `mod/${name}/${MOD_ENTRY}`)) ? name : undefined;
}

/** Whether a folder is a game that has THlib, and so can run mods. */
export function isHostGame(files: Folder, directory: string): boolean {
  return (
    hasAny(files, directory, LIBRARY_FILES) &&
    (hasSettings(files, directory) || isXInstallation(files, directory))
  );
}

export function listScenes(files: Folder, mod: string): (Scene & { file: string })[] {
  return [...scriptPaths(files, `mod/${mod}`, MAX_SCRIPTS)].flatMap((file) =>
    findScenes(fromBytes(files.read(file))).map((scene) => ({ ...scene, file })),
  );
}

/** The players that a game's loose scripts, and those of one of its mods, register. */
export function findPlayers(files: Folder, mod: string | undefined): Player[] {
  const isOtherMod = (path: string): boolean => directoryOf(path) === "mod" && path !== `mod/${mod}`;
  const players = new Map<string, Player>();
  for (const path of scriptPaths(files, "", MAX_SCRIPTS, isOtherMod)) {
    for (const registration of codeOf(files, path).match(REGISTRATION) ?? []) {
      for (const [, label, className] of registration.matchAll(NAMES))
        players.set(className, { label: toText(label), className });
    }
  }
  return [...players.values()];
}
