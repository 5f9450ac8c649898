/** Gives 0, the sign for a missing glyph, for a character that the face lacks. */
type GlyphOf = (codePoint: number) => number;

/** Pairs of platform and encoding, best first: all of Unicode, its first plane, and symbols. */
const ENCODINGS = ["3,10", "0,4", "0,6", "3,1", "0,3", "0,2", "0,1", "0,0", "3,0"];

const FORMATS: Partial<Record<number, (map: DataView, codePoint: number) => number>> = {
  4: inSegments,
  6(map, code) {
    const index = code - map.getUint16(6);
    return index >= 0 && index < map.getUint16(8) ? map.getUint16(10 + 2 * index) : 0;
  },
  12: (map, code) => inGroups(map, code, 1),
  13: (map, code) => inGroups(map, code, 0),
};

/** Of a `cmap` table. Nothing is read until it is asked for, so the counts that a file claims cost nothing. */
export function readCharacterMap(cmap: DataView): GlyphOf {
  const records = Array.from({ length: cmap.getUint16(2) }, (_, i) => 4 + 8 * i);
  const offsets = new Map(
    records.map((at) => [`${cmap.getUint16(at)},${cmap.getUint16(at + 2)}`, cmap.getUint32(at + 4)]),
  );
  for (const offset of ENCODINGS.flatMap((encoding) => offsets.get(encoding) ?? [])) {
    const map = new DataView(cmap.buffer, cmap.byteOffset + offset, cmap.byteLength - offset);
    const lookUp = FORMATS[map.getUint16(0)];
    if (lookUp) return (codePoint) => lookUp(map, codePoint);
  }
  return () => 0;
}

function inSegments(map: DataView, code: number): number {
  const count = map.getUint16(6) >> 1;
  const segment = firstToReach(code, count, (i) => map.getUint16(14 + 2 * i));
  if (segment === count) return 0;
  const [startAt, deltaAt, offsetAt] = [1, 2, 3].map((column) => 16 + 2 * (column * count + segment));
  const [start, delta, offset] = [startAt, deltaAt, offsetAt].map((at) => map.getUint16(at));
  if (code < start || offset === 0xffff) return 0;
  if (offset === 0) return (code + delta) & 0xffff;
  const glyph = map.getUint16(offsetAt + offset + 2 * (code - start));
  return glyph && (glyph + delta) & 0xffff;
}

/** @param step from the glyph of one character in a group to that of the next */
function inGroups(map: DataView, code: number, step: number): number {
  const count = map.getUint32(12);
  const group = firstToReach(code, count, (i) => map.getUint32(20 + 12 * i));
  if (group === count) return 0;
  const start = map.getUint32(16 + 12 * group);
  return code < start ? 0 : map.getUint32(24 + 12 * group) + step * (code - start);
}

/** The first of some sorted ranges to end at or after `code`, or else their count. */
function firstToReach(code: number, count: number, endOf: (index: number) => number): number {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (endOf(middle) < code) low = middle + 1;
    else high = middle;
  }
  return low;
}
