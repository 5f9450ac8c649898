import { type BlendMode, FLAT_DEPTH, type PlacedText, type TextBox, type Vector } from "../drawing/drawList";
import { type FontMetrics, layOutText } from "./layout";

/** A glyph's picture, in the font's pixels from the pen, with y up. */
export interface GlyphBox {
  left: number;
  top: number;
  width: number;
  height: number;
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

/** The corners of a glyph's quad, clockwise from the top left, as shares of its width and height. */
export const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
] as const;

/** The point in the world that is `x` and `y` of the font's pixels from a pen. */
export function fromPen(
  { across, up }: Pick<PlacedText, "across" | "up">,
  pen: Vector,
  x: number,
  y: number,
): Vector {
  return [
    pen[0] + across[0] * x + up[0] * y,
    pen[1] + across[1] * x + up[1] * y,
    pen[2] + across[2] * x + up[2] * y,
  ];
}
