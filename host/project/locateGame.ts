import { existsSync } from "node:fs";
import { basename, dirname, join, parse, relative, sep } from "node:path";
import { t } from "../../l10n";
import { directoryOf } from "../../runtime/files/paths";
import { isSharpProject } from "../../runtime/formats/editorSharp/mod";
import { isFile } from "../../runtime/project/scripts";
import { findTarget } from "../../runtime/project/target";
import {
  findModFolder,
  findThlibFolder,
  hostIn,
  hostsBeside,
  installedMod,
  isHostGame,
} from "../../runtime/project/thlib/mods";
import { canonicalPath, DiskFiles, DriveFiles } from "../disk/diskFiles";
import { GameFiles } from "./gameFiles";
import { SharpMod, sharpProjectOf } from "./sharpMod";

export interface LocatedGame {
  files: GameFiles;
  /** The sketch's path in `files`. Absent for a project. */
  sketch?: string;
  /** The THlib mod that the path was in. */
  mod?: string;
}

/** A THlib mod that is not inside a game, and so needs one to run in. */
export interface StandaloneMod {
  modFolder: string;
  /** The Editor Sharp project in that folder, if the mod is compiled from one. */
  project?: string;
}

/** The project, sketch or mod that a path on disk belongs to, if any. */
export function locateGame(path: string): LocatedGame | StandaloneMod | undefined {
  if (!existsSync(path)) return undefined;
  const { drive, inner } = onDrive(path);
  if (isSharpProject(path) && isFile(drive, inner)) {
    const project = sharpProjectOf(path);
    return { modFolder: dirname(project), project };
  }
  const target = findTarget(drive, inner);
  const modFolder = (!target || target.sketch) && findModFolder(drive, inner);
  if (modFolder) return { modFolder: join(drive.root, modFolder) };
  if (!target) return undefined;
  const files = new GameFiles(join(drive.root, target.root), [], { sketch: target.sketch });
  const mod = target.sketch
    ? undefined
    : installedMod(files, inner.slice(target.root.length).replace(/^\//, ""));
  return { files, sketch: target.sketch, mod };
}

/** Absent if `host` is no THlib game, nor has one in its `game` folder, as THlib's releases do. */
export function installMod(standalone: StandaloneMod, host: string): LocatedGame | undefined {
  const root = hostAt(host);
  if (root === undefined) return undefined;
  const mod = modNameOf(standalone);
  const { modFolder: folder, project } = standalone;
  return { files: new GameFiles(root, [{ path: `mod/${mod}`, folder, project }]), mod };
}

export function modNameOf({ modFolder, project }: StandaloneMod): string {
  return project === undefined ? basename(canonicalPath(modFolder)) : SharpMod.of(project).name;
}

/** The THlib game that the mod is in, or else those among these folders, and beside the mod or its parent. */
export function nearbyHosts({ modFolder }: StandaloneMod, folders: readonly string[] = []): string[] {
  const { drive, inner } = onDrive(modFolder);
  for (let folder = inner; folder !== ""; folder = directoryOf(folder))
    if (isHostGame(drive, folder)) return [join(drive.root, folder)];
  const beside = hostsBeside(drive, inner).map((host) => join(drive.root, host));
  return [...new Set([...folders, ...beside].flatMap((folder) => hostAt(folder) ?? []))];
}

/** The folder of the THlib mod or game that a path on disk is in, if any. */
export function thlibFolderOf(path: string): string | undefined {
  if (!existsSync(path)) return undefined;
  const { drive, inner } = onDrive(path);
  const folder = findThlibFolder(drive, inner);
  return folder === undefined ? undefined : join(drive.root, folder);
}

/** What to call the game in a folder. Nearly every THlib game is in one called `game`. */
export function folderNameOf(root: string): string {
  return basename(root) === "game" ? `${basename(dirname(root))}/game` : basename(root);
}

function hostAt(folder: string): string | undefined {
  if (!existsSync(folder)) return undefined;
  const files = new DiskFiles(folder);
  const inner = hostIn(files, "");
  return inner === undefined ? undefined : join(files.root, inner);
}

function onDrive(path: string): { drive: DriveFiles; inner: string } {
  const real = canonicalPath(path);
  const { root } = parse(real);
  return { drive: new DriveFiles(root), inner: relative(root, real).replaceAll(sep, "/") };
}

/** The engine prefers a zip to the folder of the same name. */
export function hiddenFolderMessage(folder: string): string {
  return t`${folder}.zip hides ${folder}/, so edits to that folder have no effect. Remove or rebuild the zip.`;
}
