import { directoryOf, joinPath } from "../../files/paths";
import { codeOf, type Folder, hasAny, isFile, isXInstallation, MOD_ENTRY, needsOwnLayer } from "../scripts";
import { hasSettings } from "../target";

/** Where the releases of THlib keep it. */
const LIBRARY_FILES = [
  "packages/thlib-scripts/THlib.lua",
  "data/THlib.lua",
  "THlib.lua",
  "Library/data.zip",
  "data.zip",
];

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
  if (!name || suffix === ".zip") return name;
  return isFile(files, `mod/${name}/${MOD_ENTRY}`) && !needsOwnLayer(files, `mod/${name}`) ? name : undefined;
}

/** Whether a folder is a game that has THlib, and so can run mods. */
export function isHostGame(files: Folder, directory: string): boolean {
  return (
    hasAny(files, directory, LIBRARY_FILES) &&
    (hasSettings(files, directory) || isXInstallation(files, directory))
  );
}

/** The mod that a path is in, or else the THlib game. It reads only a few small files. */
export function findThlibFolder(files: Folder, path: string): string | undefined {
  const mod = findModFolder(files, path);
  if (mod !== undefined) return mod;
  for (let folder = path; folder !== ""; folder = directoryOf(folder))
    if (isHostGame(files, folder)) return folder;
  return undefined;
}

// Finds the THlib game for a mod that is kept outside any.

const MAX_NEIGHBOURS = 200;

/** A folder that is a THlib game, or its `game` folder, where THlib's releases have theirs. */
export function hostIn(files: Folder, folder: string): string | undefined {
  return [folder, joinPath(folder, "game")].find((directory) => isHostGame(files, directory));
}

/** The games beside a mod or, if there are none, beside its parent. */
export function hostsBeside(files: Folder, modFolder: string): string[] {
  const [near, far] = [directoryOf(modFolder), directoryOf(directoryOf(modFolder))].map((parent) =>
    files
      .list(parent)
      .slice(0, MAX_NEIGHBOURS)
      .flatMap((name) => hostIn(files, joinPath(parent, name)) ?? []),
  );
  return near.length > 0 ? near : far;
}
