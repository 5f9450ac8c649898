import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";
import type { AllowedFolders } from "../../protocol/languageServer";
import { isOutsideRoot, isSameName, joinPath, PARENT, toGamePath } from "../../runtime/files/paths";
import type { FileInfo } from "../../runtime/files/projectFiles";
import { hasAny, isFile } from "../../runtime/project/scripts";
import { STAND_INS_FILE } from "../../runtime/project/standIns";
import { PROJECT_FILES } from "../../runtime/project/target";
import { canonicalPath, DiskFiles, diskPaths, DriveFiles, realPath, unlessFailing } from "../disk/diskFiles";
import { NamedFiles } from "./namedFiles";
import { findOutsidePaths } from "./outsidePaths";
import { SharpMod } from "./sharpMod";

/** By name and wherever they are, since Windows lets users move them to another drive or into OneDrive. */
const PERSONAL_FOLDER =
  /^(desktop|(my )?documents|downloads|onedrive( - .*)?|桌面|(我的)?文档|下载|下載|デスクトップ|ドキュメント|ダウンロード)$/i;
/** A game may have folders with these names, so they are the user's only in the home folder. */
const PERSONAL_IN_HOME = /^(pictures|music|videos|movies|appdata|library|图片|音乐|视频)$/i;

/** What we keep for a mod in its folder. */
const BESIDE_SHARP_PROJECT = [STAND_INS_FILE, ".luastg"];

/** A folder that is kept elsewhere, and the path at which the game sees it. */
export interface Mount {
  path: string;
  folder: string;
  /** The Editor Sharp project in that folder. The game then sees the mod that this compiles to. */
  project?: string;
}

interface GameFileOptions {
  /** What the game may read outside its own folders. The default is their git repositories. */
  openFolders?: readonly string[];
  /** If the game is a sketch, its file. The other scripts in its folder then have no say. */
  sketch?: string;
}

/** A game's folder, any mod that is kept elsewhere, and the folders outside them that are open to it. */
export class GameFiles extends DiskFiles {
  /** Hears once of each file or folder that the running game wanted, and could read if the user allowed it. */
  onRefused: ((file: string) => void) | undefined;
  readonly mounts: readonly Mount[];
  readonly openFolders: readonly string[];
  /** The mount that is an Editor Sharp project, if one is. */
  readonly sharp: { path: string; mod: SharpMod } | undefined;
  private readonly ownFolders: readonly string[];
  /** A sketch may lie in the user's home folder, whose dot files are no part of it. */
  private readonly holdsHome: boolean;
  private readonly sketch: string | undefined;
  /** Present if the game is one script in a folder of the user's, of which it sees only what it names. */
  private readonly loneScript: string | undefined;
  private namedBeside: NamedFiles | undefined;
  private named: readonly string[] | undefined;
  private readonly refused = new Set<string>();

  constructor(root: string, mods: readonly Mount[] = [], { openFolders, sketch }: GameFileOptions = {}) {
    super(root);
    this.sketch = sketch;
    this.mounts = mods.map((mount) => ({ ...mount, folder: canonicalPath(mount.folder) }));
    [this.sharp] = mods.flatMap(({ path, project }) => (project ? { path, mod: SharpMod.of(project) } : []));
    this.ownFolders = [this.root, ...this.mounts.map(({ folder }) => folder)];
    this.holdsHome = holdsHome(this.root);
    this.loneScript = isPersonal(realPath(this.root)) ? (sketch ?? loneMainIn(this.root)) : undefined;
    this.openFolders = (openFolders ?? this.ownFolders.flatMap((folder) => repositoryOf(folder) ?? []))
      .map(realPath)
      .filter((folder) => this.loneScript !== undefined || !contains(realPath(this.root), folder));
  }

  /** The same game, with what the user has allowed it, and with the workspace if it lies in that. */
  opening(allowed: readonly string[], workspace: readonly string[] = []): GameFiles {
    const isInWorkspace = workspace.some((folder) =>
      this.ownFolders.some((own) => contains(realPath(folder), realPath(own))),
    );
    const openFolders = [...this.openFolders, ...allowed, ...(isInWorkspace ? workspace : [])];
    return new GameFiles(this.root, this.mounts, { openFolders, sketch: this.sketch });
  }

  /** The same game, with nothing open outside its own folders. */
  distrusted(): GameFiles {
    return new GameFiles(this.root, this.mounts, { openFolders: [], sketch: this.sketch });
  }

  /** The paths above its folder that the game names and may read. */
  get outsidePaths(): string[] {
    return this.namedPaths.filter((path) => path.startsWith(PARENT) && this.mayRead(this.trueFileOf(path)));
  }

  /** What the game names outside its folder, and could read if the user allowed it. */
  get closedFolders(): string[] {
    const files = new Set(this.namedPaths.map((path) => this.trueFileOf(path)));
    const closed = [...files].filter((file) => !this.mayRead(file) && !this.isHidden(file));
    return closed.filter((file) => !closed.some((other) => other !== file && contains(other, file)));
  }

  noteMissing(path: string): void {
    if (!this.onRefused || !existsSync(this.fileOf(path))) return;
    const file = this.trueFileOf(path);
    if (this.stat(path) || this.isHidden(file) || this.isSharpZip(path)) return;
    if ([...this.closedFolders, ...this.refused].some((known) => contains(known, file))) return;
    // One answer should do for a folder of scripts, but must not open a folder with much else in it.
    const folder = dirname(file);
    const isAlone =
      contains(folder, this.root) || isPersonal(folder) || !isFile(new DriveFiles(folder), basename(file));
    const wanted = isAlone ? file : folder;
    // Scripts look for the folders above in passing, as when they make a path.
    if (isOutsideRoot(path) && contains(wanted, this.root)) return;
    this.refused.add(wanted);
    this.onRefused(wanted);
  }

  override stat(path: string): FileInfo | undefined {
    if (this.isSharpZip(path)) return undefined;
    const inner = this.pathInSharpMod(path);
    if (inner !== undefined) {
      const entry = this.sharp?.mod.entry(inner);
      if (!entry) return this.sharp?.mod.list(inner) && { kind: "directory" };
      if (entry.bytes)
        return this.mayUse(entry.file) ? { kind: "file", size: entry.bytes.length } : undefined;
    }
    return this.mountedBelow(path).length > 0 ? { kind: "directory" } : super.stat(path);
  }

  override read(path: string): Uint8Array {
    const inner = this.pathInSharpMod(path);
    const entry = inner === undefined ? undefined : this.sharp?.mod.entry(inner);
    return entry?.bytes && this.mayUse(entry.file) ? entry.bytes : super.read(path);
  }

  override list(directory: string): string[] {
    const inner = this.pathInSharpMod(directory);
    if (inner !== undefined) {
      const names = [...(this.sharp?.mod.list(inner) ?? []), ...(inner === "" ? BESIDE_SHARP_PROJECT : [])];
      return names.filter((name) => this.stat(joinPath(directory, name))).sort();
    }
    // The script may have been edited, after which its folder is listed again.
    if (directory === "") this.namedBeside = undefined;
    const isOwn =
      !this.holdsHome &&
      this.loneScript === undefined &&
      unlessFailing(() => this.isOwn(this.locate(directory)));
    const names = super.list(directory).filter((name) => isOwn || this.stat(joinPath(directory, name)));
    const shown = names.filter((name) => !this.isSharpZip(joinPath(directory, name)));
    return [...new Set([...shown, ...this.mountedBelow(directory)])].sort();
  }

  protected override locate(path: string): string {
    const file = realpathSync(this.fileOf(path));
    if (this.mayRead(file) || this.isOnTheWay(path, file)) return file;
    throw new Error(`${path} is outside ${this.root}.`);
  }

  private get namedPaths(): readonly string[] {
    return (this.named ??= findOutsidePaths(this, this.sketch).filter((path) =>
      existsSync(this.fileOf(path)),
    ));
  }

  /** Editor Sharp leaves its own build in the game, and the engine would prefer that. */
  private isSharpZip(path: string): boolean {
    return this.sharp !== undefined && isSameName(path, `${this.sharp.path}.zip`);
  }

  /** Absent for a path outside the compiled mod. */
  private pathInSharpMod(path: string): string | undefined {
    if (!this.sharp || !`${path}/`.startsWith(`${this.sharp.path}/`)) return undefined;
    const inner = path.slice(this.sharp.path.length + 1);
    return BESIDE_SHARP_PROJECT.includes(inner.split("/")[0]) ? undefined : inner;
  }

  private mayUse(source: string | undefined): boolean {
    return source === undefined || this.mayRead(source);
  }

  private fileOf(path: string): string {
    const inner = this.pathInSharpMod(path);
    // A path below a file names nothing.
    if (this.sharp && inner) return this.sharp.mod.entry(inner)?.file ?? join(this.sharp.mod.project, inner);
    const mount = this.mounts.find((other) => `${path}/`.startsWith(`${other.path}/`));
    return mount ? join(mount.folder, path.slice(mount.path.length)) : fileAt(this.root, path);
  }

  private trueFileOf(path: string): string {
    return unlessFailing(() => realpathSync(this.fileOf(path))) ?? this.fileOf(path);
  }

  /** @param file a path without links */
  private mayRead(file: string): boolean {
    if (!this.isOwn(file)) return this.isOpen(file) && !this.isHidden(file);
    if (this.loneScript === undefined) return !(this.holdsHome && this.isHidden(file));
    const isOnTheWay = (folder: string): boolean => contains(realPath(file), folder);
    return (
      (this.isNamedBy(this.loneScript, file) || this.isOpen(file) || this.openFolders.some(isOnTheWay)) &&
      !this.isHidden(file)
    );
  }

  private isOpen(file: string): boolean {
    return this.openFolders.some((folder) => contains(folder, realPath(file)));
  }

  /** Naming `Documents` from the home folder does not open it, nor anything else from above the home folder. */
  private isNamedBy(script: string, file: string): boolean {
    const [name] = relative(this.root, file).split(sep);
    if (name === "") return true;
    this.namedBeside ??= new NamedFiles(new DiskFiles(this.root), [script, STAND_INS_FILE]);
    return this.namedBeside.has(name) && !isPersonal(join(this.root, name));
  }

  private isOwn(file: string): boolean {
    return this.ownFolders.some((folder) => contains(folder, file));
  }

  /** By its true name, since Windows gives a dot file a short name without the dot. */
  private isHidden(file: string): boolean {
    return this.stepsTo(realPath(file)).some((name) => name.startsWith(".") && name !== "..");
  }

  /** Whether a folder must be passed to reach an open one. Of its contents, only the way there is listed. */
  private isOnTheWay(path: string, file: string): boolean {
    const names = path.split("/");
    if (names[0] !== PARENT) return false;
    if (names.every((name) => name === PARENT))
      return this.openFolders.some((folder) => this.stepsTo(folder)[names.length - 1] === "..");
    return this.openFolders.some((folder) => contains(realPath(file), folder)) && !this.isHidden(file);
  }

  private stepsTo(file: string): string[] {
    const way = relative(realPath(this.root), file);
    // On another drive, which only a link in a folder above can lead to.
    return [...(isAbsolute(way) ? this.root.split(sep).fill("..") : []), ...way.split(sep)];
  }

  /** The names in a directory that lead to a mount. */
  private mountedBelow(directory: string): string[] {
    const prefix = directory && `${directory}/`;
    return this.mounts.flatMap(({ path }) =>
      path.startsWith(prefix) ? path.slice(prefix.length).split("/")[0] : [],
    );
  }
}

/** Where on disk a game's path leads from its root. */
export function fileAt(root: string, path: string): string {
  return join(root, ...path.split("/").map((name) => (name === PARENT ? ".." : name)));
}

/** The way back from `fileAt`. Absent for a file on another drive. */
export function gamePathOf(root: string, file: string): string | undefined {
  return toGamePath(relative(root, file));
}

/** People keep their settings in a repository of the whole home folder, which is not the project's. */
function repositoryOf(folder: string): string | undefined {
  if (dirname(folder) === folder) return undefined;
  if (existsSync(join(folder, ".git"))) return holdsHome(folder) ? undefined : folder;
  return repositoryOf(dirname(folder));
}

/** Whether a folder is where the user keeps things of all kinds. */
function isPersonal(folder: string): boolean {
  const [parent, name] = [dirname(folder), basename(folder)];
  if (parent === folder || holdsHome(folder) || PERSONAL_FOLDER.test(name)) return true;
  return PERSONAL_IN_HOME.test(name) && holdsHome(parent);
}

/** A main.lua with a main loop of its own is no sketch, but may have been saved just as casually. */
function loneMainIn(folder: string): string | undefined {
  const files = new DriveFiles(folder);
  return isFile(files, "main.lua") && !hasAny(files, "", PROJECT_FILES) ? "main.lua" : undefined;
}

function holdsHome(folder: string): boolean {
  return contains(realPath(folder), realPath(homedir()));
}

function contains(folder: string, file: string): boolean {
  return diskPaths.inside(folder, file) !== undefined;
}

/** The key of the folders that every game may read. */
export const EVERY_GAME = "*";

/** What the setting `luastg.allowedFolders` opens to the game in a folder. It may hold anything. */
export function foldersAllowedFor(root: string, setting: AllowedFolders): string[] {
  const isAbsolutePath = (path: unknown): path is string => typeof path === "string" && isAbsolute(path);
  return Object.entries(setting).flatMap(([game, folders]) => {
    const applies =
      game === EVERY_GAME || (isAbsolute(game) && diskPaths.inside(realPath(game), realPath(root)) === "");
    return applies && Array.isArray(folders) ? folders.filter(isAbsolutePath) : [];
  });
}
