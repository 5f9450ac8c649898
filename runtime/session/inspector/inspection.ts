import type { Game } from "../../engine/game";
import type { GameHost } from "../../engine/gameTypes";
import type { AssetSet } from "../frames/assetSet";
import { Census, CensusTaker, type Sighting } from "../frames/census";
import { shapesOf } from "../frames/laserNodes";
import type { Moment } from "../frames/moment";
import type { QueueHost } from "../timeline/moveQueue";
import type { Timeline } from "../timeline/timeline";
import { reportOn } from "./objectReport";
import { type ObjectLabel, Outline, type OutlineQuery } from "./outline";
import { Paths } from "./paths";
import { type Profile, Profiler } from "./profiler";
import { listResources, sourceOf } from "./resourceList";
import { composeScene, type Focus, type FrameCensus, type Scene } from "./scenes";
import { Scout } from "./scout";
import { type Point, toWorld, type WorldView, worldViewOf } from "./worldView";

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

/** How far the pointer may miss, as a share of the picture's width. */
const SLACK = 0.012;

/**
 * The object under a point of the picture. Where several are, the nearest centre wins, so a bullet can be
 * picked from in front of a boss; an object with neither picture nor hitbox comes last.
 */
function pick(objects: Iterable<Sighting>, view: WorldView, point: Point): Sighting | undefined {
  const { left, top, right, bottom } = view.viewport;
  const world = toWorld(view, point);
  if (!world || point[0] < left || point[0] > right || point[1] < top || point[1] > bottom) return undefined;
  const slack = SLACK / Math.hypot(view.toPicture[0], view.toPicture[2]);

  let best: Sighting | undefined;
  let bestScore = Infinity;
  for (const object of objects) {
    const [dx, dy] = [world[0] - object.x, world[1] - object.y];
    const distance = Math.hypot(dx, dy);
    const hasHitbox = object.colli && (object.a > 0 || object.b > 0);
    const isOnPicture = !object.hide && distance <= Math.max(object.reach, slack);
    if (!isOnPicture && !(hasHitbox && isNearHitbox(object, dx, dy, slack))) continue;
    const score = hasHitbox || object.reach > 0 ? distance : Number.MAX_SAFE_INTEGER;
    if (score <= bestScore) [best, bestScore] = [object, score];
  }
  return best;
}

function isNearHitbox({ a, b, rot, rect }: Sighting, dx: number, dy: number, slack: number): boolean {
  const along = Math.abs(dx * Math.cos(rot) + dy * Math.sin(rot)) / (a + slack);
  const across = Math.abs(dy * Math.cos(rot) - dx * Math.sin(rot)) / (b + slack);
  return (rect ? Math.max(along, across) : Math.hypot(along, across)) <= 1;
}

/** The part of `Requests` that looks at objects. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- this is what defines the type
export function inspectionRequests(session: Inspected, inspection: Inspection) {
  return {
    setFocus: (focus: Focus) => inspection.setFocus(focus),
    foresee: () => inspection.foresee(),
    pick: (point: Point) => inspection.pick(point),
    neighbour: async (serial: number | null, by: number) =>
      (await inspection.outline()).neighbour(serial ?? undefined, by),

    branches: async (query: OutlineQuery) => (await inspection.outline()).branches(query),
    objectsOfBranch: async (query: OutlineQuery, branch: string, start: number, count: number) =>
      (await inspection.outline()).objects(query, branch, start, count),
    locateObject: async (query: OutlineQuery, serial: number) =>
      (await inspection.outline()).locate(query, serial),

    inspect: (serial: number, openPaths: string[]) =>
      session.look((game) => {
        // At a later reload there may be no game at this frame.
        session.timeline.edits.noteSelection(game);
        return { frame: game.frame, object: reportOn(game, serial, openPaths) };
      }),
    listResources: () => session.look((game) => listResources(game, inspection.assets)),
    assetSource: (id: number) => sourceOf(inspection.assets, id),
    profile: () => inspection.profile(),
    profileLive: (goesOn: boolean) => inspection.profileLive(goesOn),
  };
}
