import {
  closeSync,
  fstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
  statSync,
} from "node:fs";
import { isAbsolute, join, relative, sep } from "node:path";
import { imageSize } from "image-size";
import { joinPath } from "../../runtime/engine/files/paths";
import type { FileInfo, ImageSize, ProjectFiles } from "../../runtime/engine/files/projectFiles";
import { describeMedia, type MediaInfo } from "../../runtime/engine/media/mediaInfo";

const HEADER_BYTES = 4096;

/** A folder on disk. Whatever lies outside it, through `..` or a link, does not exist. */
export class DiskFiles implements ProjectFiles {
  readonly root: string;

  constructor(root: string) {
    this.root = realpathSync(root);
  }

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

  read(path: string): Uint8Array {
    return readFileSync(this.locate(path));
  }

  imageSize(path: string): ImageSize | undefined {
    const size = unlessFailing(() => imageSize(readHeader(this.locate(path))));
    return size && { width: size.width, height: size.height };
  }

  mediaInfo(path: string): MediaInfo | undefined {
    return unlessFailing(() => describeFile(this.locate(path)));
  }

  protected locate(path: string): string {
    return locateInside(this.root, path);
  }
}

/** The real path of something that exists inside a folder. */
export function locateInside(root: string, path: string): string {
  const real = realpathSync(join(root, path));
  const fromRoot = relative(root, real);
  if (fromRoot.split(sep)[0] === ".." || isAbsolute(fromRoot)) throw new Error(`${path} is outside ${root}.`);
  return real;
}

/** Enough of a file to tell a picture's size. The panel asks this of every file in a project. */
function readHeader(file: string): Uint8Array {
  const descriptor = openSync(file, "r");
  try {
    const start = new Uint8Array(HEADER_BYTES);
    const length = readSync(descriptor, start);
    // A JPEG gives its size after metadata of any length.
    return start[0] === 0xff && start[1] === 0xd8 ? readFileSync(file) : start.subarray(0, length);
  } finally {
    closeSync(descriptor);
  }
}

function describeFile(file: string): MediaInfo | undefined {
  const descriptor = openSync(file, "r");
  const read = (offset: number, length: number): Uint8Array => {
    const bytes = new Uint8Array(length);
    readSync(descriptor, bytes, 0, length, offset);
    return bytes;
  };
  try {
    return describeMedia({ size: fstatSync(descriptor).size, read });
  } finally {
    closeSync(descriptor);
  }
}

function unlessFailing<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}
