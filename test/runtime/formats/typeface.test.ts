import { expect, test } from "vitest";
import { BadFile } from "../../../runtime/files/reader";
import { readKerning } from "../../../runtime/formats/fonts/kerning";
import { parseTypeface } from "../../../runtime/formats/fonts/typeface";

const words = (...values: number[]) => values.flatMap((value) => [(value >> 8) & 255, value & 255]);
const longs = (...values: number[]) => values.flatMap((value) => words(value >>> 16, value));

/** "A", "B" and the grave accent are glyphs 1, 2 and 3. */
const SEGMENTS = [...words(4, 0, 0, 6, 0, 0, 0), ...words(66, 96, -1, 0, 65, 96, -1, -64, 0, 1, 0, 4, 0, 3)];

/** Of four glyphs, with one unit to the em. The first advances 7, and the others 9. */
function face(outlines: Record<string, number[]>, map = SEGMENTS) {
  const tables = Object.entries({
    head: [...Array(18).fill(0), ...words(1), ...Array(34).fill(0)],
    hhea: [...Array(34).fill(0), ...words(2)],
    hmtx: words(7, 0, 9, 0),
    maxp: words(0, 0, 4),
    cmap: [...words(0, 1, 3, 1, 0, 12), ...map],
    ...outlines,
  });
  let end = 12 + 16 * tables.length;
  const records = tables.flatMap(([name, { length }]) => [
    ...Buffer.from(name),
    ...longs(0, (end += length) - length, length),
  ]);
  const header = words(1, 0, tables.length, 0, 0, 0);
  return parseTypeface(Uint8Array.from([...header, ...records, ...tables.flatMap(([, bytes]) => bytes)]), 0);
}

const OPERATORS = Object.fromEntries(
  `hstem:1 vmoveto:4 rlineto:5 hlineto:6 vlineto:7 rrcurveto:8 return:11 endchar:14 blend:16 hintmask:19 rmoveto:21
   hmoveto:22 vvcurveto:26 hhcurveto:27 callgsubr:29 vhcurveto:30 hvcurveto:31 hflex:12,34 flex:12,35 hflex1:12,36
   flex1:12,37 reserved:0 mask:255`
    .split(/\s+/)
    .map((entry) => entry.split(":"))
    .map(([name, bytes]) => [name, bytes.split(",").map(Number)]),
);
const assemble = (program: string) =>
  program.split(" ").flatMap((word) => OPERATORS[word] ?? [28, ...words(Number(word))]);

function index(programs: string[], count = words) {
  if (programs.length === 0) return count(0);
  const items = programs.map(assemble);
  let end = 1;
  return [
    ...count(items.length),
    2,
    ...words(1, ...items.map(({ length }) => (end += length))),
    ...items.flat(),
  ];
}

/** The program is that of "B". "A" is a box 4 wide and 6 high, and the accent one of 2 by 1. */
function compact(program: string, subroutines: string[] = []) {
  const glyphs = index(["endchar", "4 6 rlineto endchar", program, "2 1 rlineto endchar"]);
  const charset = [0, ...words(34, 35, 124)];
  const start = (at: number) => [
    ...[1, 0, 4, 1, ...index([])],
    ...[...words(1), 1, 1, 9, ...assemble(`${at}`), 15, ...assemble(`${at + charset.length}`), 17],
    ...[...index([]), ...index(subroutines)],
  ];
  return face({ "CFF ": [...start(start(0).length), ...charset, ...glyphs] });
}

const boxOf = (typeface: ReturnType<typeof face>, character = "B") => {
  const { left, bottom, right, top } = typeface.outline(character);
  return [left, bottom, right, top];
};

test("a TrueType glyph has the box that it states, and a missing character has the first glyph's", () => {
  const glyf = words(1, 0, 0, 5, 5, -1, -2, -3, 4, 8);
  const typeface = face({ loca: words(0, 5, 5, 10, 10), glyf });
  expect([..."AB`@C😀"].map(typeface.has)).toEqual([true, true, true, false, false, false]);
  expect([..."AB?"].map(typeface.outline)).toEqual([
    { advance: 9, left: 0, bottom: 0, right: 0, top: 0 },
    { advance: 9, left: -2, bottom: -3, right: 4, top: 8 },
    { advance: 7, left: 0, bottom: 0, right: 5, top: 5 },
  ]);
});

test("a map that claims four billion characters has those for which there are glyphs", () => {
  const typeface = face({}, [...words(12, 0), ...longs(28, 0, 1, 0x1f600, 0xffffffff, 1)]);
  expect([..."A😀😂😃"].map(typeface.has)).toEqual([false, true, true, false]);
});

test.each([
  ["500 1 2 rmoveto 3 4 rlineto 90 hmoveto endchar", [1, 2, 4, 6]],
  ["1 2 hstem 3 4 hintmask mask 5 vmoveto 1 2 3 hlineto -9 vlineto endchar", [0, -2, 4, 7]],
  ["1 9 1 0 1 -9 rrcurveto endchar", [0, 0, 3, 9]],
  ["1 2 3 4 5 vvcurveto endchar", [0, 0, 4, 11]],
  ["1 2 3 4 5 hhcurveto endchar", [0, 0, 10, 5]],
  ["1 2 3 4 10 20 30 40 100 hvcurveto endchar", [0, 0, 63, 147]],
  ["1 2 3 4 100 vhcurveto endchar", [0, 0, 6, 104]],
  ["1 1 5 1 1 1 1 hflex 1 -1 rlineto endchar", [0, -1, 7, 5]],
  ["1 1 1 1 1 0 1 0 1 -1 1 -1 50 flex endchar", [0, 0, 6, 2]],
  ["1 1 1 2 1 1 1 -1 1 hflex1 1 -1 rlineto endchar", [0, -1, 7, 3]],
  ["2 1 2 1 2 0 2 0 2 -1 5 flex1 1 -1 rlineto endchar", [0, -1, 16, 2]],
  ["3 -107 callgsubr endchar", [0, 0, 3, 8]],
  ["3 7 65 193 endchar", [0, 0, 5, 8]],
  ["endchar", [0, 0, 0, 0]],
])("the PostScript glyph %s", (program, box) => {
  expect(boxOf(compact(program, ["8 rlineto return"]))).toEqual(box);
});

test("a variable glyph is measured in its default form", () => {
  const store = [...words(0, 1), ...longs(0), ...words(1), ...longs(12), ...words(0, 0, 2)];
  const top = [...assemble("17"), 24, ...assemble(`${17 + store.length}`), 17];
  const glyphs = index(["return", "return", "3 4 50 60 70 80 2 blend rlineto"], longs);
  expect(boxOf(face({ CFF2: [2, 0, 5, ...words(8), ...top, ...longs(0), ...store, ...glyphs] }))).toEqual([
    0, 0, 3, 4,
  ]);
});

const fanningOut = Array.from({ length: 9 }, (_, i) => `${`${i - 106} callgsubr `.repeat(50)}return`);

test.each([
  ["an unknown operator", "reserved endchar", []],
  ["too few operands", "1 rlineto endchar", []],
  ["a subroutine that calls itself", "-107 callgsubr", ["-107 callgsubr"]],
  ["subroutines that each call the next 50 times", "-107 callgsubr", [...fanningOut, "return"]],
  ["itself for a part", "0 0 66 66 endchar", []],
])("a glyph with %s is refused, and the others are not", (_, program, subroutines) => {
  const typeface = compact(program, subroutines);
  expect(() => typeface.outline("B")).toThrow(BadFile);
  expect(boxOf(typeface, "A")).toEqual([0, 0, 4, 6]);
});

test("kerning comes from a list of pairs before a table of classes", () => {
  const tag = (name: string) => [0, 2].map((i) => Buffer.from(name).readUint16BE(i));
  const gpos = [
    ...[1, 0, 10, 30, 44],
    // The default script has the feature, whose one lookup has two extension tables.
    ...[1, ...tag("DFLT"), 8, 4, 0, 0, 0xffff, 1, 0],
    ...[1, ...tag("kern"), 8, 0, 1, 0],
    ...[1, 4, 9, 0, 2, 10, 18, 1, 2, 0, 16, 1, 2, 0, 34],
    // Glyph 5 before glyph 7, with a placement before the advance.
    ...[1, 12, 5, 0, 1, 18, 1, 1, 5, 1, 7, 99, -30],
    // Glyphs 5 and 6, of classes 0 and 1, before glyphs 7 and 8, which are of class 1.
    ...[2, 24, 4, 0, 34, 42, 2, 2, 0, -10, 0, -20, 2, 1, 5, 6, 0, 1, 6, 1, 1, 2, 1, 7, 8, 1],
  ];
  const kerning = readKerning(new DataView(Buffer.from(Int16Array.from(gpos).buffer).swap16().buffer));
  expect([kerning(5, 7), kerning(5, 8), kerning(6, 7), kerning(6, 9), kerning(7, 7)]).toEqual([
    -30, -10, -20, 0, 0,
  ]);
});
