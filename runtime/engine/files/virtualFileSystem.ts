import type { AssetSource } from "../assets";
import type { Reporter } from "../framework/reporter";
import { type PackedFile, Packs } from "./packs";
import { isAbsolute, joinPath, misspelling, normalisePath } from "./paths";
import type { WorkingDirectory } from "./workingDirectory";

/** `res://NAME/path` looks in no pack but the one mounted as NAME. */
const ONE_PACK = /^res(?:ource)?:\/\/([^/]*)\/(.*)/;

/**
 * Where the engine's own loaders look: the built-in files, then the packs, then the disk, each through all
 * the search paths. So any packed file beats any loose one.
 */
export class VirtualFileSystem {
  readonly packs: Packs;
  /** Called when a file is found that never was before. */
  onNewFile: (() => void) | undefined;
  private readonly foundPaths = new Set<string>();
  /** Whether a loose file may be read by a path in another letter case. */
  ignoresCase = false;
  /** Newest first. */
  private searchPaths: string[] = [];
  private readonly builtIn = new Map<string, Uint8Array>();

  constructor(
    readonly directory: WorkingDirectory,
    reporter: Reporter,
  ) {
    this.packs = new Packs(directory, reporter);
    directory.onFull = (message) => reporter.log("warning", message);
  }

  /** Adds files that ship with the engine, by normalised path. */
  mount(files: Readonly<Record<string, Uint8Array>>): void {
    for (const [path, bytes] of Object.entries(files)) this.builtIn.set(path, bytes);
  }

  addSearchPath(path: string): void {
    this.removeSearchPath(path);
    this.searchPaths.unshift(path);
  }

  removeSearchPath(path: string): void {
    this.searchPaths = this.searchPaths.filter((other) => other !== path);
  }

  clearSearchPaths(): void {
    this.searchPaths = [];
  }

  /** A file to read. With `packPath`, only that pack is looked in, and search paths do not apply. */
  find(path: string, packPath?: string): AssetSource | undefined {
    const outcome = this.open(path, packPath);
    if (typeof outcome !== "object") return undefined;
    if (!this.foundPaths.has(outcome.path)) this.onNewFile?.();
    this.foundPaths.add(outcome.path);
    return outcome;
  }

  /** Text to end an error about a file that `find` missed. */
  hintFor(path: string, packPath?: string): string {
    const outcome = this.open(path, packPath);
    return typeof outcome === "string" ? ` (${outcome})` : "";
  }

  /** On disk this ignores letter case, though reading does not. */
  hasFile(path: string): boolean {
    return this.search(path) !== undefined;
  }

  hasDirectory(path: string): boolean {
    const candidates = this.candidatesFor(path);
    return (
      this.packedNames(candidates).some(({ pack, name }) => pack.names.has(`${name}/`)) ||
      candidates.some((candidate) => this.directory.findDirectory(candidate) !== undefined)
    );
  }

  read(file: AssetSource): Uint8Array {
    return this.directory.read(file);
  }

  /** Text in place of a file says why it cannot be read. */
  private open(path: string, packPath: string | undefined): AssetSource | string | undefined {
    if (packPath !== undefined) {
      const pack = this.packs.withPath(packPath);
      if (!pack) return `the pack '${packPath}' is not loaded`;
      return this.packs.unpack({ pack, name: path.replaceAll("\\", "/") });
    }
    const found = this.search(path);
    if (!found) return misspelling(path);
    if ("pack" in found) return this.packs.unpack(found);
    const { file, asWritten } = found;
    return this.ignoresCase || file.path === asWritten ? file : `letter case differs from '${file.path}'`;
  }

  private search(request: string): PackedFile | { file: AssetSource; asWritten?: string } | undefined {
    const [, packName, path = request] = ONE_PACK.exec(request) ?? [];
    const candidates = this.candidatesFor(path);
    const bytes = this.builtIn.get(path);
    if (bytes) return { file: { path, bytes }, asWritten: path };
    const packed = this.packedNames(candidates, packName).find(({ pack, name }) => pack.hasFile(name));
    if (packed) return packed;
    for (const candidate of candidates) {
      const file = this.directory.findFile(candidate);
      if (file) return { file, asWritten: this.directory.locate(candidate) };
    }
    return undefined;
  }

  /** Every place in the packs that a path may mean, in the order to try them. */
  private packedNames(candidates: readonly string[], onlyPack?: string): PackedFile[] {
    return [...this.packs.mounted]
      .filter(([packName]) => packName === (onlyPack ?? packName))
      .flatMap(([, pack]) =>
        candidates.flatMap((path) => normalisePath(path) ?? []).map((name) => ({ pack, name })),
      );
  }

  private candidatesFor(path: string): string[] {
    return isAbsolute(path)
      ? [path]
      : [...this.searchPaths, ""].map((directory) => joinPath(directory, path));
  }
}
