import type { LineMetrics } from "../../files/projectFiles";
import type { PlacedText, Vector } from "../drawing/drawList";
import type { Painter } from "../drawing/painter";

/** A glyph's box, in the font's pixels from the pen, with y up. */
export interface Glyph {
  left: number;
  top: number;
  width: number;
  height: number;
  advance: number;
}

/** A bitmap or vector font. Its metrics are in its own pixels, and the same on every host. */
export interface Font extends LineMetrics {
  /** The id of the asset that draws it. */
  readonly id: number;
  /** Absent for a character that is skipped. */
  glyph(character: string): Glyph | undefined;
  draw(painter: Painter, text: PlacedText): void;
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
