import type { Game } from "../../engine/game";
import { ScriptError } from "../../lua/errors";
import { isTruthy } from "../../lua/values/values";
import type { Grid } from "../frames/hazards";
import type { Branch } from "./branch";
import { DOWN, holding, LEFT, mayChange, RIGHT, SHOOT, SLOW, UP, upTo } from "./route";

/** THlib's slow motion runs one frame in four. */
const FRAMES_PER_PROBE = 4;
/** How far from the player a field is believed to reach, if the game sets it no limit. */
const MAX_REACH = 1024;
const FRAMES_PER_TAP = 30;
const OPPOSITES = [
  [RIGHT, LEFT],
  [UP, DOWN],
  [RIGHT | UP, LEFT | DOWN],
  [LEFT | UP, RIGHT | DOWN],
];

export interface Vector {
  x: number;
  y: number;
}

export type Area = Record<"left" | "right" | "bottom" | "top", number>;

/** How the keys move the player. */
export interface Movement {
  /** By set of keys, for each of `MOVES`. */
  velocities: Vector[];
  /** Where the player's centre can be. */
  area: Area;
}

export const STILL: Vector = { x: 0, y: 0 };

export function isLocked({ monitor: { player, idleFrames } }: Game): boolean {
  return !player || idleFrames > 0 || ["lock", "time_stop"].some((name) => isTruthy(player.table?.get(name)));
}

/**
 * Plays on until the keys move the player, and leaves the branch there. It taps the shoot key meanwhile, which gets
 * past a title screen. Absent if the span ends first, or the player is hit.
 */
export async function waitForControl(branch: Branch, maxKeyChanges: number): Promise<Movement | undefined> {
  const { game } = branch;
  for (let frame = game.frame, wait = 1; ; frame += wait, wait = Math.min(2 * wait, FRAMES_PER_TAP)) {
    const { movement, hasEnded } = await branch.withFiles(async () => {
      await branch.goTo(frame);
      const movement = await measureMovement(branch);
      await branch.goTo(frame);
      if (movement || branch.isOver) return { movement, hasEnded: true };
      const route = upTo(branch.route, frame);
      if (wait === FRAMES_PER_TAP && mayChange(route, frame + 1, maxKeyChanges))
        branch.route = holding(route, frame + 1, route.keys ^ SHOOT);
      do await branch.follow();
      while (game.frame < frame + wait && !branch.isOver && !game.monitor.wasHit);
      return { movement, hasEnded: branch.isOver || game.monitor.wasHit };
    });
    if (hasEnded) return movement;
  }
}

/** Tries the keys, which takes the branch off its route. Absent if they do not move the player. */
export async function measureMovement(branch: Branch): Promise<Movement | undefined> {
  const { game } = branch;
  const { player } = game.monitor;
  if (!player || isLocked(game)) return undefined;
  const { x, y } = player;
  const { left, right, bottom, top } = game.world.pool.bounds;
  try {
    // The bounds lie outside the field, so the game puts the player back at its own limit.
    const lowest = { x: Math.max(left, x - MAX_REACH), y: Math.max(bottom, y - MAX_REACH) };
    const highest = { x: Math.min(right, x + MAX_REACH), y: Math.min(top, y + MAX_REACH) };
    const low = await limitFrom(branch, lowest, LEFT | DOWN);
    const high = await limitFrom(branch, highest, RIGHT | UP);
    const centre = { x: (low.x + high.x) / 2, y: (low.y + high.y) / 2 };
    const drift = await velocityFrom(branch, centre, 0);
    const velocities = [STILL];
    for (const speed of [0, SLOW]) {
      for (const [keys, opposite] of OPPOSITES) {
        const velocity = minus(await velocityFrom(branch, centre, keys | speed), drift);
        if (isStill(velocity)) return undefined;
        velocities[keys | speed] = velocity;
        velocities[opposite | speed] = minus(STILL, velocity);
      }
    }
    const area = {
      left: Math.min(low.x, high.x),
      right: Math.max(low.x, high.x),
      bottom: Math.min(low.y, high.y),
      top: Math.max(low.y, high.y),
    };
    return { velocities, area };
  } catch (error) {
    // No real route puts the player in these places, so it is not the game's fault.
    if (error instanceof ScriptError) return undefined;
    throw error;
  }
}

async function limitFrom(branch: Branch, start: Vector, keys: number): Promise<Vector> {
  return (await probe(branch, start, keys)).find((each) => !isStill(minus(each, start))) ?? start;
}

/** That of the last frame in which the player moved, since a key may take effect late. */
async function velocityFrom(branch: Branch, start: Vector, keys: number): Promise<Vector> {
  const path = [start, ...(await probe(branch, start, keys))];
  const steps = path.slice(1).map((position, i) => minus(position, path[i]));
  return steps.findLast((step) => !isStill(step)) ?? STILL;
}

async function probe(branch: Branch, start: Vector, keys: number): Promise<Vector[]> {
  const { monitor } = branch.game;
  const path: Vector[] = [];
  if (monitor.player) branch.place(monitor.player, start.x, start.y);
  for (let i = 0; i < FRAMES_PER_PROBE; i++) {
    await branch.stepUnharmed(keys);
    const position = positionOf(branch.game);
    if (position) path.push(position);
  }
  return path;
}

export function positionOf({ monitor: { player } }: Game): Vector | undefined {
  return player && Number.isFinite(player.x + player.y) ? { x: player.x, y: player.y } : undefined;
}

export function minus(p: Vector, q: Vector): Vector {
  return { x: p.x - q.x, y: p.y - q.y };
}

/** Some engines keep positions in single precision. */
export function isStill({ x, y }: Vector): boolean {
  return Math.abs(x) + Math.abs(y) < 1e-3;
}

export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value;
}

/** Its last row and column have the area's top and right edges. */
export function gridOver({ left, right, bottom, top }: Area, cellSize: number): Grid {
  const count = (size: number): number => Math.floor(size / cellSize) + 1;
  return { left, bottom, cellSize, columns: count(right - left), rows: count(top - bottom) };
}
