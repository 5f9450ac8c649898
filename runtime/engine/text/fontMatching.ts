// How DirectWrite chooses a face for a font, and which of its metrics it uses.

import { fromText } from "../../files/bytes";
import type { AssetSource } from "../../files/projectFiles";
import { Reader } from "../../files/reader";
import { type FaceTraits, tablesOfFace, traitsOfFaces, USE_TYPO_METRICS } from "../../formats/fonts/sfnt";
import {
  type Outline,
  parseTypeface,
  SYSTEM_LINE_METRICS,
  SYSTEM_TYPEFACE,
} from "../../formats/fonts/typeface";
import { opaque } from "../../state/layouts";
import { withFontErrors } from "../files/loadErrors";
import type { TextFont } from "./textTexture";

/** In ems. A bar's offset is that of its top, above the baseline. */
interface FaceMetrics {
  /** With the gap between lines. */
  ascent: number;
  descent: number;
  underline: Bar;
  strikethrough: Bar;
}

type Bar = readonly [offset: number, thickness: number];

export interface Face extends FaceTraits, FaceMetrics {
  /** Absent for the fallback font. */
  source: AssetSource | undefined;
  /** Absent for a character that it lacks. */
  outline(character: string): Outline | undefined;
  kerning(first: string, second: string): number;
}

/** What a script asks for. */
export interface FontRequest extends Omit<TextFont, "fontFiles"> {
  /** Absent for the system's fonts. */
  collection: readonly Face[] | undefined;
}

const BOLD = 600;

export const FALLBACK_FACE: Face = opaque({
  ...{ source: undefined, families: [], weight: 400, stretch: 5, isItalic: false },
  ascent: SYSTEM_LINE_METRICS.ascender,
  descent: -SYSTEM_LINE_METRICS.descender,
  underline: [-0.1, 0.05],
  strikethrough: [0.3, 0.05],
  outline: SYSTEM_TYPEFACE.outline,
  kerning: () => 0,
});

/** Of a file whose tables are known to be whole. */
export function readFaces(source: AssetSource, bytes: Uint8Array): Face[] {
  return traitsOfFaces(new Reader(bytes)).map((traits, index) => {
    const typeface = parseTypeface(bytes, index);
    const outlines = new Map<string, Outline | undefined>();
    const read = (character: string): Outline | undefined =>
      withFontErrors(fromText(source.path), () =>
        typeface.has(character) ? typeface.outline(character) : undefined,
      );
    const outline = (character: string): Outline | undefined =>
      (outlines.has(character) ? outlines : outlines.set(character, read(character))).get(character);
    const kerning = (first: string, second: string): number =>
      withFontErrors(fromText(source.path), () => typeface.kerning(first, second));
    return opaque({ ...traits, ...readMetrics(tablesOfFace(bytes, index)), source, outline, kerning });
  });
}

/** The nearest face of the family: by stretch, then by slant, then by weight. */
export function matchFace({ collection, ...request }: FontRequest): { face: Face; font: TextFont } {
  const { family, size, weight, style, stretch } = request;
  const distance = (face: Face): number =>
    1e4 * Math.abs(face.stretch - stretch) +
    2e3 * Number(face.isItalic !== style > 0) +
    Math.abs(face.weight - weight);
  const [face = FALLBACK_FACE] = (collection ?? [])
    .filter(({ families }) => families.some((name) => name.toLowerCase() === family.toLowerCase()))
    .sort((a, b) => distance(a) - distance(b));
  if (!face.source) return { face, font: { fontFiles: undefined, family, size, weight, style, stretch } };
  // Given a weight or a slant that the face lacks, the host simulates it, as DirectWrite does.
  const drawnWeight = weight >= BOLD && face.weight < BOLD ? weight : face.weight;
  const font = { fontFiles: [face.source], family, size, weight: drawnWeight, style, stretch: face.stretch };
  return { face, font };
}

/** Unlike FreeType, it prefers the ascent and descent that the font gives for Windows. */
function readMetrics(tables: Partial<Record<string, DataView>>): FaceMetrics {
  const field = (name: string, offset: number): number => {
    const table = tables[name];
    return table && offset + 2 <= table.byteLength ? table.getInt16(offset) : 0;
  };
  const inEms = (name: string, ...offsets: number[]): number[] =>
    offsets.map((offset) => Math.abs(field(name, offset)) / field("head", 18));
  const bar = (name: string, offsetAt: number, thicknessAt: number): Bar | undefined => {
    const [thickness] = inEms(name, thicknessAt);
    return thickness > 0 ? [field(name, offsetAt) / field("head", 18), thickness] : undefined;
  };

  const isTypographic = (field("OS/2", 62) & USE_TYPO_METRICS) !== 0;
  const [above, below, gap] = isTypographic ? inEms("OS/2", 68, 70, 72) : inEms("hhea", 4, 6, 8);
  const forWindows = inEms("OS/2", 74, 76);
  const [ascent, descent] = !isTypographic && forWindows[0] > 0 ? forWindows : [above, below];
  return {
    ascent: Math.max(ascent, above + below + gap - descent),
    descent,
    underline: bar("post", 8, 10) ?? FALLBACK_FACE.underline,
    strikethrough: bar("OS/2", 28, 26) ?? FALLBACK_FACE.strikethrough,
  };
}
