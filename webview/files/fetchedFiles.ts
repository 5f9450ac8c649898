import { NotFetched } from "../../runtime/debug/notFetched";
import type { FileChanges } from "../../runtime/debug/reloading";
import type { FileInfo, ImageSize, ProjectFiles } from "../../runtime/engine/files/projectFiles";
import type { MediaInfo } from "../../runtime/engine/media/mediaInfo";
import { childPath, readOne, type FileService, type Listing } from "./fileService";

type Entry = Listing["entries"][number];

const KIB = 1024;
const MAX_DATA_FILE_BYTES = 256 * KIB;
const MAX_DATA_FILES = 1000;
const MAX_AHEAD_BYTES = 32 * KIB * KIB;
const BATCH_BYTES = 1024 * KIB;
const SCRIPT = /\.lua$/i;
/** Like pictures, these are for the page, which streams them. */
const MEDIA = /\.(wav|ogg|mp3|flac|ttf|ttc|otf)$/i;

/** The part of a project that has been fetched so far. Asked for any other, it throws `NotFetched`. */
export class FetchedFiles implements ProjectFiles {
  private readonly directories = new Map<string, Map<string, Entry>>();
  private readonly contents = new Map<string, Uint8Array>();

  constructor(private readonly service: FileService) {}

  /** Fetches the index, the scripts and the small data, which spares most games any replay. */
  async fetchAhead(onProgress: (doneBytes: number, totalBytes: number) => void): Promise<void> {
    const batches = planBatches(await this.fetchIndex(""));
    const total = batches.reduce((sum, batch) => sum + batch.bytes, 0);
    let done = 0;
    for (const { paths, bytes } of batches) {
      onProgress(done, total);
      (await this.service.read(paths)).forEach(
        (content, i) => content && this.contents.set(paths[i], content),
      );
      done += bytes;
    }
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
        for (const path of paths) this.contents.delete(path);
        for (const [path, content] of fetched) this.contents.set(path, content);
      },
    };
  }

  stat(path: string): FileInfo | undefined {
    return path === "" ? { kind: "directory" } : this.entry(path)?.info;
  }

  list(directory: string): string[] {
    return [...(this.entriesOf(directory)?.keys() ?? [])];
  }

  read(path: string): Uint8Array {
    const content = this.contents.get(path);
    if (content) return content;
    throw new NotFetched(path, async () => void this.contents.set(path, await readOne(this.service, path)));
  }

  imageSize(path: string): ImageSize | undefined {
    return this.entry(path)?.image;
  }

  mediaInfo(path: string): MediaInfo | undefined {
    return this.entry(path)?.media;
  }

  private entry(path: string): Entry | undefined {
    const slash = path.lastIndexOf("/");
    return this.entriesOf(path.slice(0, Math.max(slash, 0)))?.get(path.slice(slash + 1));
  }

  private entriesOf(directory: string): Map<string, Entry> | undefined {
    const entries = this.directories.get(directory);
    if (entries || this.stat(directory)?.kind !== "directory") return entries;
    throw new NotFetched(directory, async () => void (await this.fetchIndex(directory)));
  }

  private knownDirectoryAbove(path: string): string {
    const parent = path.slice(0, Math.max(path.lastIndexOf("/"), 0));
    return parent === "" || this.directories.has(parent) ? parent : this.knownDirectoryAbove(parent);
  }

  private async fetchIndex(root: string): Promise<Listing[]> {
    const listings = await this.service.index(root);
    this.addListings(listings);
    return listings;
  }

  private addListings(listings: readonly Listing[]): void {
    for (const { directory, entries } of listings) {
      this.directories.set(directory, new Map(entries.map((entry) => [entry.name, entry])));
    }
  }
}

/** Scripts first, then data, for as long as the allowance lasts. */
function planBatches(listings: Listing[]): { paths: string[]; bytes: number }[] {
  const files = listings.flatMap(({ directory, entries }) =>
    entries.flatMap(({ name, info, image }) =>
      info.kind === "file" && !image ? [{ path: childPath(directory, name), size: info.size }] : [],
    ),
  );
  const scripts = files.filter(({ path }) => SCRIPT.test(path));
  const data = files.filter(
    ({ path, size }) => size <= MAX_DATA_FILE_BYTES && !SCRIPT.test(path) && !MEDIA.test(path),
  );

  const batches = [];
  let allowance = MAX_AHEAD_BYTES;
  let batch;
  for (const { path, size } of [...scripts, ...data.slice(0, MAX_DATA_FILES)]) {
    if (size > allowance) continue;
    allowance -= size;
    if (!batch || batch.bytes >= BATCH_BYTES) batches.push((batch = { paths: [] as string[], bytes: 0 }));
    batch.paths.push(path);
    batch.bytes += size;
  }
  return batches;
}
