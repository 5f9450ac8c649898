import { parse } from "opentype.js";
import { BadFile } from "../media/reader";
import { countMappedCharacters, extractFace, type LineMetrics } from "../media/sfnt";
import { withReadBudget } from "./readBudget";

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

/** The parser would read every table that it is given, though damage to the others need not matter. */
const MEASURING_TABLES = "cmap,head,hhea,hmtx,maxp,name,post,loca,glyf,CFF ,CFF2,fvar".split(",");
const CODE_POINTS = 0x110000;

/** A Chinese font is slow to parse, and each rewind is a new game that asks again. */
const parsed = new WeakMap<Uint8Array, Typeface[]>();

/** It and the typeface throw `BadFile`. */
export function parseTypeface(bytes: Uint8Array, index: number): Typeface {
  const faces = parsed.get(bytes) ?? [];
  parsed.set(bytes, faces);
  return (faces[index] ??= parseFace(bytes, index));
}

function parseFace(bytes: Uint8Array, index: number): Typeface {
  const font = unlessDamaged(() => {
    const face = extractFace(bytes, index, MEASURING_TABLES);
    // The parser makes an entry for each, and one wrong byte can claim billions.
    if (countMappedCharacters(face) > CODE_POINTS) throw new RangeError();
    return withReadBudget(face.length, () => parse(face.buffer, { lowMemory: true }));
  });
  return {
    has: (character) => unlessDamaged(() => font.charToGlyphIndex(character) > 0),
    outline: (character) =>
      unlessDamaged(() => {
        const glyph = font.charToGlyph(character);
        const { x1, x2, y1, y2 } = glyph.getBoundingBox();
        const [advance, left, right, bottom, top] = [glyph.advanceWidth ?? 0, x1, x2, y1, y2].map(
          (units) => units / font.unitsPerEm,
        );
        return { advance, left, right, bottom, top };
      }),
  };
}

/** The parser trusts its input, so damage can show as any error. */
function unlessDamaged<Result>(read: () => Result): Result {
  try {
    return read();
  } catch {
    throw new BadFile("its glyphs cannot be read");
  }
}
