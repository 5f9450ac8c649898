import { boxOfCharstring } from "./charstring";
import { Cursor, type Dictionary, type Index, readDictionary, readIndex } from "./compactData";
import type { Box } from "./sfnt";

/** The keys of dictionaries. */
const [CHARSTRINGS, PRIVATE, SUBROUTINES, VARIATION, VARIATION_STORE] = [17, 18, 19, 22, 24];
const [CHARSET, SUBFONTS, SUBFONT_CHOICES] = [15, 1236, 1237];

/** The codes of Adobe's Standard Encoding, as ranges. In order, they have the standard names 1 to 149. */
const STANDARD_CODES =
  "32-126 161-175 177-180 182-189 191 193-200 202-203 205-208 225 227 232-235 241 245 248-251"
    .split(" ")
    .flatMap((range) => {
      const [from, to = from] = range.split("-").map(Number);
      return Array.from({ length: to - from + 1 }, (_, i) => from + i);
    });

/** Of a `CFF ` or `CFF2` table. A variable font is measured in its default form. */
export function compactBoxes(table: DataView): (glyph: number) => Box {
  const isVariable = table.getUint8(0) === 2;
  const indexAt = (start: number): Index => readIndex(table, start, isVariable ? 4 : 2);
  const { top, globals } = isVariable ? secondHeader(table, indexAt) : firstHeader(table, indexAt);
  const [charstrings, subfonts, choices, store] = [
    CHARSTRINGS,
    SUBFONTS,
    SUBFONT_CHOICES,
    VARIATION_STORE,
  ].map((key) => top.get(key)?.at(0));
  if (charstrings === undefined) throw new RangeError("no glyphs");
  const glyphs = indexAt(charstrings);

  function boxOf(glyph: number, isPart: boolean): Box {
    const choice = choices === undefined ? 0 : subfontOf(new Cursor(table, choices), glyph);
    const subfont = subfonts === undefined ? top : readDictionary(indexAt(subfonts).open(choice));
    const [size = 0, start = 0] = subfont.get(PRIVATE) ?? [];
    const own = readDictionary(new Cursor(table, start, start + size));
    const locals = own.get(SUBROUTINES)?.at(0);
    return boxOfCharstring(glyphs.open(glyph), {
      globals,
      locals: locals === undefined ? undefined : indexAt(start + locals),
      countRegions: (variation = own.get(VARIATION)?.at(0) ?? 0) =>
        store === undefined
          ? 0
          : table.getUint16(store + 2 + table.getUint32(store + 10 + 4 * variation) + 4),
      boxOfPart(code) {
        if (isPart) throw new RangeError("a part in parts");
        return boxOf(glyphNamed(table, top.get(CHARSET)?.at(0) ?? 0, STANDARD_CODES.indexOf(code) + 1), true);
      },
    });
  }
  return (glyph) => boxOf(glyph, false);
}

interface Header {
  top: Dictionary;
  globals: Index;
}

function firstHeader(table: DataView, indexAt: (start: number) => Index): Header {
  const names = indexAt(table.getUint8(2));
  const tops = indexAt(names.end);
  const strings = indexAt(tops.end);
  return { top: readDictionary(tops.open(0)), globals: indexAt(strings.end) };
}

function secondHeader(table: DataView, indexAt: (start: number) => Index): Header {
  const start = table.getUint8(2);
  const end = start + table.getUint16(3);
  return { top: readDictionary(new Cursor(table, start, end)), globals: indexAt(end) };
}

/** Format 0 lists a subfont for each glyph, and formats 3 and 4 one for each range of glyphs. */
function subfontOf(choices: Cursor, glyph: number): number {
  const format = choices.unsigned(1);
  if (format === 0) return choices.table.getUint8(choices.at + glyph);
  const width = format === 3 ? 2 : 4;
  let subfont = 0;
  for (let left = choices.unsigned(width); left > 0 && choices.unsigned(width) <= glyph; left--)
    subfont = choices.unsigned(width / 2);
  return subfont;
}

/** A charset lists the names of the glyphs after the first, singly or in runs. Without one, they are in order. */
function glyphNamed(table: DataView, charset: number, name: number): number {
  if (charset === 0) return name;
  const runs = new Cursor(table, charset);
  const lengthBytes = runs.unsigned(1);
  for (let glyph = 1; ;) {
    const first = runs.unsigned(2);
    const last = first + runs.unsigned(lengthBytes);
    if (first <= name && name <= last) return glyph + name - first;
    glyph += last - first + 1;
  }
}
