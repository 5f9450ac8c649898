import { t } from "../../l10n";
import type { FileInfo, ImageSize } from "../../runtime/files/projectFiles";
import type { MediaInfo } from "../../runtime/formats/mediaInfo";

/** A project's files from afar. Paths are those of `ProjectFiles`. */
export interface FileService {
  /** The directory and, within reason, those below it. For `isShallow`, the directory alone will do. */
  index(directory: string, options?: { isShallow: boolean }): Promise<Listing[]>;
  /** The files of a zip, each of which can then be read as `path/name`. `null` if it must be read whole. */
  indexPack(path: string): Promise<PackEntry[] | null>;
  /** `null` for a file that cannot be read. */
  read(paths: string[]): Promise<(Uint8Array | null)[]>;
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
