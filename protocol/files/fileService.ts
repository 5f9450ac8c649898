import { t } from "../../l10n";
import type { FileInfo, ImageSize, MediaInfo } from "../../runtime/files/projectFiles";

/** A project's files from afar. Paths are those of `ProjectFiles`. */
export interface FileService {
  /** The directory and, within reason, those below it. For `isShallow`, the directory alone will do. */
  index(directory: string, options?: { isShallow: boolean }): Promise<Listing[]>;
  /** The files of a zip, each of which can then be read as `path/name`. `null` if it must be read whole. */
  indexPack(path: string): Promise<PackEntry[] | null>;
  /** `null` for a file that cannot be read. */
  read(paths: string[]): Promise<(Uint8Array | null)[]>;
  /** See `ProjectFiles.spectrogram`. */
  spectrogram(sound: Uint8Array): Promise<Uint8Array>;
  /** See `ProjectFiles.noteMissing`. */
  noteMissing?(paths: string[]): Promise<void>;
}

export interface Listing {
  directory: string;
  /** Sorted by name. */
  entries: FileEntry[];
}

export interface FileEntry {
  name: string;
  info: FileInfo;
  image?: ImageSize;
  media?: MediaInfo;
}

/** Its name is as the zip has it, directories included. */
export interface PackEntry extends FileEntry {
  checksum: number;
}

export async function readOne(service: FileService, path: string): Promise<Uint8Array> {
  const [bytes] = await service.read([path]);
  if (!bytes)
    throw new Error(t`The file '${path}' cannot be read. Was it moved or changed while the game ran?`);
  return bytes;
}

/** Equal for equal content, and otherwise not. */
export async function digestOf(bytes: Uint8Array): Promise<string> {
  return String(new Uint32Array(await crypto.subtle.digest("SHA-256", bytes as Uint8Array<ArrayBuffer>)));
}

/**
 * A `FileService` as it crosses a message channel. The files of one `read` share a buffer, because VS Code counts
 * a message's buffers in one byte, and delivers those after the 255th empty.
 */
export interface FileTransfer extends Required<Omit<FileService, "read">> {
  read(paths: string[]): Promise<Uint8Array>;
  /** `null` for a file that cannot be read. */
  digests(paths: string[]): Promise<(string | null)[]>;
}

export function serveFiles(service: FileService): FileTransfer {
  return {
    index: (directory, options) => service.index(directory, options),
    indexPack: (path) => service.indexPack(path),
    spectrogram: (sound) => service.spectrogram(sound),
    noteMissing: async (paths) => service.noteMissing?.(paths),
    read: async (paths) => joinFiles(await service.read(paths)),
    digests: async (paths) =>
      Promise.all((await service.read(paths)).map(async (bytes) => bytes && digestOf(bytes))),
  };
}

export function remoteFiles({
  index,
  indexPack,
  spectrogram,
  noteMissing,
  read,
}: FileTransfer): Required<FileService> {
  return { index, indexPack, spectrogram, noteMissing, read: async (paths) => splitFiles(await read(paths)) };
}

// Several files in one body: for each, its length in four bytes and then its content.

const LENGTH_BYTES = 4;
const UNREADABLE = 0xffffffff;

export function joinFiles(files: readonly (Uint8Array | null)[]): Uint8Array {
  const body = new Uint8Array(files.reduce((sum, file) => sum + LENGTH_BYTES + (file?.length ?? 0), 0));
  const view = new DataView(body.buffer);
  let at = 0;
  for (const file of files) {
    view.setUint32(at, file?.length ?? UNREADABLE);
    body.set(file ?? [], at + LENGTH_BYTES);
    at += LENGTH_BYTES + (file?.length ?? 0);
  }
  return body;
}

export function splitFiles(body: Uint8Array): (Uint8Array | null)[] {
  const view = new DataView(body.buffer, body.byteOffset);
  const files = [];
  for (let at = 0; at < body.byteLength;) {
    const length = view.getUint32(at);
    at += LENGTH_BYTES;
    files.push(length === UNREADABLE ? null : body.slice(at, (at += length)));
  }
  return files;
}
