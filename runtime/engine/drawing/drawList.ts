import type { TextBox } from "../text/layout";

/** One frame's picture as plain data. A renderer clears to opaque black, then obeys it in order. */
export interface DrawList {
  /** The canvas, in pixels. */
  width: number;
  height: number;
  commands: DrawCommand[];
  /** Four vertices a quad: top left, top right, bottom right, bottom left. */
  vertices: ArrayBuffer;
  quadCount: number;
}

/** A vertex is float32 x, y, z, u, v (0..1 from the top left), then the bytes r, g, b, a, not premultiplied. */
export const WORDS_PER_VERTEX = 6;
export const BYTES_PER_QUAD = 4 * WORDS_PER_VERTEX * 4;

export type DrawCommand = ClearCommand | ViewCommand | QuadsCommand | TextCommand;

/** Fills the whole target, whatever the viewport and scissor. */
export interface ClearCommand {
  kind: "clear";
  argb: number;
}

/** Holds until the next one. A list has one before its first quads or text. */
export interface ViewCommand {
  kind: "view";
  viewport: PixelRectangle;
  scissor: PixelRectangle;
  /** From world to clip space, column-major; x and y run -1..1 with y up, z runs 0..1. */
  projection: number[];
}

/** Pixels from the top left of the target. */
export interface PixelRectangle {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface QuadsCommand {
  kind: "quads";
  /** The id of a texture asset. */
  texture: number;
  blend: BlendMode;
  firstQuad: number;
  quadCount: number;
}

/**
 * Vector text, in the font asset `font`. The renderer lays out what comes in a box, which is always
 * alpha-blended: no script learns the outcome, so the engine is spared reading the font.
 */
export type TextCommand = { kind: "text"; font: number } & (
  (TextBox & { argb: number }) | { placed: PlacedText }
);

/** Characters whose places in the world are settled. */
export interface PlacedText {
  characters: string[];
  /** Where the pen is on the baseline for each character. */
  pens: Vector[];
  /** The step in the world for one pixel of the font. */
  across: Vector;
  up: Vector;
  blend: BlendMode;
  argb: number;
}

export type Vector = readonly [x: number, y: number, z: number];

export interface BlendMode {
  /** How the texel meets the vertex colour. */
  vertex: "mul" | "add";
  /** How the result meets the target. `invert` is what scripts call `alpha+bal`. */
  target: "alpha" | "add" | "rev" | "sub" | "mul" | "screen" | "min" | "max" | "invert" | "one";
}
