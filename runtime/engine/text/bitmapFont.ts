import type { LineMetrics } from "../../files/projectFiles";
import { defineFields } from "../../state/layouts";
import type { PlacedText } from "../drawing/drawList";
import type { Texture } from "../drawing/images";
import { Paint } from "../drawing/paint";
import type { Painter } from "../drawing/painter";
import { CORNERS, type Font, fromPen, type Glyph } from "./font";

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
/** The x, y, z, u and v of each corner. */
const corners = Array.from({ length: 20 }, () => 0.5);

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
      for (let corner = 0; corner < 4; corner++) {
        const right = CORNERS[corner][0] * glyph.width;
        const down = CORNERS[corner][1] * glyph.height;
        const position = fromPen(text, text.pens[i], glyph.left + right, glyph.top - down);
        for (let axis = 0; axis < 3; axis++) corners[corner * 5 + axis] = position[axis];
        corners[corner * 5 + 3] = (glyph.x + right) / texture.width;
        corners[corner * 5 + 4] = (glyph.y + down) / texture.height;
      }
      painter.drawTexture(texture.id, glyphPaint, corners);
    });
  }
}

defineFields(BitmapFont, { skipped: ["definition"] });
