import { join, relative, resolve } from "node:path";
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
    source: string,
  ) {
    this.root = folderAbove(source, files.root);
    const mounts = files.mounts.map(({ folder, path }) => ({ folder: folderAbove(source, folder), path }));
    const outside = files.outsidePaths
      .filter((path) => files.stat(path)?.kind === "directory")
      .map((path) => ({ folder: folderAbove(source, fileAt(files.root, path)), path }));
    this.parts = [...mounts, { folder: this.root, path: "" }, ...outside];
  }

  fileOf(path: string): string {
    const part = this.parts.find((other) => path.startsWith(`${other.path}/`));
    return part ? join(part.folder, path.slice(part.path.length)) : fileAt(this.root, path);
  }

  /** In the letter case that the disk has, which an editor's may not be. Absent for a file outside the game. */
  pathOf(file: string): string | undefined {
    for (const { folder, path } of this.parts) {
      const inner = diskPaths.inside(folder, file);
      if (inner) return joinPath(path, diskPaths.withCaseOf(realPath(file), inner));
    }
    // A script can be loaded from any folder that is open to the game.
    const path = file.endsWith(".lua") ? gamePathOf(this.root, file) : undefined;
    return path !== undefined && this.files.stat(path)
      ? diskPaths.withCaseOf(realPath(file), path)
      : undefined;
  }
}

/** The editor takes a file reached through a link, and the same file by its real path, to be two. */
function folderAbove(source: string, realFolder: string): string {
  const folder = resolve(source, relative(realPath(source), realPath(realFolder)));
  return realPath(folder) === realPath(realFolder) ? folder : realFolder;
}
