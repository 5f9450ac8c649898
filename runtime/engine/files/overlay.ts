import { baseName, parentOf } from "./paths";
import type { FileInfo, ProjectFiles } from "./projectFiles";
import type { SaveEntry } from "./saves";

/** The project's files under a game's saves, in memory. Paths are as in `ProjectFiles`. */
export class Overlay {
  private readonly entries = new Map<string, SaveEntry>();
  private snapshot: readonly SaveEntry[] | undefined;
  /** For each directory visited, its names by their lower-case forms. */
  private readonly listings = new Map<string, Map<string, string[]>>();

  constructor(
    readonly project: ProjectFiles,
    saves: readonly SaveEntry[],
  ) {
    for (const entry of saves) this.entries.set(entry.path, entry);
  }

  stat(path: string): FileInfo | undefined {
    const entry = this.entries.get(path);
    if (entry?.kind === "file") return { kind: "file", size: entry.contents.length };
    if (path === "" || entry?.kind === "directory") return { kind: "directory" };
    return entry ? undefined : this.project.stat(path);
  }

  /** Absent for a file that is the project's own. */
  savedContents(path: string): string | undefined {
    const entry = this.entries.get(path);
    return entry?.kind === "file" ? entry.contents : undefined;
  }

  get savedBytes(): number {
    let total = 0;
    for (const entry of this.entries.values()) if (entry.kind === "file") total += entry.contents.length;
    return total;
  }

  list(directory: string): string[] {
    return [...this.listingOf(directory).values()].flat().sort();
  }

  /** The name in a directory that differs from this one in letter case at most. */
  trueName(directory: string, name: string): string | undefined {
    const spellings = this.listingOf(directory).get(name.toLowerCase());
    return spellings?.includes(name) ? name : spellings?.[0];
  }

  change(entry: SaveEntry): void {
    const { path } = entry;
    if (entry.kind === "removed" && !this.project.stat(path)) this.entries.delete(path);
    else this.entries.set(path, entry);
    this.snapshot = undefined;
    this.listings.delete(parentOf(path));
  }

  /** The same list until the next change. */
  get saves(): readonly SaveEntry[] {
    return (this.snapshot ??= [...this.entries.values()]);
  }

  private listingOf(directory: string): Map<string, string[]> {
    let listing = this.listings.get(directory);
    if (listing) return listing;
    const isInProject = directory === "" || this.project.stat(directory)?.kind === "directory";
    const names = new Set(isInProject ? this.project.list(directory) : []);
    for (const { path, kind } of this.entries.values()) {
      if (parentOf(path) !== directory) continue;
      if (kind === "removed") names.delete(baseName(path));
      else names.add(baseName(path));
    }
    listing = new Map();
    for (const name of names)
      listing.set(name.toLowerCase(), [...(listing.get(name.toLowerCase()) ?? []), name]);
    this.listings.set(directory, listing);
    return listing;
  }
}
