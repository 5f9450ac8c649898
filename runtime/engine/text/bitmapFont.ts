import type { PlacedText } from "../drawing/drawList";
import { Paint } from "../drawing/paint";
import type { Painter } from "../drawing/painter";
import type { LineMetrics } from "../media/sfnt";
import type { Texture } from "../resources/images";
import type { Font, Glyph } from "./font";
import { CORNERS, fromPen } from "./placedText";

/** `x` and `y` are its top left on the texture. */
export interface BitmapGlyph extends Glyph {
  x: number;
  y: number;
}

/** What the file of a bitmap font says. */
export interface BitmapFontDefinition extends LineMetrics {
  glyphs: Map<string, BitmapGlyph>;
}

const glyphPaint = new Paint();

export class BitmapFont implements Font {
  readonly id: number;
  readonly ascender: number;
  readonly descender: number;
  readonly lineHeight: number;
  /** What `SetFontState` sets. */
  readonly paint = new Paint();

  constructor(
    private readonly definition: BitmapFontDefinition,
    private readonly texture: Texture,
  ) {
    this.id = texture.id;
    ({ ascender: this.ascender, descender: this.descender, lineHeight: this.lineHeight } = definition);
  }

  glyph(character: string): BitmapGlyph | undefined {
    return this.definition.glyphs.get(character);
  }

  draw(painter: Painter, text: PlacedText): void {
    const { texture } = this;
    glyphPaint.blend = text.blend;
    glyphPaint.argb = text.argb;
    text.characters.forEach((character, i) => {
      const glyph = this.glyph(character);
      if (!glyph || character === " ") return;
      const corners: number[] = [];
      for (const [column, row] of CORNERS) {
        const right = column * glyph.width;
        const down = row * glyph.height;
        const [x, y, z] = fromPen(text, text.pens[i], glyph.left + right, glyph.top - down);
        corners.push(x, y, z, (glyph.x + right) / texture.width, (glyph.y + down) / texture.height);
      }
      painter.drawTexture(texture.id, glyphPaint, corners);
    });
  }
}
