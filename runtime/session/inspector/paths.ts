import type { Game } from "../../engine/game";
import { ObjectIndex, ObjectIndexWriter } from "../frames/objectIndex";
import type { Scanner } from "../timeline/timeline";
import type { Point } from "./worldView";

/** How far a path reaches each way, in frames. */
const PATH_FRAMES = 120;
/** Enough to step on for a while before the next. */
const FORECAST_FRAMES = 2 * PATH_FRAMES;
/** Beyond this many objects, a forecast keeps only the one that it was made for. */
const MAX_FORECAST_OBJECTS = 2500;

/** One point a frame, outwards from the present one, which both begin with. */
export interface Path {
  past: Point[];
  future: Point[];
}

interface PathPrediction {
  revision: number;
  lastFrame: number;
  frames: Map<number, ObjectIndex>;
}

/** Where objects have been and will go. The history tells, and beyond it a look ahead with no keys held. */
export class Paths {
  private prediction: PathPrediction | undefined;
  private pending: Promise<void> | undefined;

  constructor(private readonly session: Scanner) {}

  of(serial: number, frame: number, present: ObjectIndex): Path {
    const prediction = this.predictionFor(serial, frame, present);
    const follow = (direction: number): Point[] => {
      const points: Point[] = [];
      for (let i = 0; i <= PATH_FRAMES; i++) {
        const at = frame + i * direction;
        const object = (i === 0 ? present : (this.stored(at) ?? prediction?.frames.get(at)))?.find(serial);
        if (!object) break;
        points.push([object.x, object.y]);
      }
      return points;
    };
    return { past: follow(-1), future: follow(1) };
  }

  /** Resolves once the future of an object is known. */
  async predictPath(serial: number, frame: number, present: ObjectIndex): Promise<void> {
    const goal = frame + PATH_FRAMES;
    const isKnown = (): boolean => (this.predictionFor(serial, frame, present)?.lastFrame ?? 0) >= goal;
    if (!present.find(serial) || (this.stored(frame + 1) && this.stored(goal))) return;
    // The one under way may do, and has a head start.
    await this.pending?.catch(() => undefined);
    if (isKnown()) return;
    await (this.pending = this.makePrediction(serial, frame, present));
  }

  private async makePrediction(serial: number, first: number, present: ObjectIndex): Promise<void> {
    const onlySerial = present.count > MAX_FORECAST_OBJECTS ? serial : undefined;
    const { revision } = this.session.timeline;
    const lastFrame = first + FORECAST_FRAMES;
    const frames = new Map<number, ObjectIndex>();
    const writer = new ObjectIndexWriter();
    const visit = (game: Game): void =>
      void frames.set(game.frame, new ObjectIndex(writer.take(game).bytes).copy(onlySerial));
    if (!(await this.session.scan({ from: first, to: lastFrame, visit }))) return;
    // The frame displayed is from before any edits that follow it, and the scan sees the game after them.
    frames.set(first, present);
    this.prediction = { revision, lastFrame, frames };
  }

  /** A forecast holds for as long as the object is where it said. */
  private predictionFor(serial: number, frame: number, present: ObjectIndex): PathPrediction | undefined {
    const { prediction } = this;
    if (prediction?.revision !== this.session.timeline.revision) return undefined;
    const foreseen = prediction.frames.get(frame)?.find(serial);
    return foreseen && JSON.stringify(foreseen) === JSON.stringify(present.find(serial))
      ? prediction
      : undefined;
  }

  private stored(frame: number): ObjectIndex | undefined {
    const frameRecord = this.session.timeline.peek(frame);
    return frameRecord && new ObjectIndex(frameRecord.bulk.objects);
  }
}
