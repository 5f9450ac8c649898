import { imageSize } from "image-size";
import { NO_SUCH_FILE, PERMISSION_DENIED, type SystemFailure } from "../../lua/operatingSystem";
import type { AssetSource } from "../assets";
import { describeMedia, type MediaInfo } from "../media/mediaInfo";
import { baseName, joinPath, normalisePath, parentOf } from "./paths";
import type { ImageSize, ProjectFiles } from "./projectFiles";

const FILE_EXISTS: SystemFailure = { code: 17, reason: "File exists" };

/** What scripts did to a path. */
type Change = Uint8Array | "directory" | "removed";

/**
 * The project's folder under what scripts have written, which stays in memory. Paths are as a script
 * writes them on Windows: either slash, and any letter case.
 */
export class WorkingDirectory {
  private readonly changes = new Map<string, Change>();
  /** For each directory visited, its names by their lower-case forms. */
  private readonly listings = new Map<string, Map<string, string[]>>();

  constructor(private readonly project: ProjectFiles) {}

  findFile(path: string): AssetSource | undefined {
    const found = this.resolve(path);
    if (found === undefined || this.kindOf(found) !== "file") return undefined;
    const change = this.changes.get(found);
    return change instanceof Uint8Array ? { path: found, bytes: change } : { path: found };
  }

  /** The true path of a directory that exists. */
  findDirectory(path: string): string | undefined {
    const found = this.resolve(path);
    return found !== undefined && this.kindOf(found) === "directory" ? found : undefined;
  }

  read(file: AssetSource): Uint8Array {
    return file.bytes ?? this.project.read(file.path);
  }

  imageSize(file: AssetSource): ImageSize | undefined {
    if (!file.bytes) return this.project.imageSize(file.path);
    try {
      return imageSize(file.bytes);
    } catch {
      return undefined;
    }
  }

  mediaInfo(file: AssetSource): MediaInfo | undefined {
    return !file.bytes && this.project.mediaInfo
      ? this.project.mediaInfo(file.path)
      : describeMedia(this.read(file));
  }

  list(path: string): string[] {
    const directory = this.findDirectory(path);
    return directory === undefined ? [] : [...this.listingOf(directory).values()].flat().sort();
  }

  write(path: string, bytes: Uint8Array): SystemFailure | undefined {
    const normal = normalisePath(path);
    if (normal === undefined || this.findDirectory(normal) !== undefined) return PERMISSION_DENIED;
    const parent = this.findDirectory(parentOf(normal));
    if (parent === undefined) return NO_SUCH_FILE;
    this.change(this.resolve(normal) ?? joinPath(parent, baseName(normal)), bytes);
    return undefined;
  }

  remove(path: string): SystemFailure | undefined {
    const file = this.findFile(path);
    if (!file) return this.findDirectory(path) === undefined ? NO_SUCH_FILE : PERMISSION_DENIED;
    this.change(file.path, "removed");
    return undefined;
  }

  rename(from: string, to: string): SystemFailure | undefined {
    const file = this.findFile(from);
    if (!file) return NO_SUCH_FILE;
    if (this.resolve(to) !== undefined) return FILE_EXISTS;
    return this.write(to, this.read(file)) ?? this.remove(from);
  }

  /** Creates its parents too. False if it exists or cannot. */
  createDirectory(path: string): boolean {
    const normal = normalisePath(path);
    if (normal === undefined || this.resolve(normal) !== undefined) return false;
    this.createDirectory(parentOf(normal));
    const parent = this.findDirectory(parentOf(normal));
    if (parent !== undefined) this.change(joinPath(parent, baseName(normal)), "directory");
    return parent !== undefined;
  }

  /** The true path of anything that exists. */
  private resolve(path: string): string | undefined {
    const normal = normalisePath(path);
    if (!normal) return normal;
    let found = "";
    for (const name of normal.split("/")) {
      const spellings = this.listingOf(found).get(name.toLowerCase());
      if (!spellings) return undefined;
      found = joinPath(found, spellings.includes(name) ? name : spellings[0]);
    }
    return found;
  }

  private kindOf(path: string): "file" | "directory" | undefined {
    if (path === "") return "directory";
    const change = this.changes.get(path);
    if (change === undefined) return this.project.stat(path)?.kind;
    if (change === "removed") return undefined;
    return change === "directory" ? change : "file";
  }

  private listingOf(directory: string): Map<string, string[]> {
    let listing = this.listings.get(directory);
    if (listing) return listing;
    const isInProject = directory === "" || this.project.stat(directory)?.kind === "directory";
    const names = new Set(isInProject ? this.project.list(directory) : []);
    for (const [path, change] of this.changes) {
      if (parentOf(path) !== directory) continue;
      if (change === "removed") names.delete(baseName(path));
      else names.add(baseName(path));
    }
    listing = new Map();
    for (const name of names)
      listing.set(name.toLowerCase(), [...(listing.get(name.toLowerCase()) ?? []), name]);
    this.listings.set(directory, listing);
    return listing;
  }

  private change(path: string, change: Change): void {
    this.changes.set(path, change);
    this.listings.delete(parentOf(path));
  }
}
