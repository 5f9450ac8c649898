import type { LineMetrics } from "../../files/projectFiles";
import { BadFile } from "../../files/reader";
import { readCharacterMap } from "./characterMap";
import { compactBoxes } from "./compactFont";
import { readKerning } from "./kerning";
import { NO_INK, tablesOfFace, trueTypeBoxes } from "./sfnt";

/** In ems from the pen, with y up. */
export interface Outline {
  advance: number;
  left: number;
  right: number;
  bottom: number;
  top: number;
}

/** The glyphs of one face, at no size. */
export interface Typeface {
  has(character: string): boolean;
  /** For a character that it lacks, that of its sign for a missing one. */
  outline(character: string): Outline;
}

export interface KernedTypeface extends Typeface {
  /** What to add to the first character's advance, in ems. */
  kerning(first: string, second: string): number;
}

/**
 * The stand-in for a font that the project does not have. That is nearly always Microsoft YaHei, so
 * lines have its proportions whichever font draws them.
 */
export const SYSTEM_LINE_METRICS: LineMetrics = {
  ascender: 2167 / 2048,
  descender: -536 / 2048,
  lineHeight: 2703 / 2048,
};

/** Those of Noto Sans CJK, in thousandths of an em, from the space to the tilde. */
const ASCII_ADVANCES = [
  224, 323, 474, 555, 555, 921, 680, 278, 338, 338, 467, 555, 278, 347, 278, 392, 555, 555, 555, 555, 555,
  555, 555, 555, 555, 555, 278, 278, 555, 555, 555, 474, 946, 608, 657, 638, 688, 589, 552, 689, 728, 293,
  535, 646, 543, 812, 723, 742, 633, 742, 635, 596, 599, 721, 575, 878, 573, 531, 603, 338, 392, 338, 555,
  559, 606, 563, 618, 510, 620, 554, 325, 564, 607, 275, 275, 552, 284, 926, 610, 606, 620, 620, 388, 468,
  377, 607, 521, 802, 498, 521, 475, 338, 270, 338, 555,
];
const FULL_WIDTH = /[\u1100-\u115f\u2014-\u203b\u2190-\u27bf\u2e80-\uff60\uffe0-\u{10ffff}]/u;
const USUAL_ADVANCE = 600;

/** Fonts differ between systems, and scripts must not. So its measurements are fixed, and are estimates. */
export const SYSTEM_TYPEFACE: Typeface = {
  has: () => true,
  outline(character) {
    const otherAdvance = FULL_WIDTH.test(character) ? 1000 : USUAL_ADVANCE;
    const advance = (ASCII_ADVANCES[character.charCodeAt(0) - 32] ?? otherAdvance) / 1000;
    if (character.trim() === "") return { advance, left: 0, right: 0, bottom: 0, top: 0 };
    return { advance, left: 0, right: advance, bottom: -0.12, top: 0.88 };
  },
};

/** It and the typeface throw `BadFile`. A glyph is read only when it is asked for. */
export function parseTypeface(bytes: Uint8Array, index: number): KernedTypeface {
  const { has, outline, kerning } = unlessDamaged(() => readFace(tablesOfFace(bytes, index)));
  return {
    has: (character) => unlessDamaged(() => has(character)),
    outline: (character) => unlessDamaged(() => outline(character)),
    kerning: (first, second) => unlessDamaged(() => kerning(first, second)),
  };
}

function readFace(tables: Partial<Record<string, DataView>>): KernedTypeface {
  const { head, hhea, hmtx, maxp, cmap, loca, glyf, "CFF ": cff = tables.CFF2 } = tables;
  if (!head || !hhea || !hmtx || !maxp || !cmap) throw new RangeError("a table is missing");
  const lookUp = readCharacterMap(cmap);
  const glyphOf = (character: string): number => {
    const glyph = lookUp(character.codePointAt(0) ?? 0);
    return glyph < maxp.getUint16(4) ? glyph : 0;
  };
  // A face of bitmaps alone has neither kind of outline.
  const boxOf = loca && glyf ? trueTypeBoxes({ head, loca, glyf }) : cff ? compactBoxes(cff) : () => NO_INK;
  const inEms = (units: number): number => units / head.getUint16(18);
  let kern: ReturnType<typeof readKerning> | undefined;
  return {
    has: (character) => glyphOf(character) > 0,
    kerning: (first, second) =>
      tables.GPOS ? inEms((kern ??= readKerning(tables.GPOS))(glyphOf(first), glyphOf(second))) : 0,
    outline(character) {
      const glyph = glyphOf(character);
      // The last advance that is listed serves all the glyphs after it.
      const advance = inEms(hmtx.getUint16(4 * Math.min(glyph, hhea.getUint16(34) - 1)));
      const [left, bottom, right, top] = boxOf(glyph).map(inEms);
      return { advance, left, right, bottom, top };
    },
  };
}

/** Each table is a view of its own, so an offset that leads outside it throws. */
function unlessDamaged<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof RangeError ? new BadFile("its glyphs cannot be read") : error;
  }
}
