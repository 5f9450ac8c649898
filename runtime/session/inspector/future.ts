import type { Game } from "../../engine/game";
import { ObjectIndex, ObjectIndexWriter } from "../frames/objectIndex";
import type { Scanner } from "../timeline/timeline";
import { constantNames } from "../values/objects";

const FUTURE_FRAMES = 60;
const FRAMES_BETWEEN_POINTS = 3;
/** More would only cover the picture. */
const MAX_PATHS = 5000;
/** The groups that do not hurt the player, by THlib's names for them. */
const HARMLESS_GROUP = /^GROUP_(GHOST|C?PLAYER|ITEM|SPELL)/;

/** The x and y of each point of each path, with a pair of NaN after each path. */
export type FuturePaths = Float32Array;

/** Where all the bullets and enemies go in the next second: with the run's keys, and past its end with none. */
export class Future {
  private known: { frame: number; revision: number; paths: FuturePaths } | undefined;
  private pending = Promise.resolve();

  constructor(private readonly session: Scanner) {}

  /** After a reload, the old paths stay until the new ones are known, so that they do not flicker. */
  from(frame: number): FuturePaths | undefined {
    return this.known?.frame === frame ? this.known.paths : undefined;
  }

  predict(): Promise<void> {
    return (this.pending = this.pending.catch(() => undefined).then(() => this.lookAhead()));
  }

  private async lookAhead(): Promise<void> {
    const { timeline } = this.session;
    const frame = timeline.position;
    if (this.known?.frame === frame && this.known.revision === timeline.revision) return;
    const writer = new ObjectIndexWriter();
    const tracks = new Map<number, { points: number[]; isHarmful: boolean }>();
    let [revision, lastSeen] = [0, 0];
    let groups: Map<number, string> | undefined;
    const visit = (game: Game): void => {
      if (game.frame <= lastSeen || (game.frame - frame) % FRAMES_BETWEEN_POINTS !== 0) return;
      [revision, lastSeen] = [timeline.revision, game.frame];
      groups ??= constantNames(game, "GROUP_");
      for (const { serial, x, y, colli, group } of new ObjectIndex(writer.take(game).bytes)) {
        const track = tracks.get(serial) ?? { points: [], isHarmful: false };
        if (track.points.push(x, y) === 2) tracks.set(serial, track);
        // A new bullet of THlib's does not collide until its fog has cleared.
        track.isHarmful ||= colli && !HARMLESS_GROUP.test(groups.get(group) ?? "");
      }
    };
    if (!(await this.session.scan({ from: frame, to: frame + FUTURE_FRAMES, visit }))) return;
    const moving = [...tracks.values()].filter(
      ({ points, isHarmful }) => isHarmful && points.some((value, i) => value !== points[i % 2]),
    );
    const paths = moving.slice(0, MAX_PATHS).flatMap(({ points }) => [...points, NaN, NaN]);
    this.known = { frame, revision, paths: Float32Array.from(paths) };
  }
}
