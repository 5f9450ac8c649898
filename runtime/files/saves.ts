/**
 * What a game has done to one path of its folder, which itself is never changed. It is plain JSON: the
 * path is as in `ProjectFiles`, and `contents` holds one byte in each character.
 */
export type SaveEntry = SavedFile | { path: string; kind: "directory" | "removed" };

export interface SavedFile {
  path: string;
  kind: "file";
  contents: string;
  /** The length that the file had before, if this run has only appended to it. */
  appendedAt?: number;
}

/** Replaces whatever entry its path had. After `forgotten`, the path is as the project has it. */
export type SaveChange = (SaveEntry | { path: string; kind: "forgotten" }) & {
  /** That entry. If the store holds anything else, then someone else has written it. */
  was?: SaveEntry;
};

/** What turns one set of saves into another. */
export function saveChanges(before: readonly SaveEntry[], after: readonly SaveEntry[]): SaveChange[] {
  const earlier = new Map(before.map((entry) => [entry.path, entry]));
  const remaining = new Set(after.map(({ path }) => path));
  return [
    ...before
      .filter(({ path }) => !remaining.has(path))
      .map((was) => ({ path: was.path, kind: "forgotten" as const, was })),
    ...after
      .filter((entry) => !isSame(entry, earlier.get(entry.path)))
      .map((entry) => ({ ...entry, was: earlier.get(entry.path) })),
  ];
}

/**
 * A file with both a run's change and someone else's, which only appending allows.
 * @param stored the contents with the other's change
 */
export function mergeAppends(change: SavedFile & SaveChange, stored: string): string | undefined {
  const { contents, appendedAt } = change;
  const was = change.was?.kind === "file" ? change.was : undefined;
  const base = was?.contents ?? contents.slice(0, appendedAt);
  // Taking over from an earlier frame takes back what the run has appended since.
  const isUndone =
    was?.appendedAt !== undefined && contents.length >= was.appendedAt && base.startsWith(contents);
  if (appendedAt === undefined && !isUndone) return undefined;
  // The store is only behind, as after a write that failed.
  if (base.startsWith(stored)) return contents;
  if (contents.startsWith(base)) return stored + contents.slice(base.length);
  if (stored.startsWith(base)) return contents + stored.slice(base.length);
  return isUndone ? stored : undefined;
}

function isSame(a: SaveEntry, b: SaveEntry | undefined): boolean {
  return a.kind === "file" ? b?.kind === "file" && a.contents === b.contents : a.kind === b?.kind;
}
