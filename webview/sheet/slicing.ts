// What a drag on the sheet does to a call's numbers. Lengths are in the texture's pixels.

import type { Slices } from "../../protocol/tuning";
import type { ImageSize } from "../../runtime/files/projectFiles";
import { SPRITE_FIELDS, type SpriteField } from "../../runtime/project/tuning/calls";

export type Values = Record<SpriteField, number>;

/** The whole grid, a side or corner of its first cell, its far corner, or one axis of the hitbox. */
export type Grip = "all" | "n" | "ne" | "e" | "se" | "s" | "sw" | "w" | "nw" | "grid" | "a" | "b";

/** Hitboxes are small, so games give them in half pixels. */
const HITBOX_STEP = 0.5;

/** What is drawn: each number as the call has it, or else what would cover the texture. */
export function valuesOf({ fields }: Slices, texture: ImageSize, changes: Partial<Values> = {}): Values {
  const given = (field: SpriteField): number | undefined => changes[field] ?? fields[field]?.value;
  const count = (field: SpriteField): number => Math.max(1, Math.floor(given(field) ?? 1));
  const [x, y, columns, rows] = [given("x") ?? 0, given("y") ?? 0, count("columns"), count("rows")];
  return {
    x,
    y,
    width: given("width") ?? (texture.width - x) / columns,
    height: given("height") ?? (texture.height - y) / rows,
    columns,
    rows,
    a: given("a") ?? 0,
    b: given("b") ?? 0,
  };
}

/** Only the numbers that change, and that the call lets change. */
export function dragged(slices: Slices, from: Values, grip: Grip, dx: number, dy: number): Partial<Values> {
  const isFree = (field: SpriteField): boolean => slices.fields[field]?.isEditable === true;
  const to = { ...from };
  const axes = [
    { by: dx, start: "x", size: "width", count: "columns", half: "a", near: "w", far: "e" },
    { by: dy, start: "y", size: "height", count: "rows", half: "b", near: "n", far: "s" },
  ] as const;
  for (const { by, start, size, count, half, near, far } of axes) {
    const pixels = Math.round(by);
    if (grip === "all") to[start] += pixels;
    else if (grip === "grid") to[count] = Math.max(1, from[count] + Math.round(by / (from[size] || 1)));
    else if (grip === half) to[half] = Math.max(0, from[half] + Math.round(by / HITBOX_STEP) * HITBOX_STEP);
    else if (grip.includes(far)) to[size] = Math.max(1, from[size] + pixels);
    else if (grip.includes(near) && isFree(start) && isFree(size)) {
      to[size] = Math.max(1, from[size] - pixels);
      to[start] += from[size] - to[size];
    }
  }
  // The right handle keeps a circle or a square as it is, and the lower one stretches it.
  if (grip === "a" && from.a === from.b && isFree("a")) to.b = to.a;
  const changed = SPRITE_FIELDS.filter((field) => isFree(field) && to[field] !== from[field]);
  return Object.fromEntries(changed.map((field) => [field, to[field]]));
}

export function canDrag(slices: Slices, from: Values, grip: Grip): boolean {
  const far = 2 * (Math.abs(from.width) + Math.abs(from.height));
  return [far, -far].some((by) => Object.keys(dragged(slices, from, grip, by, by)).length > 0);
}
