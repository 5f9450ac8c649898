import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import type { ParseError } from "jsonc-parser";
import pLimit from "p-limit";
import { t } from "../../l10n";
import { directoryOf, joinPath } from "../../runtime/files/paths";
import { mergeAppends, type SaveChange, type SaveEntry } from "../../runtime/files/saves";
import { parseLooseJson } from "../../runtime/files/text";
import { clearStaleDrafts, replaceFile } from "./replaceFile";

const VERSION = 1;
/** A run renews its lock with each file, so one this old was left by a run that was killed. */
const STALE_LOCK_MS = 5000;
const MAX_DELETION_MS = 300;
const MS_BETWEEN_LOCK_TRIES = 5;

/** Keeps changes in the order that they were asked for, which waiting for a lock would not. */
const inTurn = pLimit(1);

/** Resolves once the changes that this process has asked for so far are made, or have failed. */
export function savesSettled(): Promise<void> {
  return inTurn(() => undefined);
}

/** saves.json */
interface Manifest {
  version: number;
  /** The project's files that the game has deleted. */
  removed: string[];
}

/**
 * A game's saves on disk: `files/` holds what it wrote, as ordinary files that the user may copy in and
 * out, and `saves.json` the rest. Each file is replaced in one step, so a crash leaves the old or the new.
 * What another run or the user has written is never lost: it is merged, left, or moved to `replaced/`.
 */
export class SaveStore {
  readonly filesFolder: string;
  private readonly manifestPath: string;
  private readonly lockPath: string;
  /** Of the changes that are being made. */
  private warnings: string[] = [];

  constructor(private readonly folder: string) {
    this.filesFolder = join(folder, "files");
    this.manifestPath = join(folder, "saves.json");
    this.lockPath = join(folder, "saves.lock");
  }

  /** @throws if they cannot be read, which leaves them as they are */
  load(): SaveEntry[] {
    clearStaleDrafts(this.folder);
    const present = existsSync(this.filesFolder) ? [...this.entriesIn("")] : [];
    const paths = new Set(present.map(({ path }) => path));
    const removed = this.readManifest().removed.filter((path) => !paths.has(path));
    return [...present, ...removed.map((path) => ({ path, kind: "removed" as const }))];
  }

  /**
   * @returns what the user is to be told
   * @throws for the first change that cannot be made, after making the others
   */
  async apply(changes: readonly SaveChange[]): Promise<string[]> {
    return changes.length > 0 ? this.whileLocked(() => this.makeAll(changes)) : [];
  }

  reset(): Promise<void> {
    return this.whileLocked(() => {
      for (const path of [this.filesFolder, this.manifestPath])
        rmSync(path, { recursive: true, force: true });
    });
  }

  /** Keeps other processes from changing the saves meanwhile. */
  private whileLocked<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    return inTurn(async () => {
      mkdirSync(this.folder, { recursive: true });
      for (const start = Date.now(); !this.tryToLock(Date.now() - start);) await delay(MS_BETWEEN_LOCK_TRIES);
      try {
        return await work();
      } finally {
        rmSync(this.lockPath, { force: true });
      }
    });
  }

  private tryToLock(waitedMs: number): boolean {
    try {
      writeFileSync(this.lockPath, "", { flag: "wx" });
      return true;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // Windows says this of a lock that is just being deleted.
      if (code === "EPERM" && waitedMs < MAX_DELETION_MS) return false;
      if (code !== "EEXIST") throw error;
      const lock = lstatSync(this.lockPath, { throwIfNoEntry: false });
      if (lock && Math.abs(Date.now() - lock.mtimeMs) > STALE_LOCK_MS) rmSync(this.lockPath, { force: true });
      return false;
    }
  }

  private async makeAll(changes: readonly SaveChange[]): Promise<string[]> {
    this.warnings = [];
    const removed = new Set(this.readManifest().removed);
    const failures: unknown[] = [];
    for (const change of inSafeOrder(changes)) {
      try {
        await this.make(change);
        if (change.kind === "removed") removed.add(change.path);
        else removed.delete(change.path);
        utimesSync(this.lockPath, new Date(), new Date());
      } catch (error) {
        failures.push(error);
      }
    }
    if (failures.length < changes.length) {
      const manifest: Manifest = { version: VERSION, removed: [...removed] };
      await replaceFile(this.manifestPath, `${JSON.stringify(manifest, undefined, 2)}\n`);
    }
    if (failures.length > 0) throw failures[0];
    return this.warnings;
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

  private async make(change: SaveChange): Promise<void> {
    const { path, was } = change;
    const target = this.locate(path);
    const stored = contentsOf(target);
    const isForeign = stored !== undefined && !(was?.kind === "file" && was.contents === stored);
    if (change.kind === "file") {
      const merged = isForeign ? mergeAppends(change, stored) : undefined;
      const contents = merged ?? change.contents;
      if (contents === stored) return;
      this.makeDirectory(directoryOf(path));
      if (isForeign ? merged === undefined : isDirectory(target) && !removeIfEmpty(target))
        this.setAside(path);
      return replaceFile(target, Buffer.from(contents, "latin1"), this.folder);
    }
    if (stored !== undefined && !isForeign) rmSync(target, { maxRetries: 3 });
    else if (isForeign && change.kind === "removed") this.setAside(path);
    if (change.kind === "directory") this.makeDirectory(path);
    else if (isDirectory(target)) removeIfEmpty(target);
  }

  private makeDirectory(path: string): void {
    const target = join(this.filesFolder, path);
    if (isDirectory(target)) return;
    if (path !== "") this.makeDirectory(directoryOf(path));
    if (path !== "" && existsSync(target)) this.setAside(path);
    mkdirSync(target);
  }

  /** Moves what someone else has written to `replaced/N/`. A log that keeps growing takes the place of its earlier copy. */
  private setAside(path: string): void {
    const source = join(this.filesFolder, path);
    const contents = contentsOf(source);
    for (let number = 1; ; number++) {
      const copy = join(this.folder, "replaced", String(number), path);
      const earlier = contentsOf(copy);
      const isGrowth = earlier !== undefined && contents?.startsWith(earlier) === true;
      if (!isGrowth && existsSync(join(this.folder, "replaced", String(number)))) continue;
      mkdirSync(dirname(copy), { recursive: true });
      renameSync(source, copy);
      if (!isGrowth)
        this.warnings.push(t`${path} was also changed outside this run. That version is kept as ${copy}.`);
      return;
    }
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

/**
 * Deleting comes last, so that a renamed file always exists under one of its names. But what is in the way goes first:
 * where letter case is ignored, deleting `Score` would otherwise take the new `score` with it.
 */
function inSafeOrder(changes: readonly SaveChange[]): SaveChange[] {
  const outermostFirst = changes.toSorted((a, b) => a.path.length - b.path.length);
  const written = outermostFirst.filter(({ kind }) => kind === "file" || kind === "directory");
  const obsolete = outermostFirst.filter(({ kind }) => kind === "removed" || kind === "forgotten").reverse();
  const writtenPaths = new Set(written.map(({ path }) => path.toLowerCase()));
  const isInTheWay = (path: string): boolean =>
    path !== "" && (writtenPaths.has(path.toLowerCase()) || isInTheWay(directoryOf(path)));
  return [
    ...obsolete.filter(({ path }) => isInTheWay(path)),
    ...written,
    ...obsolete.filter(({ path }) => !isInTheWay(path)),
  ];
}

/** Absent for anything but a file. */
function contentsOf(path: string): string | undefined {
  return existsSync(path) && statSync(path).isFile() ? readFileSync(path, "latin1") : undefined;
}

function isDirectory(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** A run deletes its own files one by one, so whatever is left in a folder is someone else's. */
function removeIfEmpty(directory: string): boolean {
  if (readdirSync(directory).length > 0) return false;
  rmdirSync(directory);
  return true;
}
