import type { Traits } from "../../catalog/flavours";
import { fromBytes } from "../../files/bytes";
import { isAbsolute, joinPath, misspelling, normalisePath } from "../../files/paths";
import { type AssetSource, internally } from "../../files/projectFiles";
import { opaque } from "../../state/layouts";
import type { Reporter } from "../framework/reporter";
import { type PackedFile, Packs } from "./packs";
import type { WorkingDirectory } from "./workingDirectory";

/** `res://NAME/path` looks in no pack but the one mounted as NAME. */
const ONE_PACK = /^res(?:ource)?:\/\/([^/]*)\/(.*)/;

/** Where the engine's own loaders look: the built-in files, then the packs and the disk, through the search paths. */
export class VirtualFileSystem {
  readonly packs: Packs;
  /** Called when a file is found that never was before. */
  onNewFile: (() => void) | undefined;
  readonly foundPaths = new Set<string>();
  /** Oldest first. */
  private searchPaths: string[] = [];
  private readonly builtIn = new Map<string, Uint8Array>();

  constructor(
    readonly directory: WorkingDirectory,
    reporter: Reporter,
    private readonly traits: Traits,
  ) {
    this.packs = new Packs(directory, reporter, traits);
    directory.onFull = (message) => reporter.log("warning", message);
  }

  /** Adds files that ship with the engine, by normalised path. */
  mount(files: Readonly<Record<string, Uint8Array>>): void {
    for (const [path, bytes] of Object.entries(files)) this.builtIn.set(path, opaque(bytes));
  }

  addSearchPath(path: string): void {
    if (this.traits.searchesBarePathFirst) this.removeSearchPath(path);
    if (!this.searchPaths.includes(path)) this.searchPaths.push(path);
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
    return this.placesFor(path).some((place) =>
      typeof place === "string"
        ? this.directory.findDirectory(place) !== undefined
        : place.pack.names.has(`${place.name}/`),
    );
  }

  read(file: AssetSource): Uint8Array {
    return this.directory.read(file);
  }

  /** The source of a script, as a Lua string. It must only be compiled, since a reload may replace the code alone. */
  readScript(file: AssetSource): string {
    return fromBytes(internally(this.directory.saveLayer.project, () => this.read(file)));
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
    return this.traits.ignoresCase || file.path === asWritten
      ? file
      : `letter case differs from '${file.path}'`;
  }

  private search(request: string): PackedFile | { file: AssetSource; asWritten?: string } | undefined {
    const [, packName, path = request] = ONE_PACK.exec(request) ?? [];
    const bytes = this.builtIn.get(path);
    if (bytes) return { file: { path, bytes }, asWritten: path };
    for (const place of this.placesFor(path, packName)) {
      if (typeof place === "string") {
        const file = this.directory.findFile(place);
        if (file) return { file, asWritten: this.directory.locate(place) };
      } else if (place.pack.hasFile(place.name)) return place;
    }
    return undefined;
  }

  /** Every place that a path may mean, in the order to try them. Text is a path on disk. */
  private placesFor(path: string, onlyPack?: string): (PackedFile | string)[] {
    const candidates = this.candidatesFor(path);
    const packs = this.packs.inSearchOrder(onlyPack);
    const inPacks = (paths: readonly string[]): PackedFile[] =>
      packs.flatMap((pack) =>
        paths.flatMap((each) => normalisePath(each) ?? []).map((name) => ({ pack, name })),
      );
    return this.traits.searchesNewestPackFirst
      ? candidates.flatMap((candidate) => [...inPacks([candidate]), candidate])
      : [...inPacks(candidates), ...candidates];
  }

  private candidatesFor(path: string): string[] {
    if (isAbsolute(path)) return [path];
    if (this.traits.searchesBarePathFirst) return ["", ...this.searchPaths].map((prefix) => prefix + path);
    return ["", ...this.searchPaths].reverse().map((directory) => joinPath(directory, path));
  }
}
