import type { Game } from "../../engine/game";
import type { GameHost } from "../../engine/gameTypes";
import type { AssetSet } from "../frames/assetSet";
import type { FrameRecord } from "../frames/frameRecord";
import { shapesOf } from "../frames/laserNodes";
import { type IndexedObject, ObjectIndex, ObjectIndexWriter } from "../frames/objectIndex";
import type { QueueHost } from "../timeline/moveQueue";
import type { Timeline } from "../timeline/timeline";
import { BackgroundReplay } from "./backgroundReplay";
import { reportOn } from "./objectReport";
import { type ObjectLabel, Outline, type OutlineQuery } from "./outline";
import { composeScene, type Focus, type FrameObjects, type OverlayData } from "./overlayData";
import { Paths } from "./paths";
import { type Profile, Profiler } from "./profiler";
import { listResources, sourceOf } from "./resourceList";
import { type Point, toWorld, type WorldView, worldViewOf } from "./worldView";

const PROFILED_FRAMES = 60;

export interface Inspected {
  readonly timeline: Timeline;
  look<Result>(view: (game: Game) => Result): Promise<Result>;
}

/** Answers questions about the objects of the frame displayed, from the history wherever it can. */
export class Inspection {
  /** Those of the frame displayed. */
  assets: AssetSet = new Map();
  private focus: Focus = { isAlwaysShown: false, showsPath: false };
  private readonly paths: Paths;
  private readonly profileReplay: BackgroundReplay;
  /** The last one alone, by the frame's notes. */
  private outlines = new WeakMap<object, Outline>();
  private live: { game: WeakRef<Game>; profiler: Profiler } | undefined;

  constructor(
    private readonly session: Inspected,
    private readonly host: GameHost & QueueHost,
  ) {
    this.paths = new Paths(session.timeline, new BackgroundReplay(session.timeline, host));
    this.profileReplay = new BackgroundReplay(session.timeline, host);
  }

  /** Takes note of a frame that is being shown, and gives what to draw over it. */
  show(frameRecord: FrameRecord): OverlayData | undefined {
    this.assets = frameRecord.assets;
    return composeScene(objectIndexOf(frameRecord), this.focus, this.paths);
  }

  /** Call after a move. Gives the new selection, if a reload has changed it. */
  followSelection(): { serial?: number } | undefined {
    const serial = this.session.timeline.edits.settleSelection();
    if (serial === this.focus.selection) return undefined;
    this.focus = { ...this.focus, selection: serial };
    return { serial };
  }

  /** Gives the overlay of the frame displayed as it now is. */
  async setFocus(focus: Focus): Promise<OverlayData | undefined> {
    // The page may repeat the old serial while a reload is finding the new one.
    if (focus.selection !== this.focus.selection) this.session.timeline.edits.select(focus.selection);
    this.focus = focus;
    return composeScene(await this.objectIndex(), this.focus, this.paths);
  }

  /** The same, once the future of the selection has been played. */
  async predictPath(): Promise<OverlayData | undefined> {
    const { selection, showsPath } = this.focus;
    const { frame, objectIndex } = await this.objectIndex();
    if (selection !== undefined && showsPath)
      await this.paths.predictPath(selection, frame, objectIndex.copy());
    return this.setFocus(this.focus);
  }

  outline(): Promise<Outline> {
    return this.withNames((game, { objectIndex, notes }) => {
      const outline = this.outlines.get(notes) ?? new Outline(game, objectIndex.copy(), notes);
      this.outlines = new WeakMap([[notes, outline]]);
      return outline;
    });
  }

  /** @param point in the picture, from 0 to 1 */
  pick(point: Point): Promise<ObjectLabel | undefined> {
    return this.withNames((game, { objectIndex, laserNodes, notes }) => {
      const shape = notes.view && pick(shapesOf(objectIndex, laserNodes), worldViewOf(notes.view), point);
      const object = shape && objectIndex.find(shape.serial);
      return object && new Outline(game, objectIndex, notes).label(object);
    });
  }

  /** Times the frames up to the one displayed, by playing them again. */
  profile(): Promise<Profile | undefined> {
    const last = this.session.timeline.position;
    const profiler = new Profiler(() => this.host.now());
    return this.profileReplay.send(async (copy, yieldPoint) => {
      // The first frame includes loading.
      for (let frame = Math.max(1, last - PROFILED_FRAMES); frame < last; frame++) {
        await copy.goTo(frame, { yieldPoint });
        (await copy.settle(yieldPoint)).world.pool.profilerHooks = profiler;
        await yieldPoint(frame, last);
      }
      await copy.goTo(last, { yieldPoint });
      return profiler.report(await copy.settle(yieldPoint));
    });
  }

  /** Gives the times of the frames played since the last call, and says whether to go on taking them. */
  profileLive(goesOn: boolean): Profile | undefined {
    const measured = this.live?.game.deref();
    const profile = measured && this.live?.profiler.report(measured);
    if (measured) measured.world.pool.profilerHooks = undefined;
    const game = goesOn ? this.session.timeline.furthest?.game : undefined;
    this.live = game && { game: new WeakRef(game), profiler: new Profiler(() => this.host.now()) };
    if (game) game.world.pool.profilerHooks = this.live?.profiler;
    return profile;
  }

  /** Any game that has come this far knows the names of the frame's classes. */
  private async withNames<Result>(use: (game: Game, frame: FrameObjects) => Result): Promise<Result> {
    const { timeline } = this.session;
    const frameRecord = timeline.peek(timeline.position);
    const game = timeline.furthest?.game;
    if (frameRecord && game && game.frame >= frameRecord.frame) return use(game, objectIndexOf(frameRecord));
    return this.session.look((settled) => use(settled, currentObjectIndex(settled)));
  }

  private async objectIndex(): Promise<FrameObjects> {
    const { timeline } = this.session;
    const frameRecord = timeline.peek(timeline.position);
    return frameRecord ? objectIndexOf(frameRecord) : this.session.look(currentObjectIndex);
  }
}

function objectIndexOf({ frame, bulk, objectIndexContext }: FrameRecord): FrameObjects {
  return {
    frame,
    objectIndex: new ObjectIndex(bulk.objects),
    laserNodes: bulk.laserNodes,
    notes: objectIndexContext,
  };
}

function currentObjectIndex(game: Game): FrameObjects {
  const { bytes, laserNodes, notes } = new ObjectIndexWriter().take(game);
  return {
    frame: game.frame,
    objectIndex: new ObjectIndex(bytes),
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
function pick(objects: Iterable<IndexedObject>, view: WorldView, point: Point): IndexedObject | undefined {
  const { left, top, right, bottom } = view.viewport;
  const world = toWorld(view, point);
  if (!world || point[0] < left || point[0] > right || point[1] < top || point[1] > bottom) return undefined;
  const slack = SLACK / Math.hypot(view.toPicture[0], view.toPicture[2]);

  let best: IndexedObject | undefined;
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

function isNearHitbox({ a, b, rot, rect }: IndexedObject, dx: number, dy: number, slack: number): boolean {
  const along = Math.abs(dx * Math.cos(rot) + dy * Math.sin(rot)) / (a + slack);
  const across = Math.abs(dy * Math.cos(rot) - dx * Math.sin(rot)) / (b + slack);
  return (rect ? Math.max(along, across) : Math.hypot(along, across)) <= 1;
}

/** The part of `Requests` that looks at objects. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- this is what defines the type
export function inspectionRequests(session: Inspected, inspection: Inspection) {
  return {
    setFocus: (focus: Focus) => inspection.setFocus(focus),
    predictPath: () => inspection.predictPath(),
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
