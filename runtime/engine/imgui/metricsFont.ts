// The real engine gives Dear ImGui Microsoft YaHei, which we cannot ship. So it gets a font that has the fallback
// font's metrics and no shapes. It then places every glyph as on any other computer, and the host paints them.

import { toBytes } from "../../files/bytes";
import { SYSTEM_LINE_METRICS, SYSTEM_TYPEFACE } from "../../formats/fonts/typeface";

const EM = 1000;
/** Room beside a glyph for the ink that passes its advance. */
const OVERHANG = 80;
const [SPACE, IDEOGRAPHS, LAST_CHARACTER] = [0x20, 0x2e80, 0xffff];

/** A TrueType file with one empty glyph for each width. */
export function createMetricsFont(): Uint8Array {
  const { ascender, descender } = SYSTEM_LINE_METRICS;
  const [top, bottom] = [ascender, descender].map((ems) => Math.round(ems * EM));
  // Glyph 0 is for a missing character, and glyph 1 for the space.
  const advances = [0, advanceOf(SPACE)];
  const ranges = [{ first: SPACE, last: SPACE, glyph: 1 }];
  for (let code = SPACE + 1; code <= IDEOGRAPHS; code++) {
    const advance = advanceOf(code);
    const glyph = advances.indexOf(advance, 2) + 1 || advances.push(advance);
    const range = ranges[ranges.length - 1];
    if (range.glyph === glyph - 1) range.last = code;
    else ranges.push({ first: code, last: code, glyph: glyph - 1 });
  }
  ranges[ranges.length - 1].last = LAST_CHARACTER;

  const boxes = advances.slice(2).map((advance) => [0, -OVERHANG, bottom, advance + OVERHANG, top, 0]);
  const groups = ranges.flatMap(({ first, last, glyph }) => [0, first, 0, last, 0, glyph]);
  return assemble({
    // One subtable, for Windows and all of Unicode, in the format that maps a range to one glyph.
    cmap: [0, 1, 3, 10, 0, 12, 13, 0, 0, 0, 0, 0, 0, ranges.length, ...groups],
    glyf: boxes.flat(),
    head: Object.assign(Array<number>(27).fill(0), { 9: EM }),
    hhea: Object.assign(Array<number>(18).fill(0), { 2: top, 3: bottom, 17: advances.length }),
    hmtx: advances.flatMap((advance) => [advance, -OVERHANG]),
    loca: [0, 0, 0, ...boxes.map((box, i) => (i + 1) * box.length)],
    maxp: [0, 0, advances.length],
  });
}

function advanceOf(code: number): number {
  return Math.round(SYSTEM_TYPEFACE.outline(String.fromCharCode(code)).advance * EM);
}

/** Each table is a list of 16-bit numbers. */
function assemble(tables: Record<string, number[]>): Uint8Array {
  const encode = (numbers: number[]): string =>
    numbers.map((number) => String.fromCharCode((number >> 8) & 255, number & 255)).join("");
  const entries = Object.entries(tables);
  let [directory, body] = [encode([1, 0, entries.length, 0, 0, 0]), ""];
  for (const [tag, numbers] of entries) {
    directory += tag + encode([0, 0, 0, 12 + 16 * entries.length + body.length, 0, 2 * numbers.length]);
    body += encode(numbers);
  }
  return toBytes(directory + body);
}
