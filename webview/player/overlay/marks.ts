import { GROUP_COLORS } from "../../../protocol/overlayLayers";
import { OUTLINES } from "../../../runtime/engine/collision/polygons";
import type { IndexedObject } from "../../../runtime/session/frames/objectIndex";
import type { FuturePaths } from "../../../runtime/session/inspector/future";
import type { Path } from "../../../runtime/session/inspector/paths";
import type { Point } from "../../../runtime/session/inspector/worldView";
import { addCircle, type Pen } from "./pen";

/** A velocity's arrow shows this many frames of travel, and a path has a dot at the same interval. */
const FRAMES_SHOWN = 10;
/** More marks than this would hide each other, and are drawn more simply. */
const CROWD = 4000;
/** What a hitbox of no size is drawn with, in world units. */
const POINT_RADIUS = 0.5;
const ARROW_HEAD = 4;
const MIN_RING = 6;
const SELECTED = "#ffffff";
const LIT = "#ffe14d";
const LIT_WIDTH = 1;
const PAST = "#dfe6f5";
const FUTURE = "#4de1ff";

// Each shape is drawn by itself: a canvas takes far longer over one path that has thousands.

export function drawHitboxes(pen: Pen, objects: readonly IndexedObject[]): void {
  const { context } = pen;
  const isCrowd = objects.length > CROWD;
  pen.inWorld(() => {
    context.lineWidth = 1.25 / pen.scale;
    eachByGroup(context, objects, (object) => {
      if (!object.colli || !(object.a > 0 || object.b > 0 || object.shape === "point")) return;
      traceHitbox(context, object);
      context.globalAlpha = isCrowd ? 0.8 : 0.4;
      context.fill();
      context.globalAlpha = 1;
      if (!isCrowd) context.stroke();
    });
  });
}

export function drawVelocities(pen: Pen, objects: readonly IndexedObject[]): void {
  const { context } = pen;
  const barbs = objects.length > CROWD ? [] : [-0.5, 0.5];
  context.lineWidth = 1.25;
  eachByGroup(context, objects, ({ x, y, vx, vy }) => {
    if (vx === 0 && vy === 0) return;
    const [from, to] = [pen.place(x, y), pen.place(x + vx * FRAMES_SHOWN, y + vy * FRAMES_SHOWN)];
    const back = Math.atan2(from[1] - to[1], from[0] - to[0]);
    context.beginPath();
    context.moveTo(...from);
    context.lineTo(...to);
    for (const turn of barbs) {
      context.moveTo(...to);
      context.lineTo(to[0] + ARROW_HEAD * Math.cos(back + turn), to[1] + ARROW_HEAD * Math.sin(back + turn));
    }
    context.stroke();
  });
}

/** One outline round all their sprites, which covers none of them. It erases, so it must be drawn first. */
export function drawLit(pen: Pen, objects: readonly IndexedObject[]): void {
  const { context } = pen;
  const fillAll = (margin: number): void => {
    for (const object of objects) {
      const [x, y] = pen.place(object.x, object.y);
      const radius = Math.max(MIN_RING, pen.scale * Math.max(object.reach, object.a, object.b)) + margin;
      if (objects.length > CROWD) {
        context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
        continue;
      }
      context.beginPath();
      context.arc(x, y, radius, 0, 2 * Math.PI);
      context.fill();
    }
  };
  context.fillStyle = LIT;
  fillAll(LIT_WIDTH);
  context.globalCompositeOperation = "destination-out";
  fillAll(0);
  context.globalCompositeOperation = "source-over";
}

export function drawPath(pen: Pen, { past, future }: Path): void {
  drawTrack(pen, past, PAST, []);
  drawTrack(pen, future, FUTURE, [4, 3]);
}

/** The more there are, the fainter each is, so that the gaps between them still show. */
export function drawFuture(pen: Pen, paths: FuturePaths): void {
  const { context } = pen;
  context.strokeStyle = FUTURE;
  context.lineWidth = 1;
  context.globalAlpha = Math.max(0.25, Math.min(0.8, 60 / Math.sqrt(paths.length)));
  context.beginPath();
  for (let at = 0; at < paths.length; at += 2) {
    if (Number.isNaN(paths[at])) {
      context.stroke();
      context.beginPath();
    } else context.lineTo(...pen.place(paths[at], paths[at + 1]));
  }
  context.globalAlpha = 1;
}

export function drawHover(pen: Pen, object: IndexedObject): void {
  const path = new Path2D();
  addCircle(path, pen.place(object.x, object.y), ringOf(pen, object) + 2);
  pen.stroke(path, SELECTED, 1.25);
}

/** Its hitboxes, of which a laser has several, and four corners round it. */
export function drawSelection(pen: Pen, object: IndexedObject, shapes: readonly IndexedObject[]): void {
  drawHitboxes(pen, shapes);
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

function traceHitbox(
  context: CanvasRenderingContext2D,
  { x, y, a, b, rot, rect, shape }: IndexedObject,
): void {
  context.beginPath();
  if (shape === "point") return context.arc(x, y, POINT_RADIUS, 0, 2 * Math.PI);
  const polygon = rect ? "obb" : shape === "diamond" || shape === "triangle" ? shape : undefined;
  if (!polygon) return context.ellipse(x, y, Math.abs(a), Math.abs(b), a === b ? 0 : rot, 0, 2 * Math.PI);
  const [cos, sin] = [Math.cos(rot), Math.sin(rot)];
  for (const [along, across] of OUTLINES[polygon])
    context.lineTo(x + along * a * cos - across * b * sin, y + along * a * sin + across * b * cos);
  context.closePath();
}

/** Draws each object with the colour of its group in force. */
function eachByGroup(
  context: CanvasRenderingContext2D,
  objects: readonly IndexedObject[],
  draw: (object: IndexedObject) => void,
): void {
  let group: number | undefined;
  for (const object of objects) {
    if (object.group !== group)
      context.fillStyle = context.strokeStyle = GROUP_COLORS[(group = object.group)];
    draw(object);
  }
}

/** In pixels. A sprite has a clear margin, so its hitbox is the better measure where it has one. */
function ringOf({ scale }: Pen, { a, b, reach }: IndexedObject): number {
  const hitbox = Math.max(a, b);
  return Math.max(MIN_RING, scale * (hitbox > 0 ? hitbox + Math.min(4, reach / 2) : reach / 2));
}
