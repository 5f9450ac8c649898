import type { Game } from "../../engine/game";
import type { GameHost } from "../../engine/gameTypes";
import type { AssetSet } from "../frames/assetSet";
import { Census, CensusTaker } from "../frames/census";
import { shapesOf } from "../frames/laserNodes";
import type { Moment } from "../frames/moment";
import type { QueueHost } from "../timeline/moveQueue";
import type { Timeline } from "../timeline/timeline";
import { type ObjectLabel, Outline } from "./outline";
import { Paths } from "./paths";
import { pick } from "./picking";
import { type Profile, Profiler } from "./profiler";
import { composeScene, type Focus, type FrameCensus, type Scene } from "./scenes";
import { Scout } from "./scout";
import { type Point, worldViewOf } from "./worldView";

const PROFILED_FRAMES = 60;

export interface Inspected {
  readonly timeline: Timeline;
  look<Result>(view: (game: Game) => Result): Promise<Result>;
}

/** Answers questions about the objects of the frame on show, from the history wherever it can. */
export class Inspection {
  /** Those of the frame on show. */
  assets: AssetSet = new Map();
  private focus: Focus = { isAlwaysShown: false, showsPath: false };
  private readonly paths: Paths;
  private readonly profileScout: Scout;
  /** The last one alone, by the frame's notes. */
  private outlines = new WeakMap<object, Outline>();
  private live: { game: WeakRef<Game>; profiler: Profiler } | undefined;

  constructor(
    private readonly session: Inspected,
    private readonly host: GameHost & QueueHost,
  ) {
    this.paths = new Paths(session.timeline, new Scout(session.timeline, host));
    this.profileScout = new Scout(session.timeline, host);
  }

  /** Takes note of a frame that is being shown, and gives what to draw over it. */
  show(moment: Moment): Scene | undefined {
    this.assets = moment.assets;
    return composeScene(censusOf(moment), this.focus, this.paths);
  }

  /** Call after a move. Gives the new selection, if a reload has changed it. */
  followSelection(): { serial?: number } | undefined {
    const serial = this.session.timeline.edits.settleSelection();
    if (serial === this.focus.selection) return undefined;
    this.focus = { ...this.focus, selection: serial };
    return { serial };
  }

  /** Gives the overlay of the frame on show as it now is. */
  async setFocus(focus: Focus): Promise<Scene | undefined> {
    // The page may repeat the old serial while a reload is finding the new one.
    if (focus.selection !== this.focus.selection) this.session.timeline.edits.select(focus.selection);
    this.focus = focus;
    return composeScene(await this.census(), this.focus, this.paths);
  }

  /** The same, once the future of the selection has been played. */
  async foresee(): Promise<Scene | undefined> {
    const { selection, showsPath } = this.focus;
    const { frame, census } = await this.census();
    if (selection !== undefined && showsPath) await this.paths.foresee(selection, frame, census.copy());
    return this.setFocus(this.focus);
  }

  outline(): Promise<Outline> {
    return this.withNames((game, { census, notes }) => {
      const outline = this.outlines.get(notes) ?? new Outline(game, census.copy(), notes);
      this.outlines = new WeakMap([[notes, outline]]);
      return outline;
    });
  }

  /** @param point in the picture, from 0 to 1 */
  pick(point: Point): Promise<ObjectLabel | undefined> {
    return this.withNames((game, { census, laserNodes, notes }) => {
      const shape = notes.view && pick(shapesOf(census, laserNodes), worldViewOf(notes.view), point);
      const object = shape && census.find(shape.serial);
      return object && new Outline(game, census, notes).label(object);
    });
  }

  /** Times the frames up to the one on show, by playing them again. */
  profile(): Promise<Profile | undefined> {
    const last = this.session.timeline.position;
    const profiler = new Profiler(() => this.host.now());
    return this.profileScout.send(async (copy, pace) => {
      // The first frame includes loading.
      for (let frame = Math.max(1, last - PROFILED_FRAMES); frame < last; frame++) {
        await copy.goTo(frame, { pace });
        (await copy.settle(pace)).engine.pool.meter = profiler;
        await pace(frame, last);
      }
      await copy.goTo(last, { pace });
      return profiler.report(await copy.settle(pace));
    });
  }

  /** Gives the times of the frames played since the last call, and says whether to go on taking them. */
  profileLive(goesOn: boolean): Profile | undefined {
    const measured = this.live?.game.deref();
    const profile = measured && this.live?.profiler.report(measured);
    if (measured) measured.engine.pool.meter = undefined;
    const game = goesOn ? this.session.timeline.furthest?.game : undefined;
    this.live = game && { game: new WeakRef(game), profiler: new Profiler(() => this.host.now()) };
    if (game) game.engine.pool.meter = this.live?.profiler;
    return profile;
  }

  /** Any game that has come this far knows the names of the frame's classes. */
  private async withNames<Result>(use: (game: Game, frame: FrameCensus) => Result): Promise<Result> {
    const { timeline } = this.session;
    const moment = timeline.peek(timeline.position);
    const game = timeline.furthest?.game;
    if (moment && game && game.frame >= moment.frame) return use(game, censusOf(moment));
    return this.session.look((settled) => use(settled, censusNow(settled)));
  }

  private async census(): Promise<FrameCensus> {
    const { timeline } = this.session;
    const moment = timeline.peek(timeline.position);
    return moment ? censusOf(moment) : this.session.look(censusNow);
  }
}

function censusOf({ frame, bulk, censusNotes }: Moment): FrameCensus {
  return { frame, census: new Census(bulk.objects), laserNodes: bulk.laserNodes, notes: censusNotes };
}

function censusNow(game: Game): FrameCensus {
  const { bytes, laserNodes, notes } = new CensusTaker().take(game);
  return {
    frame: game.frame,
    census: new Census(bytes),
    laserNodes,
    notes,
  };
}
