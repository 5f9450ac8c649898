import { t } from "../../../l10n";
import type { Game } from "../../engine/game";
import type { StackEntry } from "../../lua/errors";
import type { AssetSet } from "../frames/assetSet";
import type { FrameRecord } from "../frames/frameRecord";
import { shapesOf } from "../frames/laserNodes";
import { type IndexedObject, ObjectIndex, ObjectIndexWriter } from "../frames/objectIndex";
import type { Scanner } from "../timeline/timeline";
import { Future } from "./future";
import { findMoveTrack, type MoveSite } from "./moveTrack";
import { reportOn } from "./objectReport";
import { type ObjectLabel, Outline, type OutlineQuery } from "./outline";
import { composeOverlay, type Focus, type FrameObjects, type OverlayData } from "./overlayData";
import { Paths } from "./paths";
import { type Profile, Profiler } from "./profiler";
import { listResources, sourceOf } from "./resourceList";
import { type Point, toWorld, type WorldView, worldViewOf } from "./worldView";

const PROFILED_FRAMES = 60;

interface Inspected extends Scanner {
  look<Result>(view: (game: Game) => Result): Promise<Result>;
}

/** Answers questions about the objects of the frame displayed, from the history wherever it can. */
export class Inspection {
  /** Those of the frame displayed. */
  assets: AssetSet = new Map();
  private focus: Focus = { isAlwaysShown: false, showsPath: false };
  private readonly paths: Paths;
  private readonly future: Future;
  private lastOutline: { context: object; revision: number; outline: Outline } | undefined;
  private liveProfiler: Profiler | undefined;

  constructor(
    private readonly session: Inspected,
    private readonly now: () => number,
  ) {
    this.paths = new Paths(session);
    this.future = new Future(session);
  }

  /** Takes note of a frame that is being shown, and gives what to draw over it. */
  show(frameRecord: FrameRecord): OverlayData | undefined {
    this.assets = frameRecord.assets;
    return composeOverlay(objectIndexOf(frameRecord), this.focus, this.paths, this.future);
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
    return composeOverlay(await this.objectIndex(), this.focus, this.paths, this.future);
  }

  /** The same, once the future of the selection has been played. */
  async predictPath(): Promise<OverlayData | undefined> {
    const { selection, showsPath } = this.focus;
    const { frame, objectIndex } = await this.objectIndex();
    if (selection !== undefined && showsPath)
      await this.paths.predictPath(selection, frame, objectIndex.copy());
    return this.setFocus(this.focus);
  }

  /** The same, once the next second of every bullet has been played. */
  async predictFuture(): Promise<OverlayData | undefined> {
    if (this.focus.showsFuture) await this.future.predict();
    return this.setFocus(this.focus);
  }

  outline<Result>(use: (outline: Outline) => Result): Promise<Result> {
    return this.withNames((game, { objectIndex, context }) => {
      const { revision } = this.session.timeline;
      if (this.lastOutline?.context !== context || this.lastOutline.revision !== revision)
        this.lastOutline = { context, revision, outline: new Outline(game, objectIndex.copy(), context) };
      return use(this.lastOutline.outline);
    });
  }

  /** @param point in the picture, from 0 to 1 */
  pick(point: Point): Promise<ObjectLabel | undefined> {
    return this.withNames((game, { objectIndex, laserNodes, context }) => {
      const shape = context.view && pick(shapesOf(objectIndex, laserNodes), worldViewOf(context.view), point);
      const object = shape && objectIndex.find(shape.serial);
      return object && new Outline(game, objectIndex, context).label(object);
    });
  }

  /** Unlike a report on the object, it needs no replay. */
  async spawnStack(serial: number): Promise<readonly StackEntry[]> {
    const { objectIndex, context } = await this.objectIndex();
    return context.traces[objectIndex.find(serial)?.trace ?? -1] ?? [];
  }

  /** Times the frames up to the one displayed, by playing them again. */
  async profile(): Promise<Profile | undefined> {
    const to = this.session.timeline.position;
    const profiler = new Profiler(this.now);
    let profile: Profile | undefined;
    const visit = (game: Game): void => {
      if (game.frame === to) profile = profiler.report(game);
    };
    // The first frame includes loading.
    const from = Math.max(1, to - PROFILED_FRAMES);
    if (from < to && !(await this.session.scan({ from, to, profiler, visit })))
      throw new Error(t`Frames can be timed between frames, but not at a breakpoint.`);
    return profile;
  }

  /** Gives the times of the frames played since the last call, and says whether to go on taking them. */
  profileLive(goesOn: boolean): Profile | undefined {
    const { timeline } = this.session;
    const game = timeline.live?.game;
    const profile = game && this.liveProfiler?.report(game);
    timeline.profiler = this.liveProfiler = goesOn ? new Profiler(this.now) : undefined;
    return profile;
  }

  /** At this frame or any later one, the game knows the names of the frame's classes. */
  private async withNames<Result>(use: (game: Game, frame: FrameObjects) => Result): Promise<Result> {
    const { timeline } = this.session;
    const frameRecord = timeline.peek(timeline.position);
    const game = timeline.live?.game;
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
    context: objectIndexContext,
  };
}

function currentObjectIndex(game: Game): FrameObjects {
  const { bytes, laserNodes, context } = new ObjectIndexWriter().take(game);
  return { frame: game.frame, objectIndex: new ObjectIndex(bytes), laserNodes, context };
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
    predictFuture: () => inspection.predictFuture(),
    findMoveTrack: (site: MoveSite) => findMoveTrack(session, site),
    spawnStack: (serial: number) => inspection.spawnStack(serial),
    pick: (point: Point) => inspection.pick(point),
    neighbour: (serial: number | null, by: number) =>
      inspection.outline((outline) => outline.neighbour(serial ?? undefined, by)),

    branches: (query: OutlineQuery) => inspection.outline((outline) => outline.branches(query)),
    objectsOfBranch: (query: OutlineQuery, branch: string, start: number, count: number) =>
      inspection.outline((outline) => outline.objects(query, branch, start, count)),
    locateObject: (query: OutlineQuery, serial: number) =>
      inspection.outline((outline) => outline.locate(query, serial)),

    inspect: (serial: number, openPaths: string[]) =>
      session.look((game) => {
        // At a later reload the game may be at another frame.
        session.timeline.edits.noteSelection(game);
        return { frame: game.frame, object: reportOn(game, serial, openPaths) };
      }),
    listResources: () => session.look((game) => listResources(game, inspection.assets)),
    assetSource: (id: number) => sourceOf(inspection.assets, id),
    profile: () => inspection.profile(),
    profileLive: (goesOn: boolean) => inspection.profileLive(goesOn),
  };
}
