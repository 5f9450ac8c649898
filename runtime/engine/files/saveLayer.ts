import { baseName, CaseBlindNames, directoryOf, joinPath, PARENT } from "../../files/paths";
import { type FileInfo, internally, type ProjectFiles } from "../../files/projectFiles";
import type { SaveEntry } from "../../files/saves";
import { defineFields } from "../../state/layouts";

/** The project's files under a game's saves, in memory. Paths are as in `ProjectFiles`. */
export class SaveLayer {
  private readonly entries = new Map<string, SaveEntry>();
  /** The paths of `entries`, by their directories. */
  private readonly changedIn = new Map<string, Set<string>>();
  /** The paths that this run has changed. */
  private readonly touched = new Set<string>();
  private readonly startingPaths: ReadonlySet<string>;
  private bytes = 0;
  private snapshot: readonly SaveEntry[] | undefined;
  /** Of the directories visited. */
  private readonly listings = new Map<string, CaseBlindNames>();

  constructor(
    readonly project: ProjectFiles,
    saves: readonly SaveEntry[],
  ) {
    this.startingPaths = new Set(saves.map(({ path }) => path));
    for (const entry of saves) this.keep(entry.path, entry);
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

  /** What `appendedAt` becomes if a file is appended to now. */
  appendingPoint(path: string): number | undefined {
    const entry = this.entries.get(path);
    if (this.touched.has(path)) return entry?.kind === "file" ? entry.appendedAt : undefined;
    const info = this.stat(path);
    return info?.kind === "file" ? info.size : 0;
  }

  get savedBytes(): number {
    return this.bytes;
  }

  get entryCount(): number {
    return this.entries.size;
  }

  list(directory: string): string[] {
    this.project.observer?.listed(directory);
    return this.listingOf(directory).all().sort();
  }

  /** The name in a directory that differs from this one in letter case at most. */
  trueName(directory: string, name: string): string | undefined {
    if (name === PARENT) return this.stat(joinPath(directory, name)) && name;
    this.project.observer?.lookedUp(directory, name);
    return this.listingOf(directory).find(name);
  }

  /** For when files have come or gone in the project. */
  forgetListings(): void {
    this.listings.clear();
  }

  change(entry: SaveEntry): void {
    const { path } = entry;
    const isForgotten = entry.kind === "removed" && !this.project.stat(path);
    this.keep(path, isForgotten ? undefined : entry);
    // Temporary files must not make the set grow without end.
    if (isForgotten && !this.startingPaths.has(path)) this.touched.delete(path);
    else this.touched.add(path);
    this.snapshot = undefined;
    const listing = this.listings.get(directoryOf(path));
    if (listing) noteName(listing, baseName(path), entry.kind !== "removed");
  }

  /** The same list until the next change. */
  get saves(): readonly SaveEntry[] {
    return (this.snapshot ??= [...this.entries.values()]);
  }

  private keep(path: string, entry: SaveEntry | undefined): void {
    this.bytes -= this.savedContents(path)?.length ?? 0;
    const siblings = this.changedIn.get(directoryOf(path)) ?? new Set();
    this.changedIn.set(directoryOf(path), siblings);
    if (entry) {
      this.entries.set(path, entry);
      siblings.add(path);
    } else {
      this.entries.delete(path);
      siblings.delete(path);
    }
    this.bytes += this.savedContents(path)?.length ?? 0;
  }

  private listingOf(directory: string): CaseBlindNames {
    let listing = this.listings.get(directory);
    if (listing) return listing;
    const isInProject = directory === "" || this.project.stat(directory)?.kind === "directory";
    const names = isInProject ? internally(this.project, () => this.project.list(directory)) : [];
    listing = new CaseBlindNames(names);
    for (const path of this.changedIn.get(directory) ?? [])
      noteName(listing, baseName(path), this.entries.get(path)?.kind !== "removed");
    this.listings.set(directory, listing);
    return listing;
  }
}

defineFields(SaveLayer, { unhashed: ["snapshot", "listings"] });

function noteName(listing: CaseBlindNames, name: string, exists: boolean): void {
  if (exists) listing.add(name);
  else listing.delete(name);
}
