import { Census } from "../frames/census";
import type { Timeline } from "../timeline/timeline";
import type { Scout } from "./scout";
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

interface Forecast {
  revision: number;
  lastFrame: number;
  frames: Map<number, Census>;
}

/** Where objects have been and will go. The history tells, and beyond it a scout that holds no keys. */
export class Paths {
  private forecast: Forecast | undefined;
  private pending: Promise<void> | undefined;

  constructor(
    private readonly timeline: Timeline,
    private readonly scout: Scout,
  ) {}

  of(serial: number, frame: number, present: Census): Path {
    const forecast = this.forecastFor(serial, frame, present);
    const follow = (direction: number): Point[] => {
      const points: Point[] = [];
      for (let i = 0; i <= PATH_FRAMES; i++) {
        const at = frame + i * direction;
        const object = (i === 0 ? present : (this.stored(at) ?? forecast?.frames.get(at)))?.find(serial);
        if (!object) break;
        points.push([object.x, object.y]);
      }
      return points;
    };
    return { past: follow(-1), future: follow(1) };
  }

  /** Resolves once the future of an object is known. */
  async foresee(serial: number, frame: number, present: Census): Promise<void> {
    const goal = frame + PATH_FRAMES;
    const isKnown = (): boolean => (this.forecastFor(serial, frame, present)?.lastFrame ?? 0) >= goal;
    if (!present.find(serial) || (this.stored(frame + 1) && this.stored(goal))) return;
    // The one under way may do, and has a head start.
    await this.pending?.catch(() => undefined);
    if (isKnown()) return;
    await (this.pending = this.makeForecast(
      frame,
      present.count > MAX_FORECAST_OBJECTS ? serial : undefined,
    ));
  }

  private async makeForecast(first: number, onlySerial: number | undefined): Promise<void> {
    const { revision, course, length } = this.timeline;
    const input = { ...course.inputs.at(length), keys: [], wheel: 0 };
    const lastFrame = first + FORECAST_FRAMES;
    const frames = new Map<number, Census>();
    await this.scout.send(async (copy, pace) => {
      for (let frame = first; frame <= lastFrame; frame++) {
        const moment = await copy.goTo(frame, { pace, input });
        if (moment?.frame !== frame) break;
        frames.set(frame, new Census(moment.bulk.objects).copy(onlySerial));
        if (moment.quit) break;
        await pace(frame, lastFrame);
      }
    });
    this.forecast = { revision, lastFrame, frames };
  }

  /** A forecast holds for as long as the object is where it said. */
  private forecastFor(serial: number, frame: number, present: Census): Forecast | undefined {
    const { forecast } = this;
    if (forecast?.revision !== this.timeline.revision) return undefined;
    const foreseen = forecast.frames.get(frame)?.find(serial);
    return foreseen && JSON.stringify(foreseen) === JSON.stringify(present.find(serial))
      ? forecast
      : undefined;
  }

  private stored(frame: number): Census | undefined {
    const moment = this.timeline.peek(frame);
    return moment && new Census(moment.bulk.objects);
  }
}
