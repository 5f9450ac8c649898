import {
  type BlendMode,
  FLAT_DEPTH,
  type PlacedText,
  type ScaledText,
  type TextBox,
} from "../drawing/drawList";

/** Text to align on a point. */
export interface AnchoredText extends ScaledText {
  x: number;
  y: number;
}

/** In the font's pixels. */
export interface FontMetrics {
  ascender: number;
  lineHeight: number;
  advance(character: string): number;
}

const SHARE_BEFORE = { left: 0, center: 0.5, right: 1 };
const SHARE_ABOVE = { top: 0, middle: 0.5, bottom: 1 };

/** Places text as LuaSTG Sub's `RenderTTF` does, calling `place` with each pen position in world units. */
export function layOutText(
  box: TextBox,
  font: FontMetrics,
  place: (character: string, x: number, baseline: number) => void,
): void {
  const { scale } = box;
  const characters = [...box.text];
  const advances = characters.map((character) => (character === "\n" ? 0 : font.advance(character) * scale));
  const boxWidth = Math.abs(box.right - box.left);
  const limit = box.wrap ? boxWidth : Infinity;

  const height = countLines(characters, advances, limit) * font.lineHeight * scale;
  let baseline = topOfText(box, height) - font.ascender * scale;

  for (let start = 0; start < characters.length; baseline -= font.lineHeight * scale) {
    let end = start;
    let width = 0;
    while (end < characters.length && characters[end] !== "\n" && width + advances[end] <= limit) {
      width += advances[end++];
    }
    // A character wider than the box gets a line to itself, and counts as having no width.
    if (end === start && characters[end] !== "\n") end++;

    let x = box.left + (boxWidth - width) * SHARE_BEFORE[box.align];
    for (let i = start; i < end; x += advances[i++]) place(characters[i], x, baseline);
    start = characters[end] === "\n" ? end + 1 : end;
  }
}

export function placeInBox(box: TextBox, font: FontMetrics, blend: BlendMode, argb: number): PlacedText {
  const text: PlacedText = {
    characters: [],
    pens: [],
    across: [box.scale, 0, 0],
    up: [0, box.scale, 0],
    blend,
    argb,
  };
  layOutText(box, font, (character, x, baseline) => {
    text.characters.push(character);
    text.pens.push([x, baseline, FLAT_DEPTH]);
  });
  return text;
}

/** The box that just holds the text, as `RenderText` finds it. */
export function boxAround(
  { text, x, y, scale, align, verticalAlign }: AnchoredText,
  font: FontMetrics,
): TextBox {
  const lines = text.split("\n");
  let width = 0;
  for (const line of lines) {
    let lineWidth = 0;
    for (const character of line) lineWidth += font.advance(character) * scale;
    width = Math.max(width, lineWidth);
  }
  const height = lines.length * font.lineHeight * scale;
  const left = x - width * SHARE_BEFORE[align];
  const top = y + height * SHARE_ABOVE[verticalAlign];
  return {
    text,
    scale,
    align,
    verticalAlign,
    left,
    right: left + width,
    bottom: top - height,
    top,
    wrap: false,
  };
}

function topOfText({ top, bottom, verticalAlign }: TextBox, height: number): number {
  if (verticalAlign === "top") return top;
  return verticalAlign === "bottom" ? bottom + height : top - Math.abs(top - bottom) / 2 + height / 2;
}

/**
 * The engine's estimate for vertical alignment. It skips the character that each wrap moves down, so it
 * may be short of the lines drawn, and games have been positioned by eye around that.
 */
function countLines(characters: string[], advances: number[], limit: number): number {
  let lines = 1;
  let width = 0;
  for (let i = 0; i < characters.length; i++) {
    const isBreak = characters[i] === "\n";
    if (!isBreak && width + advances[i] <= limit) {
      width += advances[i];
      continue;
    }
    const startsParagraph = i === 0 || characters[i - 1] === "\n";
    if (!isBreak && startsParagraph && ++i === characters.length) break;
    lines++;
    width = 0;
  }
  return lines;
}
