import type { LineMetrics } from "../../files/projectFiles";
import type { Typeface } from "../../formats/fonts/typeface";
import { defineFields } from "../../state/layouts";
import type { PlacedText } from "../drawing/drawList";
import type { Painter } from "../drawing/painter";
import type { Font, Glyph } from "./font";

/** A typeface at a size, in whole pixels to the em. */
export interface SizedFace {
  width: number;
  height: number;
  lines: LineMetrics;
  typeface: Typeface;
}

/** One or more faces, of which each character comes from the first that has it. */
export class VectorFont implements Font {
  readonly ascender: number;
  readonly descender: number;
  readonly lineHeight: number;
  readonly id: number;
  private readonly glyphs = new Map<string, Glyph>();

  constructor(
    private readonly faces: readonly SizedFace[],
    createAsset: (lines: LineMetrics) => number,
  ) {
    const inPixels = (metric: keyof LineMetrics): number[] =>
      faces.map(({ lines, height }) => Math.fround(lines[metric] * height));
    const lines = {
      ascender: Math.max(0, ...inPixels("ascender")),
      descender: Math.min(0, ...inPixels("descender")),
      lineHeight: Math.max(0, ...inPixels("lineHeight")),
    };
    ({ ascender: this.ascender, descender: this.descender, lineHeight: this.lineHeight } = lines);
    this.id = createAsset(lines);
  }

  glyph(character: string): Glyph {
    let glyph = this.glyphs.get(character);
    if (!glyph) this.glyphs.set(character, (glyph = this.measure(character)));
    return glyph;
  }

  draw(painter: Painter, placed: PlacedText): void {
    painter.drawInView({ kind: "text", font: this.id, placed });
  }

  /** FreeType rounds the advance to whole pixels, and the picture covers every pixel that it touches. */
  private measure(character: string): Glyph {
    const { faces } = this;
    const face = faces.find(({ typeface }) => typeface.has(character)) ?? faces[faces.length - 1];
    const outline = face.typeface.outline(character);
    const left = Math.floor(outline.left * face.width);
    const top = Math.ceil(outline.top * face.height);
    return {
      advance: Math.round(outline.advance * face.width),
      left,
      top,
      width: Math.ceil(outline.right * face.width) - left,
      height: top - Math.floor(outline.bottom * face.height),
    };
  }
}

defineFields(VectorFont, { skipped: ["faces", "glyphs"] });
