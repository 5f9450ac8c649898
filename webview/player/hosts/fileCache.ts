import {
  digestOf,
  type FileService,
  type FileTransfer,
  splitFiles,
} from "../../../protocol/files/fileService";

const MAX_KEPT_BYTES = 32 << 20;

/**
 * Keeps the files that a run reads first, which are those that a restart waits for. VS Code's messages are slow
 * to carry them, so each comes again only if its content has changed.
 */
export class FileCache implements FileService {
  readonly index: FileService["index"] = (...args) => this.remote.index(...args);
  readonly indexPack: FileService["indexPack"] = (...args) => this.remote.indexPack(...args);
  readonly spectrogram: FileService["spectrogram"] = (sound) => this.remote.spectrogram(sound);
  readonly noteMissing: FileService["noteMissing"] = (paths) => this.remote.noteMissing(paths);
  private ofLastRun = new Map<string, Uint8Array>();
  private ofThisRun = new Map<string, Uint8Array>();
  private room = MAX_KEPT_BYTES;

  constructor(private readonly remote: FileTransfer) {}

  beginRun(): void {
    this.ofLastRun = this.ofThisRun;
    this.ofThisRun = new Map();
    this.room = MAX_KEPT_BYTES;
  }

  async read(paths: string[]): Promise<(Uint8Array | null)[]> {
    const contents = await this.takeUnchanged(paths);
    const others = paths.filter((path) => !contents.has(path));
    if (others.length > 0)
      splitFiles(await this.remote.read(others)).forEach((bytes, i) => contents.set(others[i], bytes));
    for (const [path, bytes] of contents) if (bytes) this.keep(path, bytes);
    return paths.map((path) => contents.get(path) ?? null);
  }

  private async takeUnchanged(paths: string[]): Promise<Map<string, Uint8Array | null>> {
    const kept = paths.flatMap((path) => {
      const bytes = this.ofLastRun.get(path);
      this.ofLastRun.delete(path);
      return bytes ? [[path, bytes] as const] : [];
    });
    if (kept.length === 0) return new Map();
    const [now, ...before] = await Promise.all([
      this.remote.digests(kept.map(([path]) => path)),
      ...kept.map(([, bytes]) => digestOf(bytes)),
    ]);
    return new Map(kept.filter((_, i) => before[i] === now[i]));
  }

  private keep(path: string, bytes: Uint8Array): void {
    if (bytes.length > this.room) return;
    this.room -= bytes.length;
    // A copy, as decoding a sound takes its buffer away.
    this.ofThisRun.set(path, bytes.slice());
  }
}
