import { basename, dirname, join, relative, resolve } from "node:path";
import { joinPath } from "../../runtime/files/paths";
import { diskPaths, realPath } from "../disk/diskFiles";
import { fileAt, type GameFiles, gamePathOf, type Mount } from "./gameFiles";

/** Translates between a game's paths and files on disk, as the editor spells them. */
export class ProjectFolder {
  readonly root: string;
  /** Each folder with the path that it has in the game: a mod that is kept elsewhere, the root, and those above that it names. */
  readonly parts: readonly Mount[];

  /** @param source a file or folder of the game, as the editor spells it */
  constructor(
    private readonly files: GameFiles,
    private readonly source: string,
  ) {
    this.root = folderAbove(source, files.root);
    const mounts = files.mounts.map(({ folder, path }) => ({ folder: folderAbove(source, folder), path }));
    const outside = files.outsidePaths
      .filter((path) => files.stat(path)?.kind === "directory")
      .map((path) => ({ folder: folderAbove(source, fileAt(files.root, path)), path }));
    this.parts = [...mounts, { folder: this.root, path: "" }, ...outside];
  }

  fileOf(path: string): string {
    const { sharp } = this.files;
    const entry =
      sharp && path.startsWith(`${sharp.path}/`) && sharp.mod.entry(path.slice(sharp.path.length + 1));
    if (entry && entry.file) return this.asInEditor(entry.file);
    const part = this.parts.find((other) => path.startsWith(`${other.path}/`));
    return part ? join(part.folder, path.slice(part.path.length)) : fileAt(this.root, path);
  }

  /** In the letter case that the disk has, which an editor's may not be. Absent for a file outside the game. */
  pathOf(file: string): string | undefined {
    const { sharp } = this.files;
    const inSharpMod = sharp?.mod.pathsOf(file).at(0);
    if (sharp && inSharpMod) return joinPath(sharp.path, inSharpMod);
    for (const { folder, path } of this.parts) {
      const inner = diskPaths.inside(folder, file);
      const found = inner && joinPath(path, diskPaths.withCaseOf(realPath(file), inner));
      // Little else in the folder of an Editor Sharp project is part of its mod.
      if (found && (path !== sharp?.path || this.files.stat(found))) return found;
    }
    // A script can be loaded from any folder that is open to the game.
    const path = file.endsWith(".lua") ? gamePathOf(this.root, file) : undefined;
    return path !== undefined && this.files.stat(path)
      ? diskPaths.withCaseOf(realPath(file), path)
      : undefined;
  }

  private asInEditor(file: string): string {
    return join(folderAbove(this.source, dirname(file)), basename(file));
  }
}

/** The editor takes a file reached through a link, and the same file by its real path, to be two. */
function folderAbove(source: string, realFolder: string): string {
  const folder = resolve(source, relative(realPath(source), realPath(realFolder)));
  return realPath(folder) === realPath(realFolder) ? folder : realFolder;
}
