import type { AssetSource } from "../assets";
import { isAbsolute, joinPath, normalisePath } from "./paths";
import type { WorkingDirectory } from "./workingDirectory";

/** Where the engine's own loaders look: the built-in files, then the disk, each through the search paths. */
export class VirtualFileSystem {
  /** Newest first. */
  private searchPaths: string[] = [];
  private readonly builtIn = new Map<string, Uint8Array>();

  constructor(readonly directory: WorkingDirectory) {}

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

  /** A file to read. The real engine refuses one whose letter case differs. */
  find(path: string): AssetSource | undefined {
    const candidates = this.candidatesFor(path);
    const file = this.findAmong(candidates);
    return file && candidates.includes(file.path) ? file : undefined;
  }

  /** A file that an existence test sees, which ignores letter case. */
  findInAnyCase(path: string): AssetSource | undefined {
    return this.findAmong(this.candidatesFor(path));
  }

  /** Text to end an error about a file that `find` missed. */
  hintFor(path: string): string {
    const file = this.findInAnyCase(path);
    return file && !this.find(path) ? ` (letter case differs from '${file.path}')` : "";
  }

  hasDirectory(path: string): boolean {
    return this.candidatesFor(path).some(
      (candidate) => this.directory.findDirectory(candidate) !== undefined,
    );
  }

  read(file: AssetSource): Uint8Array {
    return this.directory.read(file);
  }

  private findAmong(candidates: readonly string[]): AssetSource | undefined {
    for (const path of candidates) {
      const bytes = this.builtIn.get(path);
      if (bytes) return { path, bytes };
    }
    for (const path of candidates) {
      const file = this.directory.findFile(path);
      if (file) return file;
    }
    return undefined;
  }

  private candidatesFor(path: string): string[] {
    if (isAbsolute(path)) return [];
    return [...this.searchPaths, ""].flatMap((directory) => normalisePath(joinPath(directory, path)) ?? []);
  }
}
