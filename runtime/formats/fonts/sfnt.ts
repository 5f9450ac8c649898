// The container that TrueType and OpenType fonts share.

import type { LineMetrics } from "../../files/projectFiles";
import { BadFile, CUT_SHORT, Reader, viewOf } from "../../files/reader";

type Tables = Map<string, { record: number; offset: number; length: number }>;

const SIGNATURES = ["\0\x01\0\0", "OTTO", "true"];
const HEADER_BYTES = 12;
const RECORD_BYTES = 16;
const MAX_FACES = 256;
const MAX_TABLES = 256;
const WINDOWS = 3;
/** The name that four styles at most may share, and the two for larger families. */
const FAMILY_NAMES = [1, 16, 21];
export const USE_TYPO_METRICS = 1 << 7;

/** The faces of a font or a collection. */
export function describeFont(file: Reader): LineMetrics[] | undefined {
  return faceOffsets(file)?.map((offset) => readLineMetrics(file, readTables(file, offset)));
}

/** What a face is chosen by. */
export interface FaceTraits {
  /** In each language that it has. */
  families: string[];
  weight: number;
  /** From 1 to 9. */
  stretch: number;
  isItalic: boolean;
}

export function traitsOfFaces(file: Reader): FaceTraits[] {
  return (faceOffsets(file) ?? []).map((offset) => {
    const tables = readTables(file, offset);
    const [os2, names] = ["OS/2", "name"].map((name) => tables.get(name)?.offset);
    const field = (at: number): number => (os2 === undefined ? 0 : file.view(os2 + at, 2).getUint16(0));
    const families = names === undefined ? [] : readFamilies(file, names);
    return { families, weight: field(4) || 400, stretch: field(6) || 5, isItalic: (field(62) & 1) === 1 };
  });
}

function readFamilies(file: Reader, table: number): string[] {
  const numbers = (at: number, length: number): number[] =>
    Array.from({ length }, (_, i) => file.view(at + 2 * i, 2).getUint16(0));
  const [, count, strings] = numbers(table, 3);
  return Array.from({ length: count }, (_, i) => numbers(table + 6 + 12 * i, 6))
    .filter(([platform, , , name]) => platform === WINDOWS && FAMILY_NAMES.includes(name))
    .map(([, , , , length, at]) => String.fromCharCode(...numbers(table + strings + at, length >> 1)));
}

/** By their names. */
export function tablesOfFace(bytes: Uint8Array, index: number): Partial<Record<string, DataView>> {
  const file = new Reader(bytes);
  const tables = [...readTables(file, faceOffsets(file)?.[index] ?? 0)];
  return Object.fromEntries(tables.map(([name, { offset, length }]) => [name, file.view(offset, length)]));
}

/** One face of an undamaged font file as a file of its own, which is all that browsers take. */
export function extractFace(bytes: Uint8Array, index: number): Uint8Array<ArrayBuffer> {
  const file = new Reader(bytes);
  const start = faceOffsets(file)?.[index] ?? 0;
  const tables = [...readTables(file, start).values()];
  const padded = (length: number): number => Math.ceil(length / 4) * 4;
  let end = HEADER_BYTES + tables.length * RECORD_BYTES;
  const size = tables.reduce((sum, { length }) => sum + padded(length), end);
  if (size > 2 * file.size) throw new BadFile("its tables overlap");
  const face = new Uint8Array(size);
  face.set(file.bytes(start, HEADER_BYTES));
  viewOf(face).setUint16(4, tables.length);
  tables.forEach(({ record, offset, length }, i) => {
    face.set(file.bytes(record, RECORD_BYTES), HEADER_BYTES + i * RECORD_BYTES);
    viewOf(face).setUint32(HEADER_BYTES + i * RECORD_BYTES + 8, end);
    face.set(file.bytes(offset, length), end);
    end += padded(length);
  });
  return face;
}

function faceOffsets(file: Reader): number[] | undefined {
  if (SIGNATURES.some((signature) => file.has(signature, 0))) return [0];
  if (!file.has("ttcf", 0)) return undefined;
  const count = file.view(8, 4).getUint32(0);
  if (count === 0 || count > MAX_FACES) throw new BadFile(`it claims to hold ${count} fonts`);
  return Array.from({ length: count }, (_, i) => file.view(12 + 4 * i, 4).getUint32(0));
}

function readTables(file: Reader, start: number): Tables {
  const count = file.view(start + 4, 2).getUint16(0);
  if (count > MAX_TABLES) throw new BadFile(`it claims to hold ${count} tables`);
  const records = new Reader(file.bytes(start + HEADER_BYTES, count * RECORD_BYTES));
  const tables: Tables = new Map();
  for (let at = 0; at < records.size; at += RECORD_BYTES) {
    const [offset, length] = [8, 12].map((field) => records.view(at + field, 4).getUint32(0));
    if (offset + length > file.size) throw new BadFile(CUT_SHORT);
    tables.set(records.text(at, 4), { record: start + HEADER_BYTES + at, offset, length });
  }
  if (tables.size !== count) throw new BadFile("it holds a table twice");
  return tables;
}

/** Chooses as FreeType does. A canvas cannot tell: its metrics differ between systems, and lack the gap. */
function readLineMetrics(file: Reader, tables: Tables): LineMetrics {
  const [head, hhea] = ["head", "hhea", "hmtx", "cmap"].map((name) => {
    const table = tables.get(name);
    if (!table) throw new BadFile(`it has no '${name}' table`);
    return table.offset;
  });
  const os2 = tables.get("OS/2")?.offset;
  const prefersTypo =
    os2 !== undefined &&
    (file.view(os2 + 62, 2).getUint16(0) & USE_TYPO_METRICS || file.view(hhea + 4, 4).getUint32(0) === 0);
  const metrics = file.view(prefersTypo ? os2 + 68 : hhea + 4, 6);
  const unitsPerEm = file.view(head + 18, 2).getUint16(0);
  if (unitsPerEm === 0) throw new BadFile("its em has no size");
  const [ascender, descender, gap] = [0, 2, 4].map((offset) => metrics.getInt16(offset) / unitsPerEm);
  return { ascender, descender, lineHeight: ascender - descender + gap };
}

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
