import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import { joinPath, PARENT, toGamePath } from "../../runtime/engine/files/paths";
import type { FileInfo } from "../../runtime/engine/files/projectFiles";
import { DiskFiles, realPath, unlessFailing } from "./diskFiles";
import { canonicalPath, pathInside } from "./diskPaths";
import { findOutsidePaths } from "./outsidePaths";

/** A folder that is kept elsewhere, and the path at which the game sees it. */
export interface Mount {
  path: string;
  folder: string;
}

interface GameFileOptions {
  /** What the game may read outside its own folders. The default is their git repositories. */
  openFolders?: readonly string[];
  /** If the game is a sketch, its file. The other scripts in its folder then have no say. */
  sketch?: string;
}

/** A game's folder, any mod that is kept elsewhere, and the folders outside them that are open to it. */
export class GameFiles extends DiskFiles {
  readonly mounts: readonly Mount[];
  readonly openFolders: readonly string[];
  private readonly ownFolders: readonly string[];
  /** A sketch may lie in the user's home folder, whose dot files are no part of it. */
  private readonly holdsHome: boolean;
  private readonly sketch: string | undefined;
  private named: readonly string[] | undefined;

  constructor(root: string, mods: readonly Mount[] = [], { openFolders, sketch }: GameFileOptions = {}) {
    super(root);
    this.sketch = sketch;
    this.mounts = mods.map(({ path, folder }) => ({ path, folder: canonicalPath(folder) }));
    this.ownFolders = [this.root, ...this.mounts.map(({ folder }) => folder)];
    this.holdsHome = holdsHome(this.root);
    this.openFolders = (openFolders ?? this.ownFolders.flatMap((folder) => repositoryOf(folder) ?? []))
      .map(realPath)
      .filter((folder) => !contains(realPath(this.root), folder));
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

  override stat(path: string): FileInfo | undefined {
    return this.mountedBelow(path).length > 0 ? { kind: "directory" } : super.stat(path);
  }

  override list(directory: string): string[] {
    const isOwn = !this.holdsHome && unlessFailing(() => this.isOwn(this.locate(directory)));
    const names = super.list(directory).filter((name) => isOwn || this.stat(joinPath(directory, name)));
    return [...new Set([...names, ...this.mountedBelow(directory)])].sort();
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

  private fileOf(path: string): string {
    const mount = this.mounts.find((other) => `${path}/`.startsWith(`${other.path}/`));
    return mount ? join(mount.folder, path.slice(mount.path.length)) : fileAt(this.root, path);
  }

  private trueFileOf(path: string): string {
    return unlessFailing(() => realpathSync(this.fileOf(path))) ?? this.fileOf(path);
  }

  /** @param file a path without links */
  private mayRead(file: string): boolean {
    if (this.isOwn(file)) return !(this.holdsHome && this.isHidden(file));
    return this.openFolders.some((folder) => contains(folder, realPath(file))) && !this.isHidden(file);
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

function holdsHome(folder: string): boolean {
  return contains(realPath(folder), realPath(homedir()));
}

function contains(folder: string, file: string): boolean {
  return pathInside(folder, file) !== undefined;
}
