import { digestOf, type FileService, type Listing, type PackEntry } from "../../protocol/files/fileService";
import { directoryOf, joinPath } from "../../runtime/files/paths";

/** What a run knows of a file: its entry in the index, the table of contents of a zip, or its content. */
type Aspect = "entry" | "pack" | "content";
/** Equal for equal answers. */
type Digest = Promise<string> | string;

const ABSENT = "absent";
/** The run has been given two versions, so one of them is out of date. */
const MIXED = "mixed";

/** Serves a run's files, and remembers a digest of each answer, to tell later whether the run has the present files. */
export class ServedFiles implements FileService {
  private readonly served: Record<Aspect, Map<string, Digest>> = {
    entry: new Map(),
    pack: new Map(),
    content: new Map(),
  };
  /** Resolves when the answers under way have been noted. Absent until the run first asks. */
  private answers: Promise<unknown> | undefined;

  constructor(private readonly service: Required<FileService>) {}

  index(directory: string, options?: { isShallow: boolean }): Promise<Listing[]> {
    return this.serve(this.service.index(directory, options), (listings) => {
      for (const [path, digest] of entriesOf(listings)) this.note("entry", path, digest);
    });
  }

  indexPack(path: string): Promise<PackEntry[] | null> {
    return this.serve(this.service.indexPack(path), (entries) =>
      this.note("pack", path, packDigest(entries)),
    );
  }

  spectrogram(sound: Uint8Array): Promise<Uint8Array> {
    return this.service.spectrogram(sound);
  }

  read(paths: string[]): Promise<(Uint8Array | null)[]> {
    return this.serve(this.service.read(paths), (files) =>
      files.forEach((bytes, i) => this.note("content", paths[i], contentDigest(bytes))),
    );
  }

  noteMissing(paths: string[]): Promise<void> {
    return this.service.noteMissing(paths);
  }

  /** Those of these files that differ from what the run was given. Each change is returned once. */
  async takeChanged(paths: readonly string[]): Promise<string[]> {
    if (!this.answers) return [];
    await this.answers;
    const { service, served } = this;
    const directories = [...new Set(paths.map(directoryOf))];
    const listings = await Promise.all(directories.map((path) => service.index(path, { isShallow: true })));
    const entries = new Map(entriesOf(listings.flat()));
    const changed = [];
    for (const path of paths) {
      const differences = [await this.replace("entry", path, entries.get(path) ?? ABSENT)];
      if (served.pack.has(path))
        differences.push(await this.replace("pack", path, packDigest(await service.indexPack(path))));
      if (served.content.has(path))
        differences.push(await this.replace("content", path, contentDigest((await service.read([path]))[0])));
      if (differences.includes(true)) changed.push(path);
    }
    return changed;
  }

  private serve<Answer>(answer: Promise<Answer>, note: (answer: Answer) => void): Promise<Answer> {
    this.answers = Promise.allSettled([this.answers, answer.then(note)]).then(() => undefined);
    return answer;
  }

  private note(aspect: Aspect, path: string, digest: Digest): void {
    const before = this.served[aspect].get(path);
    const merged = async (): Promise<string> => ((await before) === (await digest) ? digest : MIXED);
    this.served[aspect].set(path, before === undefined ? digest : merged());
  }

  /** @returns whether it differs from the one before */
  private async replace(aspect: Aspect, path: string, digest: Digest): Promise<boolean> {
    const before = this.served[aspect].get(path) ?? ABSENT;
    this.served[aspect].set(path, digest);
    return (await before) !== (await digest);
  }
}

function entriesOf(listings: readonly Listing[]): [path: string, digest: string][] {
  return listings.flatMap(({ directory, entries }) =>
    entries.map((entry): [string, string] => [joinPath(directory, entry.name), JSON.stringify(entry)]),
  );
}

function packDigest(entries: PackEntry[] | null): Digest {
  return digestOf(Buffer.from(JSON.stringify(entries)));
}

function contentDigest(bytes: Uint8Array | null): Digest {
  return bytes ? digestOf(bytes) : ABSENT;
}
