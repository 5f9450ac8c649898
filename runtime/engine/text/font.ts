import type { LineMetrics } from "../../files/projectFiles";
import type { PlacedText } from "../drawing/drawList";
import type { Painter } from "../drawing/painter";
import type { GlyphBox } from "./placedText";

export interface Glyph extends GlyphBox {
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
