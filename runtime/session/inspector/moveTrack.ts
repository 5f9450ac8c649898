import type { Game } from "../../engine/game";
import type { GameObject } from "../../engine/objects/gameObject";
import { LineMap } from "../../lua/syntax/lineMap";
import type { FrameRange, Scanner, Timeline } from "../timeline/timeline";
import { tasksOf } from "./tasks";
import type { Point } from "./worldView";

/** Without a loop, a move is looked for this far around the frame displayed. */
const FRAMES_BEFORE = 120;
const FRAMES_AFTER = 240;
/** The longest move that is followed, and how long after its function starts it may come. */
const MAX_FRAMES = 600;

/** Where the call of a move, such as `task.MoveTo`, stands. */
export interface MoveSite {
  file: string;
  firstLine: number;
  lastLine: number;
}

/**
 * Where an object is when it starts a move, and after each frame of it. The move is the one that is under way or comes
 * next, or else an earlier one. Absent if none is found.
 */
export async function findMoveTrack(session: Scanner, site: MoveSite): Promise<Point[] | undefined> {
  const { position, loop } = session.timeline;
  const entered = firstEntryOf(session.timeline, site);
  const near = loop ?? { from: position - FRAMES_BEFORE, to: position + FRAMES_AFTER };
  const from = Math.max(near.from, Math.min(entered, position)) - 1;
  const steps =
    (await follow(session, site, { from, to: near.to })) ??
    (entered <= from
      ? await follow(session, site, { from: entered - 1, to: entered + MAX_FRAMES })
      : undefined);
  if (!steps) return undefined;
  // The first step is taken in the frame of the call, where the object may also be made or placed. Every easing is
  // quadratic at first, so three steps tell where a straight move began.
  const startOf = (axis: number): number => 3 * steps[0][axis] - 3 * steps[1][axis] + steps[2][axis];
  return [[startOf(0), startOf(1)], ...steps];
}

/** When the function around the call first ran, which is the first frame that a change to the call would affect. */
function firstEntryOf({ script }: Timeline, { file, firstLine }: MoveSite): number {
  const source = script?.sources.get(file);
  if (!script || source === undefined) return Infinity;
  const start = new LineMap(source).startOf(firstLine);
  return script.compareChunk(file, source.slice(0, start) + source.slice(start).replace("MoveTo", "Change"));
}

/** Gives at least three steps of a move that starts within the range. */
async function follow(session: Scanner, site: MoveSite, range: FrameRange): Promise<Point[] | undefined> {
  const { position } = session.timeline;
  const from = Math.max(1, range.from);
  let found: Point[] | undefined;
  let current: { object: number; steps: Point[] } | undefined;
  let before: number[] | undefined = from > range.from ? [] : undefined;
  let lastSeen = 0;
  let isSettled = false;
  const visit = (game: Game): void => {
    if (game.frame <= lastSeen) return;
    lastSeen = game.frame;
    const movers = moversOf(game, site);
    if (current && !movers.some(({ serial }) => serial === current?.object)) {
      isSettled = found === current.steps && game.frame > position;
      current = undefined;
    }
    const mover = movers.find(({ serial }) =>
      current ? serial === current.object : before?.includes(serial) === false,
    );
    before = movers.map(({ serial }) => serial);
    if (!mover || isSettled) return;
    current ??= { object: mover.serial, steps: [] };
    if (current.steps.push([mover.x, mover.y]) === 3) found = current.steps;
  };
  const isDone = (): boolean => isSettled || (!current && lastSeen >= range.to);
  await session.scan({ from, to: range.to + MAX_FRAMES, visit, isDone });
  return found;
}

function moversOf(game: Game, { file, firstLine, lastLine }: MoveSite): GameObject[] {
  const movers = [];
  for (let object = game.world.pool.all.first; object; object = object.next) {
    const isMoving =
      object.table?.get("task") !== undefined &&
      tasksOf(game, object.table).some(({ stack }) =>
        stack.some(
          (level) => level.file === file && firstLine <= (level.line ?? 0) && (level.line ?? 0) <= lastLine,
        ),
      );
    if (isMoving) movers.push(object);
  }
  return movers;
}
