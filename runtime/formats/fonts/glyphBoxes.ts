/** Around the points of an outline, control points included, as FreeType sizes a glyph's picture. */
export type Box = readonly [left: number, bottom: number, right: number, top: number];

export const NO_INK: Box = [0, 0, 0, 0];

export function around(a: Box, b: Box): Box {
  return [Math.min(a[0], b[0]), Math.min(a[1], b[1]), Math.max(a[2], b[2]), Math.max(a[3], b[3])];
}

/** A TrueType glyph begins with its box, so its outline need not be read. */
export function trueTypeBoxes(tables: Record<"head" | "loca" | "glyf", DataView>): (glyph: number) => Box {
  const { head, loca, glyf } = tables;
  const hasLongOffsets = head.getInt16(50) !== 0;
  const startOf = (glyph: number): number =>
    hasLongOffsets ? loca.getUint32(4 * glyph) : 2 * loca.getUint16(2 * glyph);
  return (glyph) => {
    const start = startOf(glyph);
    if (startOf(glyph + 1) === start) return NO_INK;
    const field = (index: number): number => glyf.getInt16(start + 2 * index);
    return field(0) === 0 ? NO_INK : [field(1), field(2), field(3), field(4)];
  };
}
