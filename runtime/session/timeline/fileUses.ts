import { fromBytes } from "../../files/bytes";
import { baseName, directoryOf, joinPath } from "../../files/paths";
import type { FileObserver, ProjectFiles } from "../../files/projectFiles";
import { isFile } from "../../project/scripts";

/** Past this many, any new file counts as one that was looked for. */
const MAX_LOOKUPS = 50_000;

/** The first frame in which each path was used in some way. Loading is frame 0. */
class FirstUses extends Map<string, number> {
  note(path: string, frame: number): void {
    if (frame < this.of(path)) this.set(path, frame);
  }

  of(path: string): number {
    return this.get(path) ?? Infinity;
  }

  forgetFrom(first: number): void {
    for (const [path, frame] of this) if (frame >= first) this.delete(path);
  }
}

/** Notes when a game first depends on each file, so that a reload goes back no further than it must. */
export class FileUses {
  /** For the game. */
  readonly files: ProjectFiles;
  /** Of a file's bytes or size, except to compile it. */
  private readonly data = new FirstUses();
  private readonly scripts = new FirstUses();
  /** Of whether something exists, by its path in lower case. */
  private readonly lookups = new FirstUses();
  private readonly listings = new FirstUses();
  private lookupsOverflowedAt = Infinity;
  /** What the game was told exists. The host's own answer may have changed before a reload begins. */
  private readonly knownNames = new Map<string, ReadonlySet<string>>();
  private readonly knownPaths = new Map<string, boolean>();
  private readonly summaries = new Map<string, { source: string; summarize(source: string): string }>();
  private isInternal = false;

  constructor(
    private readonly project: ProjectFiles,
    private readonly currentFrame: () => number,
  ) {
    const asData =
      <Result>(use: (path: string) => Result): ((path: string) => Result) =>
      (path) => {
        this.data.note(path, currentFrame());
        return use.call(project, path);
      };
    this.files = {
      stat: (path) => this.stat(path),
      list: (directory) => this.list(directory),
      read: (path) => {
        (this.isInternal ? this.scripts : this.data).note(path, currentFrame());
        return project.read(path);
      },
      imageSize: asData(project.imageSize),
      mediaInfo: project.mediaInfo && asData(project.mediaInfo),
      open: project.open && asData(project.open),
      packedFiles: project.packedFiles && asData(project.packedFiles),
      spectrogram: (sound) => project.spectrogram(sound),
      imguiLibrary: project.imguiLibrary?.bind(project),
      noteMissing: (path) => project.noteMissing?.(path),
      observer: this.observer(),
    };
  }

  /** Whether the game has read a file, in any way. */
  hasRead(path: string): boolean {
    return this.scripts.has(path) || this.data.has(path);
  }

  /** When the file was first read only to be compiled. */
  firstLoadOf(path: string): number {
    return this.scripts.of(path);
  }

  /** Whether a change to a file might matter. It can be asked before the host has the change. */
  mayDependOn(path: string): boolean {
    const mayHaveChanged = (each: string): boolean => each === path || this.wasThere(each) === false;
    return (
      this.hasRead(path) ||
      pathsDownTo(path).some((each) => mayHaveChanged(each) && this.firstLookupOf(each) < Infinity)
    );
  }

  /** Takes note that the host now has a changed file, and gives the first frame that this affects, its code aside. */
  acceptChange(path: string): number {
    let first = this.data.of(path);
    for (const each of pathsDownTo(path)) {
      const wasThere = this.wasThere(each);
      if (wasThere === undefined) continue;
      const isThere = this.project.stat(each) !== undefined;
      if (isThere !== wasThere) first = Math.min(first, this.firstLookupOf(each));
      this.knownPaths.set(each, isThere);
    }
    const summary = this.summaries.get(path);
    if (!summary || !isFile(this.project, path)) return first;
    const { source, summarize } = summary;
    return summarize(source) === summarize(fromBytes(this.project.read(path))) ? first : 0;
  }

  /** For when these frames will be played again. */
  forgetFrom(frame: number): void {
    for (const uses of [this.data, this.scripts, this.lookups, this.listings]) uses.forgetFrom(frame);
    if (this.lookupsOverflowedAt >= frame) this.lookupsOverflowedAt = Infinity;
    if (frame > 0) return;
    this.summaries.clear();
    this.knownNames.clear();
    this.knownPaths.clear();
  }

  private observer(): FileObserver {
    return {
      internally: (work) => {
        const { isInternal } = this;
        this.isInternal = true;
        try {
          return work();
        } finally {
          this.isInternal = isInternal;
        }
      },
      lookedUp: (directory, name) => void this.noteLookup(joinPath(directory, name)),
      dependsOn: (path, summarize) => {
        if (isFile(this.project, path))
          this.summaries.set(path, { source: fromBytes(this.project.read(path)), summarize });
      },
      listed: (directory) => this.listings.note(directory, this.currentFrame()),
    };
  }

  private stat(path: string): ReturnType<ProjectFiles["stat"]> {
    const info = this.project.stat(path);
    if (this.noteLookup(path) && this.wasThere(path) === undefined)
      this.knownPaths.set(path, info !== undefined);
    if (info?.kind !== "file" || this.isInternal) return info;
    // Most callers want only the kind, which an edit does not change.
    const noteSize = (): void => this.data.note(path, this.currentFrame());
    return {
      kind: "file",
      get size() {
        noteSize();
        return info.size;
      },
    };
  }

  private list(directory: string): string[] {
    const names = this.project.list(directory);
    if (!this.isInternal) this.listings.note(directory, this.currentFrame());
    if (!this.knownNames.has(directory)) this.knownNames.set(directory, new Set(names));
    return names;
  }

  /** Gives false if there is no room for it. */
  private noteLookup(path: string): boolean {
    const key = path.toLowerCase();
    const hasRoom = this.lookups.size < MAX_LOOKUPS || this.lookups.has(key);
    if (hasRoom) this.lookups.note(key, this.currentFrame());
    else this.lookupsOverflowedAt = Math.min(this.lookupsOverflowedAt, this.currentFrame());
    return hasRoom;
  }

  private firstLookupOf(path: string): number {
    const listed = this.listings.of(directoryOf(path));
    return Math.min(this.lookups.of(path.toLowerCase()), listed, this.lookupsOverflowedAt);
  }

  /** Absent if the game has had no way to tell. */
  private wasThere(path: string): boolean | undefined {
    return this.knownPaths.get(path) ?? this.knownNames.get(directoryOf(path))?.has(baseName(path));
  }
}

/** The folders above a path, outermost first, and then the path. */
function pathsDownTo(path: string): string[] {
  return path.split("/").map((_, i, names) => names.slice(0, i + 1).join("/"));
}
