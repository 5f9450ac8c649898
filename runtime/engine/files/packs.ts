import type { Traits } from "../../catalog/flavours";
import type { AssetSource } from "../../files/projectFiles";
import { UNDECODED } from "../../files/text";
import { ZipError } from "../../formats/zip/centralDirectory";
import { ZipArchive } from "../../formats/zip/zipArchive";
import { type LuaTable, Userdata } from "../../lua/values/values";
import { opaque } from "../../state/layouts";
import type { Reporter } from "../framework/reporter";
import { Pack } from "./pack";
import type { WorkingDirectory } from "./workingDirectory";

/** A file in a pack, which has not been unpacked yet. */
export interface PackedFile {
  pack: Pack;
  name: string;
}

/** The zip files that are mounted. Each is known by its path, exactly as the script wrote it. */
export class Packs {
  /** By the name that `res://` paths use, oldest first. */
  readonly mounted = new Map<string, Pack>();

  constructor(
    private readonly directory: WorkingDirectory,
    private readonly reporter: Reporter,
    private readonly traits: Traits,
  ) {}

  /** @param onlyName leaves out all but the pack that is mounted under this name */
  inSearchOrder(onlyName?: string): Pack[] {
    const packs = [...this.mounted].filter(([name]) => name === (onlyName ?? name)).map(([, pack]) => pack);
    return (this.traits.searchesNewestPackFirst ? packs.reverse() : packs).sort(
      (a, b) => b.priority - a.priority,
    );
  }

  /** A failure is only logged, as in the real engine. */
  mount(path: string, password?: Uint8Array, name = path): Pack | undefined {
    const file = this.directory.findFile(path);
    try {
      if (!file) throw new ZipError("it does not exist");
      const pack = this.open(path, file, password);
      // A pack that is mounted again takes the lead where the newest does, and otherwise keeps its place.
      if (this.traits.searchesNewestPackFirst) this.mounted.delete(name);
      if (!this.mounted.has(name)) this.mounted.set(name, pack);
      this.warnIfHiding(file.path);
      this.warnIfUndecoded(pack);
      return pack;
    } catch (error) {
      if (!(error instanceof ZipError)) throw error;
      this.reporter.log("error", `can't load the pack '${path}': ${error.message}.`);
      return undefined;
    }
  }

  withPath(path: string): Pack | undefined {
    return [...this.mounted.values()].find((pack) => pack.path === path);
  }

  unmount(path: string): boolean {
    const mount = [...this.mounted].find(([, pack]) => pack.path === path);
    return mount !== undefined && this.mounted.delete(mount[0]);
  }

  /** Its path is the pack's followed by its own. If it cannot be read, the reason. */
  unpack({ pack, name }: PackedFile): AssetSource | string {
    try {
      return pack.hasFile(name) ? pack.open(name) : `it is not in '${pack.path}'`;
    } catch (error) {
      if (!(error instanceof ZipError)) throw error;
      return `it is in '${pack.path}', but ${error.message}`;
    }
  }

  private open(path: string, file: AssetSource, password: Uint8Array | undefined): Pack {
    const project = file.bytes ? undefined : this.directory.saveLayer.project;
    const pathOf = (name: string): string => `${file.path}/${name}`;
    const checksums = project?.packedFiles?.(file.path);
    const pack = (names: Iterable<string>, open: (name: string) => AssetSource): Pack =>
      new Pack(path, names, open, this.traits.ignoresCaseInPacks);
    if (checksums)
      return pack(checksums.keys(), (name) => ({ path: pathOf(name), checksum: checksums.get(name) }));
    const archive = new ZipArchive(project?.open?.(file.path) ?? this.directory.read(file), { password });
    return pack(archive.entries.keys(), (name) => ({
      path: pathOf(name),
      bytes: opaque(archive.unpack(name)),
    }));
  }

  /** Windows' own zip command writes names in the system's code page, which the file does not record. */
  private warnIfUndecoded({ path, names }: Pack): void {
    const name = [...names].find((other) => other.includes(UNDECODED));
    if (name !== undefined)
      this.reporter.warnOnce(
        `${path} has names that are not in UTF-8, such as ${name}. Pack it again with UTF-8 names.`,
      );
  }

  private warnIfHiding(path: string): void {
    const folder = path.replace(/\.zip$/i, "");
    if (folder !== path && this.directory.saveLayer.stat(folder)?.kind === "directory")
      this.reporter.warnOnce(
        `${path} hides ${folder}/, so edits to that folder have no effect. Remove or rebuild the zip.`,
      );
  }
}

/** A pack as scripts hold it. */
export class PackHandle extends Userdata {
  constructor(
    metatable: LuaTable,
    readonly pack: Pack,
  ) {
    super(metatable);
  }
}
