import { createHash } from "node:crypto";
import {
  closeSync,
  fstatSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
  statSync,
} from "node:fs";
import nodePath, { join } from "node:path";
import { baseName, directoryOf, foldersUpFrom, joinPath, SystemPaths } from "../../runtime/files/paths";
import type { FileInfo, ImageSize, MediaInfo, ProjectFiles } from "../../runtime/files/projectFiles";
import { BadFile, type ByteSource } from "../../runtime/files/reader";
import { describeMedia } from "../../runtime/formats/mediaInfo";
import { pictureSize } from "../../runtime/formats/pictures/pictureSize";
import { spectrogramOfSync } from "../sound/spectrogramProcess";

export const diskPaths = new SystemPaths(nodePath);

/** A whole drive, in which to look for projects. Its links may lead to other drives, so no game is given one. */
export class DriveFiles implements ProjectFiles {
  /** By the digest of each sound, for the replays of a run. */
  private readonly spectrograms = new Map<string, Uint8Array>();

  constructor(readonly root: string) {}

  stat(path: string): FileInfo | undefined {
    const stats = unlessFailing(() => statSync(this.locate(path)));
    if (stats?.isDirectory()) return { kind: "directory" };
    return stats?.isFile() ? { kind: "file", size: stats.size } : undefined;
  }

  list(directory: string): string[] {
    const entries = unlessFailing(() => readdirSync(this.locate(directory), { withFileTypes: true })) ?? [];
    return entries
      .filter((entry) => entry.isFile() || entry.isDirectory() || this.stat(joinPath(directory, entry.name)))
      .map((entry) => entry.name)
      .sort();
  }

  /** Whether a folder is a link to one that it is in. A search that followed it would never end. */
  isLinkLoop(path: string): boolean {
    const parent = directoryOf(path);
    const isLink = (): boolean => lstatSync(join(this.locate(parent), baseName(path))).isSymbolicLink();
    const leadsTo = (folder: string): boolean =>
      diskPaths.inside(realPath(this.locate(path)), realPath(this.locate(folder))) !== undefined;
    return unlessFailing(() => isLink() && foldersUpFrom(parent).some(leadsTo)) ?? false;
  }

  read(path: string): Uint8Array {
    return blaming(path, () => {
      const file = this.locate(path);
      // A link may lead to a device or a pipe, which has no end.
      if (!statSync(file).isFile()) throw new Error("it is not a file");
      return readFileSync(file);
    });
  }

  /** It holds nothing open, so an editor can write over the file. */
  open(path: string): ByteSource {
    const file = this.locate(path);
    return {
      size: statSync(file).size,
      read: (offset, length) =>
        blaming(path, () => readInParts(file, (source) => source.read(offset, length))),
    };
  }

  imageSize(path: string): ImageSize | undefined {
    return unlessFailing(() => readInParts(this.locate(path), pictureSize));
  }

  mediaInfo(path: string): MediaInfo | undefined {
    return unlessFailing(() => readInParts(this.locate(path), describeMedia));
  }

  spectrogram(sound: Uint8Array): Uint8Array {
    const key = createHash("sha256").update(sound).digest("hex");
    const spectrogram = this.spectrograms.get(key) ?? spectrogramOfSync(sound);
    this.spectrograms.set(key, spectrogram);
    return spectrogram;
  }

  /** This code runs from dist/, beside it. */
  imguiLibrary(): Uint8Array {
    return readFileSync(join(__dirname, "imgui.wasm"));
  }

  protected locate(path: string): string {
    return join(this.root, path);
  }
}

/** A folder on disk. Whatever lies outside it, through `..` or a link, does not exist. */
export class DiskFiles extends DriveFiles {
  constructor(root: string) {
    super(canonicalPath(root));
  }

  protected override locate(path: string): string {
    return locateInside(this.root, path);
  }
}

/** The real path of something that exists inside a folder. */
export function locateInside(root: string, path: string): string {
  const real = realpathSync(join(root, path));
  if (diskPaths.inside(root, real) === undefined) throw new Error(`${path} is outside ${root}.`);
  return real;
}

/**
 * The one spelling of a path that exists: absolute, with no links, and in the letter case that the disk has.
 * `realpathSync` alone keeps the case as it was typed.
 */
export function canonicalPath(path: string): string {
  const typed = realpathSync(diskPaths.absolute(path));
  try {
    return diskPaths.onSameDrive(typed, realpathSync.native(typed));
  } catch {
    // The drivers of some RAM disks and cloud drives cannot answer.
    return typed;
  }
}

/** With the true letter case, and with no short names. */
export function realPath(path: string): string {
  return unlessFailing(() => realpathSync.native(path)) ?? path;
}

/** Reads only what `describe` asks for, since the panel asks this of every file in a project. */
function readInParts<Result>(file: string, describe: (source: ByteSource) => Result): Result {
  const descriptor = openSync(file, "r");
  const read = (offset: number, length: number): Uint8Array => {
    const bytes = new Uint8Array(length);
    readSync(descriptor, bytes, 0, length, offset);
    return bytes;
  };
  try {
    return describe({ size: fstatSync(descriptor).size, read });
  } finally {
    closeSync(descriptor);
  }
}

function blaming<Result>(path: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new BadFile(`${path} cannot be read (${code ?? message})`);
  }
}

export function unlessFailing<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}
