import { OUTLINES } from "../../runtime/engine/collision/polygons";
import type { Census, Sighting } from "../../runtime/debug/inspection/census";
import type { Path } from "../../runtime/debug/inspection/paths";
import type { Point } from "../../runtime/debug/inspection/worldView";
import { GROUP_COLORS } from "./layers";
import { addCircle, type Pen } from "./pen";

/** A velocity's arrow shows this many frames of travel, and a path has a dot at the same interval. */
const FRAMES_SHOWN = 10;
const ARROW_HEAD = 4;
const MIN_RING = 6;
const SELECTED = "#ffffff";
const LIT = "#ffe14d";
const PAST = "#dfe6f5";
const FUTURE = "#4de1ff";

export function drawHitboxes(pen: Pen, objects: Iterable<Sighting>): void {
  for (const [color, world] of byGroup(objects, addHitbox)) {
    const path = pen.placed(world);
    pen.context.fillStyle = `${color}66`;
    pen.context.fill(path);
    // A dark edge would swallow a hitbox of two or three pixels.
    pen.outline(path, color, 1.25);
  }
}

export function drawVelocities(pen: Pen, census: Census): void {
  const addArrow = (path: Path2D, { x, y, vx, vy }: Sighting): void => {
    if (vx === 0 && vy === 0) return;
    const [from, to] = [pen.place(x, y), pen.place(x + vx * FRAMES_SHOWN, y + vy * FRAMES_SHOWN)];
    const back = Math.atan2(from[1] - to[1], from[0] - to[0]);
    path.moveTo(...from);
    path.lineTo(...to);
    for (const angle of [back - 0.5, back + 0.5]) {
      path.moveTo(...to);
      path.lineTo(to[0] + ARROW_HEAD * Math.cos(angle), to[1] + ARROW_HEAD * Math.sin(angle));
    }
  };
  for (const [color, path] of byGroup(census, addArrow)) pen.stroke(path, color, 1);
}

export function drawLit(pen: Pen, objects: readonly Sighting[]): void {
  const path = new Path2D();
  for (const object of objects) addCircle(path, pen.place(object.x, object.y), ringOf(pen, object));
  pen.stroke(path, LIT, 1.25);
}

export function drawPath(pen: Pen, { past, future }: Path): void {
  drawTrack(pen, past, PAST, []);
  drawTrack(pen, future, FUTURE, [4, 3]);
}

export function drawHover(pen: Pen, object: Sighting): void {
  const path = new Path2D();
  addCircle(path, pen.place(object.x, object.y), ringOf(pen, object) + 2);
  pen.stroke(path, SELECTED, 1.25);
}

/** Its hitbox, within four corners. */
export function drawSelection(pen: Pen, object: Sighting): void {
  drawHitboxes(pen, [object]);
  const [x, y] = pen.place(object.x, object.y);
  const size = ringOf(pen, object) + 4;
  const arm = Math.min(size / 2, 8);
  const path = new Path2D();
  for (const across of [-1, 1]) {
    for (const down of [-1, 1]) {
      path.moveTo(x + across * (size - arm), y + down * size);
      path.lineTo(x + across * size, y + down * size);
      path.lineTo(x + across * size, y + down * (size - arm));
    }
  }
  pen.stroke(path, SELECTED, 2);
}

function drawTrack(pen: Pen, points: readonly Point[], color: string, dashes: number[]): void {
  const [line, dots] = [new Path2D(), new Path2D()];
  points.forEach((point, frames) => {
    line.lineTo(...pen.place(...point));
    if (frames > 0 && frames % FRAMES_SHOWN === 0) addCircle(dots, pen.place(...point), 1);
  });
  pen.stroke(line, color, 1.25, dashes);
  pen.stroke(dots, color, 2);
}

/** What a hitbox of no size is drawn with, in world units. */
const POINT_RADIUS = 0.5;

function addHitbox(path: Path2D, { x, y, a, b, rot, rect, shape, colli }: Sighting): void {
  if (colli && shape === "point") addCircle(path, [x, y], POINT_RADIUS);
  if (!colli || !(a > 0 || b > 0)) return;
  const [cos, sin] = [Math.cos(rot), Math.sin(rot)];
  const corner = (along: number, across: number): Point => [
    x + along * cos - across * sin,
    y + along * sin + across * cos,
  ];
  const polygon = rect ? "obb" : shape === "diamond" || shape === "triangle" ? shape : undefined;
  if (polygon) {
    const corners = OUTLINES[polygon].map(([along, across]) => corner(along * a, across * b));
    path.moveTo(...corners[corners.length - 1]);
    for (const point of corners) path.lineTo(...point);
  } else {
    path.moveTo(...corner(Math.abs(a), 0));
    path.ellipse(x, y, Math.abs(a), Math.abs(b), rot, 0, 2 * Math.PI);
  }
}

/** One path for each group that has objects, with its colour. */
function byGroup(
  objects: Iterable<Sighting>,
  add: (path: Path2D, object: Sighting) => void,
): [string, Path2D][] {
  const paths: Path2D[] = [];
  for (const object of objects) add((paths[object.group] ??= new Path2D()), object);
  return paths.flatMap((path, group): [string, Path2D][] => [[GROUP_COLORS[group], path]]);
}

/** In pixels. A sprite has a clear margin, so its hitbox is the better measure where it has one. */
function ringOf({ scale }: Pen, { a, b, reach }: Sighting): number {
  const hitbox = Math.max(a, b);
  return Math.max(MIN_RING, scale * (hitbox > 0 ? hitbox + Math.min(4, reach / 2) : reach / 2));
}
