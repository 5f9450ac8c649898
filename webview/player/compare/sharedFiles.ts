import type { FileService } from "../../../protocol/files/fileService";

/** Lets several runs of one game share what comes from the host, whose messages are slow. */
export class SharedFiles implements FileService {
  readonly spectrogram: FileService["spectrogram"] = (sound) => this.remote.spectrogram(sound);
  readonly noteMissing: FileService["noteMissing"] = async (paths) => this.remote.noteMissing?.(paths);
  readonly index: FileService["index"] = (...args) =>
    this.share(`index ${JSON.stringify(args)}`, () => this.remote.index(...args));
  readonly indexPack: FileService["indexPack"] = (path) =>
    this.share(`pack ${path}`, () => this.remote.indexPack(path));
  /** Each is kept until it has been given out once for each run. */
  private readonly answers = new Map<string, { answer: Promise<unknown>; usesLeft: number }>();

  constructor(
    private readonly remote: FileService,
    private readonly runCount: number,
  ) {}

  read(paths: string[]): Promise<(Uint8Array | null)[]> {
    const absent = [...new Set(paths)].filter((path) => !this.answers.has(`file ${path}`));
    const batch = absent.length > 0 ? this.remote.read(absent) : undefined;
    const positions = new Map(absent.map((path, position) => [path, position]));
    const fetch = async (path: string): Promise<Uint8Array | null> => {
      const position = positions.get(path);
      return batch && position !== undefined ? (await batch)[position] : (await this.remote.read([path]))[0];
    };
    // A copy each, as decoding takes a buffer away.
    return Promise.all(
      paths.map(async (path) => (await this.share(`file ${path}`, () => fetch(path)))?.slice() ?? null),
    );
  }

  /** For when files have changed. */
  forget(): void {
    this.answers.clear();
  }

  private share<Answer>(key: string, fetch: () => Promise<Answer>): Promise<Answer> {
    const entry = this.answers.get(key) ?? { answer: fetch(), usesLeft: this.runCount };
    if (--entry.usesLeft > 0) this.answers.set(key, entry);
    else this.answers.delete(key);
    return entry.answer as Promise<Answer>;
  }
}
