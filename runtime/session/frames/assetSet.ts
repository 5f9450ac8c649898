import type { AssetEvent } from "../../engine/assets";

export type AssetLoad = Exclude<AssetEvent, { kind: "release" }>;

/** The assets that one frame may use, by id. Frames share a set until it changes. */
export type AssetSet = ReadonlyMap<number, AssetLoad>;

/** Follows a game's asset events, frame after frame. */
export class AssetLedger {
  private assets: AssetSet = new Map();
  private released: number[] = [];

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
