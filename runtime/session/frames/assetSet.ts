import type { AssetEvent } from "../../engine/assets";

/** A generous guess at what V8 takes for a draw command. */
export const BYTES_PER_COMMAND = 200;

export type AssetLoad = Exclude<AssetEvent, { kind: "release" }>;

/** The assets that one frame may use, by id. Frames share a set until it changes. */
export type AssetSet = ReadonlyMap<number, AssetLoad>;

/** Follows a game's asset events, frame after frame. */
export class AssetLedger {
  private assets: AssetSet = new Map();
  private released: number[] = [];

  copy(): AssetLedger {
    return Object.assign(new AssetLedger(), { assets: this.assets, released: [...this.released] });
  }

  /** What a frame releases, it may still draw. */
  next(events: readonly AssetEvent[]): AssetSet {
    if (events.length === 0 && this.released.length === 0) return this.assets;
    const assets = new Map(this.assets);
    for (const id of this.released.splice(0)) assets.delete(id);
    for (const event of events) {
      if (event.kind === "release") this.released.push(event.id);
      else assets.set(event.id, event);
    }
    return (this.assets = assets);
  }
}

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
