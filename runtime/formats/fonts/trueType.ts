import { type Box, NO_INK } from "./box";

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
