/** The frames between the snapshots that are taken during play. Each takes time from a frame. */
const FRAMES_APART = 120;
/** A game whose snapshots are larger than `FRAMES_APART` times this has them further apart. */
const BYTES_PER_FRAME = 128 * 1024;
/** How far behind the playhead snapshots are added while the game is paused, furthest first. */
const FILL_DISTANCES = [480, 360, 240, 180, 120, 90, 60, 40, 24, 12];
/** The gap between two snapshots that is wanted at the playhead. */
const SMALLEST_GAP = 10;
/** The gap grows in proportion to the distance until it is `FRAMES_APART` here, and slowly from then on. */
const NEAR_FRAMES = 960;

export interface StoredSnapshot {
  /** The frames completed. */
  frame: number;
  /** The memory that it does not share with the snapshot before it. */
  bytes: number;
  /** The memory that it would hold if it shared nothing. */
  totalBytes: number;
}

/** The snapshots of a run, within a memory budget: dense near the playhead, and thinner with distance. */
export class SnapshotStore<Snapshot extends StoredSnapshot> {
  /** In order of frame. */
  private snapshots: Snapshot[] = [];

  constructor(
    private readonly maxBytes: number,
    private readonly bytesBeyond: (snapshot: Snapshot, earlier: Snapshot) => number,
  ) {}

  get bytes(): number {
    return this.snapshots.reduce((sum, { bytes }) => sum + bytes, 0);
  }

  /** The last one at or before a frame. */
  latest(frame: number, accepts: (snapshot: Snapshot) => boolean = () => true): Snapshot | undefined {
    return this.snapshots.findLast((snapshot) => snapshot.frame <= frame && accepts(snapshot));
  }

  /** Whether a game that has played up to this frame has come far enough from the last snapshot. */
  isDue(frame: number): boolean {
    const last = this.latest(frame);
    return !last || frame - last.frame >= Math.max(FRAMES_APART, last.totalBytes / BYTES_PER_FRAME);
  }

  /** The frames, in order, at which a snapshot would shorten the seeks that are likely to come next. */
  gapsBehind(playhead: number): number[] {
    // Those that would be dropped at once are not worth taking.
    const room = this.maxBytes / 2 / (this.latest(playhead)?.bytes ?? Infinity);
    if (room < FILL_DISTANCES.length) return [];
    return FILL_DISTANCES.map((distance) => playhead - distance).filter(
      (frame) => frame - (this.latest(frame)?.frame ?? frame) > (playhead - frame) / 4,
    );
  }

  /** There must be none yet of its frame. */
  add(snapshot: Snapshot, playhead: number): void {
    this.snapshots.splice(
      this.snapshots.findLastIndex(({ frame }) => frame < snapshot.frame) + 1,
      0,
      snapshot,
    );
    while (this.bytes > this.maxBytes) {
      const index = this.leastUseful(playhead, snapshot);
      if (index === undefined) return;
      this.snapshots.splice(index, 1);
      // The next one goes on holding what it shared with this.
      const [before, next] = this.snapshots.slice(index - 1);
      next.bytes = this.bytesBeyond(next, before);
    }
  }

  dropFrom(frame: number): void {
    this.snapshots = this.snapshots.filter((snapshot) => snapshot.frame < frame);
  }

  /** The first and the last always stay, as do the newest and the one that the playhead starts from. */
  private leastUseful(playhead: number, newest: Snapshot): number | undefined {
    const { snapshots } = this;
    const atPlayhead = this.latest(playhead);
    let [index, smallest]: [number | undefined, number] = [undefined, Infinity];
    for (let i = 1; i < snapshots.length - 1; i++) {
      if (snapshots[i] === newest || snapshots[i] === atPlayhead) continue;
      const gap = snapshots[i + 1].frame - snapshots[i - 1].frame;
      const loss = gap / wantedGap(Math.abs(snapshots[i].frame - playhead));
      if (loss < smallest) [index, smallest] = [i, loss];
    }
    return index;
  }
}

function wantedGap(distance: number): number {
  const share = distance / NEAR_FRAMES;
  return Math.max(SMALLEST_GAP, FRAMES_APART * (share < 1 ? share : share ** 0.25));
}
