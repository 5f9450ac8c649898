import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { t } from "../../l10n";
import { isWindowsName, joinPath } from "../../runtime/files/paths";
import { decodeText } from "../../runtime/files/text";
import { isDirectory, isFile } from "../../runtime/project/scripts";
import type { Preset } from "../../runtime/project/thlib/practice";
import { writeInside } from "../disk/replaceFile";
import type { LocatedGame } from "./locateGame";

/** Pack Mod leaves out names that start with a dot. */
const FOLDER = ".luastg/presets";
const EXTENSION = ".lua";

export function presetNames(game: LocatedGame): string[] {
  const files = foldersOf(game).flatMap((folder) => game.files.list(folder));
  return [...new Set(files.flatMap((file) => (file.endsWith(EXTENSION) ? basename(file, EXTENSION) : [])))];
}

/** @throws Error that lists the presets, if there is none of that name */
export function readPreset(game: LocatedGame, name: string): Preset {
  const paths = isPresetName(name) ? foldersOf(game).map((folder) => `${folder}/${name}${EXTENSION}`) : [];
  const file = paths.find((path) => isFile(game.files, path));
  if (file !== undefined) return { file, text: decodeText(game.files.read(file)) };
  const names = presetNames(game).join(", ");
  throw new Error(
    names ? t`There is no preset '${name}'. There are: ${names}.` : t`There is no preset '${name}'.`,
  );
}

export function readPresetFile(file: string): Preset {
  return { file: basename(file), text: decodeText(readFileSync(file)) };
}

/**
 * Keeps a preset with the mod if that is a folder, or else with the game.
 * @returns its file
 */
export async function writePreset(game: LocatedGame, name: string, text: string): Promise<string> {
  if (!isPresetName(name)) throw new Error(t`'${name}' cannot be the name of a file.`);
  const path = `${foldersOf(game)[0]}/${name}${EXTENSION}`;
  const mount = game.files.mounts.find((other) => path.startsWith(`${other.path}/`));
  const [root, inner] = mount ? [mount.folder, path.slice(mount.path.length + 1)] : [game.files.root, path];
  await writeInside(root, inner, text);
  return join(root, inner);
}

export function isPresetName(name: string): boolean {
  return name !== "" && !/[\\/]/.test(name) && isWindowsName(name);
}

/** A game that is run without naming a mod may start any of them. */
function foldersOf({ files, mod }: LocatedGame): string[] {
  const owners =
    mod === undefined ? ["", ...files.list("mod").map((name) => `mod/${name}`)] : [`mod/${mod}`, ""];
  return owners.filter((owner) => isDirectory(files, owner)).map((owner) => joinPath(owner, FOLDER));
}
