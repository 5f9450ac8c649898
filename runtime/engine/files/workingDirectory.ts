import { fromBytes, fromText, toBytes } from "../../files/bytes";
import {
  MAX_FILE_MEGABYTES,
  MAX_PATH_LENGTH,
  MAX_SAVED_ENTRIES,
  MAX_SAVED_MEGABYTES,
  MEGABYTE,
} from "../../files/limits";
import {
  baseName,
  directoryOf,
  isAbsolute,
  isOutsideRoot,
  isWindowsName,
  joinPath,
  toGamePath,
} from "../../files/paths";
import type { AssetSource, ImageSize, MediaInfo } from "../../files/projectFiles";
import { BadFile } from "../../files/reader";
import { describeMedia } from "../../formats/mediaInfo";
import { pictureSize } from "../../formats/pictures/pictureSize";
import { HostError } from "../../lua/errors";
import { INVALID_ARGUMENT } from "../../lua/library/system/files";
import { NO_SUCH_FILE, PERMISSION_DENIED, type SystemFailure } from "../../lua/operatingSystem";
import { RecentReads } from "./recentReads";
import type { SaveLayer } from "./saveLayer";

/** Where scripts are told that the project is, wherever it really is. */
export const ROOT = "Z:/game";
const FROM_ROOT = /^z:[\\/]+game(?:[\\/]+|$)/i;

/** Each costs the host a look at the disk. */
const MAX_MISSING_NOTED = 20_000;

const FILE_EXISTS: SystemFailure = { code: 17, reason: "File exists" };
const DISK_FULL: SystemFailure = { code: 28, reason: "No space left on device" };
const NOT_EMPTY: SystemFailure = { code: 41, reason: "Directory not empty" };

/**
 * The disk as scripts see it, on which nothing exists but what the host gives and the saves. Paths are as a script
 * writes them on Windows: from the current directory, with either slash, in any letter case.
 */
export class WorkingDirectory {
  /** Called for the first change that the saves have no room for, since few scripts look at a write's result. */
  onFull: ((message: string) => void) | undefined;
  readonly recentReads = new RecentReads();
  private current = "";
  private readonly missing = new Set<string>();

  constructor(readonly saveLayer: SaveLayer) {}

  get currentPath(): string {
    return this.current ? `${ROOT}/${this.current}` : ROOT;
  }

  enter(path: string): SystemFailure | undefined {
    const directory = this.findDirectory(path);
    this.current = directory ?? this.current;
    return directory === undefined ? NO_SUCH_FILE : undefined;
  }

  /** From the project's root, but in the script's letter case. Absent if it is on another drive, or too long. */
  locate(path: string): string | undefined {
    const isFromRoot = FROM_ROOT.test(path);
    if (isAbsolute(path) && !isFromRoot) return undefined;
    const located = toGamePath(isFromRoot ? path.replace(FROM_ROOT, "") : joinPath(this.current, path));
    return located !== undefined && located.length <= MAX_PATH_LENGTH ? located : undefined;
  }

  findFile(path: string): AssetSource | undefined {
    const found = this.resolve(this.locate(path));
    if (found === undefined || this.saveLayer.stat(found)?.kind !== "file") return undefined;
    const contents = this.saveLayer.savedContents(found);
    return contents === undefined ? { path: found } : { path: found, bytes: toBytes(contents) };
  }

  /** The true path of a directory that exists. */
  findDirectory(path: string): string | undefined {
    return this.directoryAt(this.locate(path));
  }

  read(file: AssetSource): Uint8Array {
    try {
      if (!file.bytes && this.sizeOf(file) > MAX_FILE_MEGABYTES * MEGABYTE)
        throw new BadFile(`${file.path} is larger than the limit of ${MAX_FILE_MEGABYTES} MB`);
      const bytes = file.bytes ?? this.saveLayer.project.read(file.path);
      this.recentReads.note(file.path, bytes);
      return bytes;
    } catch (error) {
      throw error instanceof BadFile ? new HostError(`${fromText(error.message)}.`) : error;
    }
  }

  sizeOf(file: AssetSource): number {
    const info = this.saveLayer.stat(file.path);
    return file.bytes?.length ?? (info?.kind === "file" ? info.size : 0);
  }

  imageSize(file: AssetSource): ImageSize | undefined {
    return file.bytes ? pictureSize(file.bytes) : this.saveLayer.project.imageSize(file.path);
  }

  mediaInfo(file: AssetSource): MediaInfo | undefined {
    return !file.bytes && this.saveLayer.project.mediaInfo
      ? this.saveLayer.project.mediaInfo(file.path)
      : describeMedia(this.read(file));
  }

  list(path: string): string[] {
    const directory = this.findDirectory(path);
    return directory === undefined ? [] : this.saveLayer.list(directory);
  }

  /** `contents` is a Lua string. */
  write(path: string, contents: string, isAppending = false): SystemFailure | undefined {
    const target = this.placeFor(this.locate(path));
    if (typeof target !== "string") return target;
    if (this.saveLayer.stat(target)?.kind === "directory") return PERMISSION_DENIED;
    const growth = contents.length - (this.saveLayer.savedContents(target)?.length ?? 0);
    if (!this.hasRoom(target, { bytes: growth, entries: this.saveLayer.stat(target) ? 0 : 1 }))
      return DISK_FULL;
    const appendedAt = isAppending ? this.saveLayer.appendingPoint(target) : undefined;
    this.saveLayer.change({ path: target, kind: "file", contents, appendedAt });
    return undefined;
  }

  remove(path: string): SystemFailure | undefined {
    return this.findDirectory(path) === undefined ? this.removeIfEmpty(path) : PERMISSION_DENIED;
  }

  /** Takes a file, or a directory with nothing in it. */
  removeIfEmpty(path: string): SystemFailure | undefined {
    if (this.resolve(this.locate(path)) === undefined) return NO_SUCH_FILE;
    return this.list(path).length > 0 ? NOT_EMPTY : this.removeAll(path);
  }

  /** Takes a directory with all that is in it. That it was not there is no failure. */
  removeAll(path: string): SystemFailure | undefined {
    const found = this.resolve(this.locate(path));
    if (found === "" || found === this.current) return PERMISSION_DENIED;
    if (found === undefined) return undefined;
    if (isOutsideRoot(found)) return PERMISSION_DENIED;
    const paths = [found];
    let fromProject = 0;
    for (const each of paths) {
      // Each of the project's own takes an entry, and with a link to a folder above there is no end to them.
      if (this.saveLayer.project.stat(each) && !this.hasRoom(found, { bytes: 0, entries: ++fromProject }))
        return DISK_FULL;
      if (each.length > MAX_PATH_LENGTH || this.saveLayer.stat(each)?.kind !== "directory") continue;
      for (const name of this.saveLayer.list(each)) paths.push(joinPath(each, name));
    }
    for (const each of paths.reverse())
      if (each !== this.current) this.saveLayer.change({ path: each, kind: "removed" });
    return undefined;
  }

  rename(from: string, to: string): SystemFailure | undefined {
    const file = this.findFile(from);
    if (!file) return this.findDirectory(from) === undefined ? NO_SUCH_FILE : PERMISSION_DENIED;
    if (this.resolve(this.locate(to)) !== undefined) return FILE_EXISTS;
    if (isOutsideRoot(file.path)) return PERMISSION_DENIED;
    return this.write(to, fromBytes(this.read(file))) ?? this.remove(from);
  }

  makeDirectory(path: string): SystemFailure | undefined {
    const target = this.placeFor(this.locate(path));
    if (typeof target !== "string") return target;
    if (this.saveLayer.stat(target)) return FILE_EXISTS;
    if (!this.hasRoom(target, { bytes: 0, entries: 1 })) return DISK_FULL;
    this.saveLayer.change({ path: target, kind: "directory" });
    return undefined;
  }

  /** Creates its parents too. False if it exists or cannot. */
  createDirectory(path: string): boolean {
    const located = this.locate(path);
    if (!located) return false;
    this.createDirectory(`${ROOT}/${directoryOf(located)}`);
    return this.makeDirectory(path) === undefined;
  }

  private hasRoom(path: string, more: { bytes: number; entries: number }): boolean {
    const { savedBytes, entryCount } = this.saveLayer;
    const isTooLarge = more.bytes > 0 && savedBytes + more.bytes > MAX_SAVED_MEGABYTES * MEGABYTE;
    const isTooMany = more.entries > 0 && entryCount + more.entries > MAX_SAVED_ENTRIES;
    if (!isTooLarge && !isTooMany) return true;
    const limit = isTooLarge ? `${MAX_SAVED_MEGABYTES} MB` : `${MAX_SAVED_ENTRIES} files and folders`;
    this.onFull?.(`${path} was not changed, because a game's saves are limited to ${limit}.`);
    this.onFull = undefined;
    return false;
  }

  /** The true path that something has, or would have if it were created. */
  private placeFor(located: string | undefined): string | SystemFailure {
    if (located === undefined || isOutsideRoot(located)) return PERMISSION_DENIED;
    const parent = this.directoryAt(directoryOf(located));
    if (parent === undefined) return NO_SUCH_FILE;
    const name = baseName(located);
    return this.resolve(located) ?? (isWindowsName(name) ? joinPath(parent, name) : INVALID_ARGUMENT);
  }

  private directoryAt(located: string | undefined): string | undefined {
    const found = this.resolve(located);
    return found !== undefined && this.saveLayer.stat(found)?.kind === "directory" ? found : undefined;
  }

  private noteMissing(path: string): void {
    if (this.missing.has(path) || this.missing.size >= MAX_MISSING_NOTED) return;
    this.missing.add(path);
    this.saveLayer.project.noteMissing?.(path);
  }

  /** The true path of anything that exists. */
  private resolve(located: string | undefined): string | undefined {
    if (!located) return located;
    let found = "";
    for (const name of located.split("/")) {
      const trueName = this.saveLayer.trueName(found, name);
      if (trueName === undefined) return void this.noteMissing(located);
      found = joinPath(found, trueName);
    }
    return found;
  }
}
