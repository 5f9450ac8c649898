import { sha1 } from "@noble/hashes/legacy.js";
import { type FileEntry, type FileService, type Listing, readOne } from "../../protocol/files/fileService";
import { baseName, directoryOf, joinPath, PARENT } from "../../runtime/files/paths";
import type { FileInfo, ImageSize, MediaInfo, ProjectFiles } from "../../runtime/files/projectFiles";
import { NotFetched } from "../../runtime/session/errors";
import type { FileChanges } from "../../runtime/session/reload/reloader";
import { planReadAhead, SCRIPT } from "./readAhead";

export interface MissedFiles {
  packs: Set<string>;
  files: Set<string>;
}

type OnProgress = (doneBytes: number, totalBytes: number) => void;

/** By the digest of each sound. They are kept between runs, which spares a restart the wait and the replay. */
const spectrograms = new Map<string, Uint8Array>();
let imguiLibrary: Uint8Array | undefined;

/** The part of a project that has been fetched so far. Asked for any other, it throws `NotFetched`. */
export class FetchedFiles implements ProjectFiles {
  private readonly directories = new Map<string, Map<string, FileEntry>>();
  private readonly contents = new Map<string, Uint8Array>();
  /** The checksums of the files in each zip that has been asked about, unless it must be read whole. */
  private readonly packs = new Map<string, Map<string, number> | undefined>();
  /** Those files, by their whole paths. */
  private readonly packed = new Map<string, FileEntry>();
  private readonly unsentMissing: string[] = [];

  /** @param missed what had to be fetched late, each at the cost of a replay. A later run gets it ahead. */
  constructor(
    private readonly service: FileService,
    private readonly missed: MissedFiles = { packs: new Set(), files: new Set() },
    private readonly fetchImGui?: () => Promise<Uint8Array>,
  ) {}

  /** Fetches the index, the scripts and the small data, which spares most games any replay. */
  async fetchAhead(onProgress: OnProgress): Promise<void> {
    const entries = (await this.fetchIndex("")).flatMap(({ directory, entries }) =>
      entries.map((entry) => [joinPath(directory, entry.name), entry] as const),
    );
    await this.readAhead(entries, onProgress);
    const indexed = new Set(entries.map(([path]) => path));
    const { packs, files } = this.missed;
    for (const path of packs) if (indexed.has(path)) await this.fetchPack(path);
    await this.fetchContents([...files].filter((path) => indexed.has(path) || this.packed.has(path)));
  }

  /** Fetches anew the entries of these files, and the contents of those that had come or are scripts. */
  async fetchChanges(paths: readonly string[]): Promise<FileChanges> {
    const directories = new Set(paths.map((path) => this.knownDirectoryAbove(path)));
    const wanted = paths.filter((path) => SCRIPT.test(path) || this.contents.has(path));
    const [contents, ...indexes] = await Promise.all([
      this.service.read(wanted),
      ...[...directories].map((directory) => this.service.index(directory, { isShallow: true })),
    ]);
    const fetched = wanted.flatMap((path, i) => (contents[i] ? [[path, contents[i]] as const] : []));
    return {
      scripts: new Map(fetched.filter(([path]) => SCRIPT.test(path))),
      apply: () => {
        this.addListings(indexes.flat());
        for (const path of paths) this.forget(path);
        for (const [path, content] of fetched) this.contents.set(path, content);
      },
    };
  }

  stat(path: string): FileInfo | undefined {
    return path === "" ? { kind: "directory" } : this.entry(path)?.info;
  }

  list(directory: string): string[] {
    return [...(this.entriesOf(directory)?.keys() ?? [])].filter((name) => name !== PARENT);
  }

  read(path: string): Uint8Array {
    const content = this.contents.get(path);
    if (content) return content;
    this.missed.files.add(path);
    throw new NotFetched(path, async () => void this.contents.set(path, await readOne(this.service, path)));
  }

  packedFiles(path: string): ReadonlyMap<string, number> | undefined {
    if (this.packs.has(path) || this.contents.has(path)) return this.packs.get(path);
    this.missed.packs.add(path);
    throw new NotFetched(path, () => this.fetchPack(path));
  }

  imageSize(path: string): ImageSize | undefined {
    return this.entry(path)?.image;
  }

  mediaInfo(path: string): MediaInfo | undefined {
    return this.entry(path)?.media;
  }

  spectrogram(sound: Uint8Array): Uint8Array {
    const key = String(sha1(sound));
    const spectrogram = spectrograms.get(key);
    if (spectrogram) return spectrogram;
    // A copy, because a message would carry the whole buffer that a view is of.
    throw new NotFetched(
      key,
      async () => void spectrograms.set(key, await this.service.spectrogram(sound.slice())),
    );
  }

  imguiLibrary(): Uint8Array {
    if (imguiLibrary) return imguiLibrary;
    const { fetchImGui = () => Promise.reject(new Error("Dear ImGui cannot be fetched here.")) } = this;
    throw new NotFetched("imgui.wasm", async () => void (imguiLibrary = await fetchImGui()));
  }

  /** Sent together, as a search through the search paths misses many times. The game does not depend on the answer. */
  noteMissing(path: string): void {
    if (this.unsentMissing.push(path) > 1) return;
    queueMicrotask(() => {
      const paths = this.unsentMissing.splice(0);
      this.service.noteMissing?.(paths).catch(() => undefined);
    });
  }

  private entry(path: string): FileEntry | undefined {
    if (this.packed.has(path)) return this.packed.get(path);
    return this.entriesOf(directoryOf(path))?.get(baseName(path));
  }

  private entriesOf(directory: string): Map<string, FileEntry> | undefined {
    const entries = this.directories.get(directory);
    if (entries || this.stat(directory)?.kind !== "directory") return entries;
    throw new NotFetched(directory, async () => void (await this.fetchIndex(directory)));
  }

  private knownDirectoryAbove(path: string): string {
    const parent = directoryOf(path);
    return parent === "" || this.directories.has(parent) ? parent : this.knownDirectoryAbove(parent);
  }

  private async fetchIndex(root: string): Promise<Listing[]> {
    const listings = await this.service.index(root);
    this.addListings(listings);
    return listings;
  }

  private async fetchPack(path: string): Promise<void> {
    const index = await this.service.indexPack(path);
    const entries = (index ?? []).map((entry) => [`${path}/${entry.name}`, entry] as const);
    this.packs.set(path, index ? new Map(index.map(({ name, checksum }) => [name, checksum])) : undefined);
    for (const [inner, entry] of entries) this.packed.set(inner, entry);
    await (index ? this.readAhead(entries) : this.fetchContents([path]));
  }

  private async readAhead(
    entries: readonly (readonly [string, FileEntry])[],
    onProgress?: OnProgress,
  ): Promise<void> {
    const batches = planReadAhead(entries);
    const total = batches.reduce((sum, batch) => sum + batch.bytes, 0);
    let done = 0;
    for (const { paths, bytes } of batches) {
      onProgress?.(done, total);
      await this.fetchContents(paths);
      done += bytes;
    }
  }

  /** One that cannot be read is no error until a script wants it. */
  private async fetchContents(paths: readonly string[]): Promise<void> {
    const wanted = paths.filter((path) => !this.contents.has(path));
    if (wanted.length === 0) return;
    (await this.service.read(wanted)).forEach(
      (content, i) => content && this.contents.set(wanted[i], content),
    );
  }

  private forget(path: string): void {
    for (const name of this.packs.get(path)?.keys() ?? []) {
      this.packed.delete(`${path}/${name}`);
      this.contents.delete(`${path}/${name}`);
    }
    this.packs.delete(path);
    this.contents.delete(path);
  }

  private addListings(listings: readonly Listing[]): void {
    for (const { directory, entries } of listings) {
      this.directories.set(directory, new Map(entries.map((entry) => [entry.name, entry])));
    }
  }
}
