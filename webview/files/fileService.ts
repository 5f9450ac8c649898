import type { FileInfo, ImageSize } from "../../runtime/engine/files/projectFiles";
import type { MediaInfo } from "../../runtime/engine/media/mediaInfo";

/** A project's files from afar. Paths are those of `ProjectFiles`. */
export interface FileService {
  /** The directory and, within reason, those below it. For `isShallow`, the directory alone will do. */
  index(directory: string, options?: { isShallow: boolean }): Promise<Listing[]>;
  /** `null` for a file that cannot be read. */
  read(paths: string[]): Promise<(Uint8Array | null)[]>;
}

export interface Listing {
  directory: string;
  /** Sorted by name. */
  entries: { name: string; info: FileInfo; image?: ImageSize; media?: MediaInfo }[];
}

export function childPath(directory: string, name: string): string {
  return directory ? `${directory}/${name}` : name;
}

export async function readOne(service: FileService, path: string): Promise<Uint8Array> {
  const [bytes] = await service.read([path]);
  if (!bytes) throw new Error(`The file '${path}' cannot be read. Was it moved while the game ran?`);
  return bytes;
}
