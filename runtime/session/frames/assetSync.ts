import type { AssetEvent } from "../../engine/assets";
import type { AssetSet } from "./assetSet";

/** Knows what a renderer has loaded, and so what it needs for a frame from any time, or from other code. */
export class AssetSync {
  private loaded: AssetSet = new Map();
  private readonly stale = new Set<number>();

  /** A load of an id that is in use replaces it. */
  changesFor(wanted: AssetSet): AssetEvent[] {
    if (wanted === this.loaded && this.stale.size === 0) return [];
    const loads = [...wanted].filter(
      ([id, load]) => this.stale.has(id) || !isSame(load, this.loaded.get(id)),
    );
    const releases = [...this.loaded.keys()].filter((id) => !wanted.has(id));
    this.loaded = wanted;
    this.stale.clear();
    return [...loads.map(([, load]) => load), ...releases.map((id) => ({ kind: "release" as const, id }))];
  }

  /** Has the assets from these files loaded again. */
  invalidate(paths: ReadonlySet<string>): void {
    for (const [id, load] of this.loaded) {
      const parts = load.kind === "font" ? load.faces : [load];
      if (parts.some((part) => "source" in part && part.source && paths.has(part.source.path)))
        this.stale.add(id);
    }
  }
}

function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (a instanceof Uint8Array && b instanceof Uint8Array)
    return a.length === b.length && a.every((byte, i) => byte === b[i]);
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  const entries = Object.entries(a);
  return (
    entries.length === Object.keys(b).length &&
    entries.every(([key, value]) => isSame(value, Reflect.get(b, key)))
  );
}
