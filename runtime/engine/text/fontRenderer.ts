import type { PlacedText, Vector } from "../drawing/drawList";
import type { Painter } from "../drawing/painter";
import { type Font, fromPen, type Glyph } from "./font";

type Point = [x: number, y: number];

/** Where text goes. The two directions are those of its lines and of their order, before scaling. */
export interface TextFrame extends Pick<PlacedText, "blend" | "argb"> {
  origin: Vector;
  right: Vector;
  down: Vector;
}

/** `lstg.FontRenderer`. As in the real engine, `RenderText` and `RenderTTF` leave their font and scale here. */
export class FontRenderer {
  font: Font | undefined = undefined;
  scaleX = 1;
  scaleY = 1;

  /** Where the pen ends, from where it starts. Text without a glyph does not move it. */
  advance(text: string): Point {
    let hasGlyph = false;
    const [x, y] = this.walk(text, () => (hasGlyph = true));
    return hasGlyph ? [x * this.scaleX, y * this.scaleY] : [0, 0];
  }

  /** The left, right, bottom and top of the glyphs' pictures. */
  boundary(text: string): number[] {
    let [left, right, bottom, top] = [Infinity, -Infinity, Infinity, -Infinity];
    this.walk(text, (x, y, glyph) => {
      left = Math.min(left, x + glyph.left);
      right = Math.max(right, x + glyph.left + glyph.width);
      bottom = Math.min(bottom, y + glyph.top - glyph.height);
      top = Math.max(top, y + glyph.top);
    });
    if (left === Infinity) return [0, 0, 0, 0];
    return [left * this.scaleX, right * this.scaleX, bottom * this.scaleY, top * this.scaleY];
  }

  /** As `boundary`, but from the pen's start to where it advances. With `isStrict`, a line's last glyph ends at its edge. */
  extent(text: string, isStrict: boolean): number[] {
    let [left, right, bottom, top] = [0, 0, 0, 0];
    text.split("\n").forEach((line, row) => {
      const baseline = -row * (this.font?.lineHeight ?? 0);
      let end = 0;
      this.walk(line, (x, _y, glyph) => {
        left = Math.min(left, x + glyph.left);
        end = x + (isStrict ? glyph.left + glyph.width : glyph.advance);
        right = Math.max(right, x);
        bottom = Math.min(bottom, baseline + glyph.top - glyph.height);
        top = Math.max(top, baseline + glyph.top);
      });
      right = Math.max(right, end);
    });
    return [left * this.scaleX, right * this.scaleX, bottom * this.scaleY, top * this.scaleY];
  }

  /** Of the longest line, to where its last glyph would end if it started at the pen. */
  width(text: string): number {
    let longest = 0;
    for (const line of text.split("\n")) {
      let end = 0;
      this.walk(line, (x, _y, glyph) => (end = x + glyph.width));
      longest = Math.max(longest, end * this.scaleX);
    }
    return longest;
  }

  /** Gives where the pen ends. */
  draw(painter: Painter, text: string, { origin, right, down, blend, argb }: TextFrame): Vector {
    const across = scaled(right, this.scaleX);
    const placed: PlacedText = {
      characters: [],
      pens: [],
      across,
      up: scaled(down, -this.scaleY),
      blend,
      argb,
    };
    const end = this.walk(text, (x, y, _glyph, character) => {
      placed.characters.push(character);
      placed.pens.push(fromPen(placed, origin, x, y));
    });
    this.font?.draw(painter, placed);
    return fromPen(placed, origin, ...end);
  }

  /** Moves a pen through the text, in the font's pixels. */
  private walk(text: string, visit: (x: number, y: number, glyph: Glyph, character: string) => void): Point {
    const { font } = this;
    let [x, y] = [0, 0];
    if (!font) return [x, y];
    for (const character of text) {
      if (character === "\n") [x, y] = [0, y - font.lineHeight];
      const glyph = character === "\n" ? undefined : font.glyph(character);
      if (!glyph) continue;
      visit(x, y, glyph, character);
      x += glyph.advance;
    }
    return [x, y];
  }
}

function scaled([x, y, z]: Vector, factor: number): Vector {
  return [x * factor, y * factor, z * factor];
}
