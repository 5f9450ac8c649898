/**
 * What a game has done to one path of its folder, which itself is never changed. It is plain JSON: the
 * path is as in `ProjectFiles`, and `contents` holds one byte in each character.
 */
export type SaveEntry =
  { path: string; kind: "file"; contents: string } | { path: string; kind: "directory" | "removed" };

/** Replaces whatever entry its path had. After `forgotten`, the path is as the project has it. */
export type SaveChange = SaveEntry | { path: string; kind: "forgotten" };

/** What turns one set of saves into another. */
export function saveChanges(before: readonly SaveEntry[], after: readonly SaveEntry[]): SaveChange[] {
  const earlier = new Map(before.map((entry) => [entry.path, entry]));
  const remaining = new Set(after.map(({ path }) => path));
  return [
    ...before
      .filter(({ path }) => !remaining.has(path))
      .map(({ path }) => ({ path, kind: "forgotten" as const })),
    ...after.filter((entry) => !isSame(entry, earlier.get(entry.path))),
  ];
}

function isSame(a: SaveEntry, b: SaveEntry | undefined): boolean {
  return a.kind === "file" ? b?.kind === "file" && a.contents === b.contents : a.kind === b?.kind;
}
