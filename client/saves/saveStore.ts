import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import type { ParseError } from "jsonc-parser";
import { t } from "../../l10n";
import { joinPath } from "../../runtime/engine/files/paths";
import type { SaveChange, SaveEntry } from "../../runtime/engine/files/saves";
import { parseLooseJson } from "../../runtime/engine/files/text";
import { replaceFile } from "../project/replaceFile";

const VERSION = 1;

/** saves.json */
interface Manifest {
  version: number;
  /** The project's files that the game has deleted. */
  removed: string[];
}

/**
 * A game's saves on disk: `files/` holds what it wrote, as ordinary files that the user may copy in and
 * out, and `saves.json` the rest. Each file is replaced in one step, so a crash leaves the old or the new.
 */
export class SaveStore {
  readonly filesFolder: string;
  private readonly manifestPath: string;

  constructor(private readonly folder: string) {
    this.filesFolder = join(folder, "files");
    this.manifestPath = join(folder, "saves.json");
  }

  /** @throws if they cannot be read, which leaves them as they are */
  load(): SaveEntry[] {
    const present = existsSync(this.filesFolder) ? [...this.entriesIn("")] : [];
    const paths = new Set(present.map(({ path }) => path));
    const removed = this.readManifest().removed.filter((path) => !paths.has(path));
    return [...present, ...removed.map((path) => ({ path, kind: "removed" as const }))];
  }

  /** @throws for the first change that cannot be made, after making the others */
  apply(changes: readonly SaveChange[]): void {
    const removed = new Set(this.readManifest().removed);
    const failures: unknown[] = [];
    const makeEach = (some: SaveChange[]): void => {
      for (const change of some) {
        try {
          this.make(change);
          if (change.kind === "removed") removed.add(change.path);
          else removed.delete(change.path);
        } catch (error) {
          failures.push(error);
        }
      }
    };
    const written = changes.filter(({ kind }) => kind === "file" || kind === "directory");
    const obsolete = changes.filter(({ kind }) => kind === "removed" || kind === "forgotten");
    const writtenPaths = new Set(written.map(({ path }) => path.toLowerCase()));
    const isRespelt = ({ path }: SaveChange): boolean => writtenPaths.has(path.toLowerCase());
    // Deleting comes last, so that a renamed file always exists under one of its names. But where letter
    // case is ignored, deleting `Score` would then take the new `score` with it.
    makeEach([...obsolete.filter(isRespelt), ...written, ...obsolete.filter((change) => !isRespelt(change))]);
    if (failures.length < changes.length) {
      const manifest: Manifest = { version: VERSION, removed: [...removed] };
      replaceFile(this.manifestPath, `${JSON.stringify(manifest, undefined, 2)}\n`);
    }
    if (failures.length > 0) throw failures[0];
  }

  reset(): void {
    for (const path of [this.filesFolder, this.manifestPath]) rmSync(path, { recursive: true, force: true });
  }

  private *entriesIn(directory: string): Generator<SaveEntry> {
    const entries = readdirSync(join(this.filesFolder, directory), { withFileTypes: true });
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const path = joinPath(directory, entry.name);
      if (entry.isFile())
        yield { path, kind: "file", contents: readFileSync(join(this.filesFolder, path), "latin1") };
      if (entry.isDirectory()) yield* [{ path, kind: "directory" } as const, ...this.entriesIn(path)];
    }
  }

  private readManifest(): Manifest {
    if (!existsSync(this.manifestPath)) return { version: VERSION, removed: [] };
    const { version = 0, removed } = this.parseManifest() ?? {};
    if (version > VERSION) throw new Error(t`${this.manifestPath} is from a newer version of LuaSTG IDE.`);
    if (version !== VERSION || !Array.isArray(removed) || removed.some((path) => typeof path !== "string"))
      throw new Error(t`${this.manifestPath} is damaged. Delete it; the saved files do not depend on it.`);
    return { version, removed };
  }

  private parseManifest(): Partial<Manifest> | undefined {
    const errors: ParseError[] = [];
    const manifest = parseLooseJson(readFileSync(this.manifestPath), errors);
    return errors.length === 0 ? manifest : undefined;
  }

  private make(change: SaveChange): void {
    const target = this.locate(change.path);
    mkdirSync(this.filesFolder, { recursive: true });
    if (change.kind === "directory") return makeDirectory(target);
    if (existsSync(target) && (change.kind !== "file" || statSync(target).isDirectory()))
      rmSync(target, { recursive: true, maxRetries: 3 });
    if (change.kind !== "file") return;
    makeDirectory(dirname(target));
    replaceFile(target, Buffer.from(change.contents, "latin1"), this.folder);
  }

  /** Paths come from a page, so one that could lead out of the folder is refused. */
  private locate(path: string): string {
    const names = path.split("/");
    if (names.some((name) => /^\.{0,2}$|[\\:\0]/.test(name)))
      throw new Error(t`'${path}' cannot be the name of a saved file.`);
    let target = this.filesFolder;
    for (const name of names) {
      target = join(target, name);
      if (existsSync(target) && lstatSync(target).isSymbolicLink())
        throw new Error(t`'${path}' cannot be saved, because ${target} is a link.`);
    }
    return target;
  }
}

/** In place of a file, if one has that name. */
function makeDirectory(path: string): void {
  if (existsSync(path) && statSync(path).isDirectory()) return;
  makeDirectory(dirname(path));
  rmSync(path, { force: true });
  mkdirSync(path);
}
