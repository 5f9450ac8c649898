import { setImmediate as nextTurn } from "node:timers/promises";
import type { FileService, Listing, PackEntry } from "../../protocol/files/fileService";
import { directoryOf, isNormalised, isOutsideRoot, joinPath, PARENT } from "../../runtime/files/paths";
import type { ProjectFiles } from "../../runtime/files/projectFiles";
import { unlessFailing } from "../disk/diskFiles";
import { spectrogramOf } from "../sound/spectrogramProcess";
import { PackReader } from "./packReader";

/** A game may lie in a huge folder. What an index leaves out is sent if a script asks for it. */
const MAX_INDEXED_ENTRIES = 10_000;
const SELDOM_NEEDED = /^(\..*|node_modules)$/;

/** Serves a project's files to the player, for both of its hosts. */
export class ProjectService implements FileService {
  private readonly packs = new Map<string, PackReader>();

  constructor(private readonly files: ProjectFiles & { outsidePaths?: readonly string[] }) {}

  async index(root: string, options?: { isShallow: boolean }): Promise<Listing[]> {
    const named = root === "" && !options?.isShallow ? (this.files.outsidePaths ?? []) : [];
    const ways = new Set(named.flatMap(foldersAbove));
    const listings = [...ways].map((directory) => this.list(directory));
    const queue = new Set([root, ...named.filter((path) => this.is("directory", path))]);
    // Above the project there may be a whole repository.
    const isShallow = options?.isShallow || isOutsideRoot(root);
    let entryCount = 0;
    for (const directory of queue) {
      const listing = this.list(directory);
      listings.push(listing);
      entryCount += listing.entries.length;
      if (isShallow || entryCount > MAX_INDEXED_ENTRIES) break;
      for (const { name, info } of listing.entries) {
        if (info.kind === "directory" && name !== PARENT && !SELDOM_NEEDED.test(name))
          queue.add(joinPath(directory, name));
      }
      // The reads are synchronous, and other extensions share this thread.
      await nextTurn();
    }
    return listings;
  }

  /** The engine reads a pack that fails here by itself, and says what is wrong with it. */
  async indexPack(path: string, password?: string): Promise<PackEntry[] | null> {
    const pack = this.openPack(path, password);
    return pack ? pack.index().catch(() => null) : null;
  }

  async read(paths: string[]): Promise<(Uint8Array | null)[]> {
    return paths.map((path) => {
      const bytes = unlessFailing(() => (this.is("file", path) ? this.files.read(path) : this.unpack(path)));
      // A copy, because VS Code would send a Buffer as JSON, and a view with all of its pool.
      return bytes ? new Uint8Array(bytes) : null;
    });
  }

  spectrogram(sound: Uint8Array): Promise<Uint8Array> {
    return spectrogramOf(sound);
  }

  async noteMissing(paths: string[]): Promise<void> {
    for (const path of paths) if (isNormalised(path)) this.files.noteMissing?.(path);
  }

  /** A path that goes through a zip file. */
  private unpack(path: string): Uint8Array | undefined {
    for (const { index } of path.matchAll(/\//g)) {
      const [zip, name] = [path.slice(0, index), path.slice(index + 1)];
      // It may have been written again since its table of contents was read.
      const bytes = unlessFailing(() => this.packs.get(zip)?.read(name)) ?? this.openPack(zip)?.read(name);
      if (bytes) return bytes;
    }
    return undefined;
  }

  private openPack(path: string, password?: string): PackReader | undefined {
    if (!this.is("file", path)) return undefined;
    const pack = unlessFailing(
      () => new PackReader(this.files.open?.(path) ?? this.files.read(path), password),
    );
    if (pack) this.packs.set(path, pack);
    return pack;
  }

  private list(directory: string): Listing {
    const names = (this.is("directory", directory) && unlessFailing(() => this.files.list(directory))) || [];
    const isAbove = directory.split("/").every((name) => name === "" || name === PARENT);
    const entries = [...names, ...(isAbove ? [PARENT] : [])].flatMap((name): Listing["entries"] => {
      const path = joinPath(directory, name);
      const info = this.files.stat(path);
      if (!info) return [];
      if (info.kind !== "file") return [{ name, info }];
      const image = unlessFailing(() => this.files.imageSize(path));
      return [{ name, info, image, media: image ? undefined : this.files.mediaInfo?.(path) }];
    });
    return { directory, entries };
  }

  private is(kind: "file" | "directory", path: string): boolean {
    return isNormalised(path) && this.files.stat(path)?.kind === kind;
  }
}

/** Without the root. */
function foldersAbove(path: string): string[] {
  const folder = directoryOf(path);
  return folder === "" ? [] : [...foldersAbove(folder), folder];
}
