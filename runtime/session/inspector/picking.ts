import type { Sighting } from "../frames/census";
import { type Point, toWorld, type WorldView } from "./worldView";

/** How far the pointer may miss, as a share of the picture's width. */
const SLACK = 0.012;

/**
 * The object under a point of the picture. Where several are, the nearest centre wins, so a bullet can be
 * picked from in front of a boss; an object with neither picture nor hitbox comes last.
 */
export function pick(objects: Iterable<Sighting>, view: WorldView, point: Point): Sighting | undefined {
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
