import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { joinPath } from "../../runtime/engine/files/paths";
import type { SaveChange, SaveEntry } from "../../runtime/engine/files/saves";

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

  apply(changes: readonly SaveChange[]): void {
    const removed = new Set(this.readManifest().removed);
    const targets = changes.map(({ path }) => this.locate(path));
    mkdirSync(this.filesFolder, { recursive: true });
    const obsolete = [];
    for (const [i, change] of changes.entries()) {
      if (change.kind === "removed") removed.add(change.path);
      else removed.delete(change.path);
      if (change.kind === "file") this.replace(targets[i], Buffer.from(change.contents, "latin1"));
      else if (change.kind === "directory") makeDirectory(targets[i]);
      else obsolete.push(targets[i]);
    }
    const manifest: Manifest = { version: VERSION, removed: [...removed] };
    this.replace(this.manifestPath, `${JSON.stringify(manifest, undefined, 2)}\n`);
    // Last, so that a file which was renamed always exists under one of its names.
    for (const target of obsolete) if (existsSync(target)) rmSync(target, { recursive: true });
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
    const { version = 0, removed } = parseJson(readFileSync(this.manifestPath, "utf8")) ?? {};
    if (version > VERSION) throw new Error(`${this.manifestPath} is from a newer version of LuaSTG IDE.`);
    if (version !== VERSION || !Array.isArray(removed) || removed.some((path) => typeof path !== "string"))
      throw new Error(`${this.manifestPath} is damaged. Delete it; the saved files do not depend on it.`);
    return { version, removed };
  }

  /** Paths come from a page, so one that could lead out of the folder is refused. */
  private locate(path: string): string {
    if (path.split("/").some((name) => /^\.{0,2}$|[\\:\0]/.test(name)))
      throw new Error(`'${path}' cannot be the name of a saved file.`);
    return join(this.filesFolder, path);
  }

  private replace(target: string, contents: string | Buffer): void {
    const draft = join(this.folder, `${process.pid}.tmp`);
    writeFileSync(draft, contents, { flush: true });
    makeDirectory(dirname(target));
    if (existsSync(target) && statSync(target).isDirectory()) rmSync(target, { recursive: true });
    renameSync(draft, target);
  }
}

/** In place of a file, if one has that name. */
function makeDirectory(path: string): void {
  if (existsSync(path) && statSync(path).isDirectory()) return;
  makeDirectory(dirname(path));
  rmSync(path, { force: true });
  mkdirSync(path);
}

function parseJson(text: string): Partial<Manifest> | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
