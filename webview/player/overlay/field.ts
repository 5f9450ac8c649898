import type { OverlayData } from "../../../runtime/session/inspector/overlayData";
import { toWorld, type WorldView } from "../../../runtime/session/inspector/worldView";
import type { Pen } from "./pen";

const MIN_GRID_PIXELS = 48;
const MAX_GRID_LINES = 200;
const LABEL = "#e8ecf5";
const BOUNDS = "#e08a1e";

/** @param field where the view lies on the canvas */
export function drawGrid(pen: Pen, view: WorldView, field: DOMRect): void {
  const { left, top, right, bottom } = view.viewport;
  const [from, to] = [toWorld(view, [left, bottom]), toWorld(view, [right, top])];
  if (!from || !to) return;
  const { context } = pen;
  const step = roundStep(MIN_GRID_PIXELS / pen.scale);
  const line = (value: number, x: number, y: number, width: number, height: number): void => {
    context.fillStyle = value === 0 ? "#fff8" : "#ffffff2b";
    context.fillRect(Math.round(x), Math.round(y), width, height);
  };
  for (const x of multiplesBetween(from[0], to[0], step)) {
    const [at] = pen.place(x, 0);
    line(x, at, field.top, 1, field.height);
    if (at < field.right - 24 && at > field.left + 24)
      pen.write(String(x), [at + 4, field.bottom - 4], LABEL);
  }
  for (const y of multiplesBetween(from[1], to[1], step)) {
    const [, at] = pen.place(0, y);
    line(y, field.left, at, field.width, 1);
    if (at > field.top + 12) pen.write(String(y), [field.left + 4, at - 3], LABEL);
  }
}

/** Past these, an object with `bound` is deleted. */
export function drawBounds(pen: Pen, { left, right, bottom, top }: OverlayData["bounds"]): void {
  const path = new Path2D();
  const [from, to] = [pen.place(left, top), pen.place(right, bottom)];
  path.rect(...from, to[0] - from[0], to[1] - from[1]);
  pen.outline(path, BOUNDS, 1.5, [6, 4]);
}

/** The next 1, 2 or 5 times a power of ten. */
function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

function multiplesBetween(a: number, b: number, step: number): number[] {
  const first = Math.ceil(Math.min(a, b) / step);
  const length = Math.min(Math.floor(Math.max(a, b) / step) - first + 1, MAX_GRID_LINES);
  return Array.from({ length }, (_, i) => Number(((first + i) * step).toPrecision(12)));
}
