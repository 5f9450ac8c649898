/** Around the points of an outline, control points included, as FreeType sizes a glyph's picture. */
export type Box = readonly [left: number, bottom: number, right: number, top: number];

export const NO_INK: Box = [0, 0, 0, 0];

export function around(a: Box, b: Box): Box {
  return [Math.min(a[0], b[0]), Math.min(a[1], b[1]), Math.max(a[2], b[2]), Math.max(a[3], b[3])];
}
