import type { AssetSource, ImageSize } from "../../files/projectFiles";
import type { Region } from "../drawing/images";
import type { World } from "../world";

/** Text for the host to draw on a texture of its own. */
export interface TextTexture extends TextPaint {
  content: TextInBox | PlacedRuns;
  /** Where on the texture the content's (0, 0) is. */
  x: number;
  y: number;
}

/** Colours are red, green, blue and alpha, from 0 to 1. */
export interface TextPaint {
  color: readonly number[];
  strokeColor: readonly number[];
  /** How far the outline reaches beyond the glyphs. */
  strokeWidth: number;
  /** The glyphs grow by `spread`, and are then blurred with a standard deviation of `blur`. */
  shadow?: { color: readonly number[]; spread: number; blur: number };
}

export interface TextFont {
  /** The files to find the family in. Absent for the system's fonts. */
  fontFiles: readonly AssetSource[] | undefined;
  family: string;
  size: number;
  /** These are the numbers of `lstg.FontWeight` and its kin. */
  weight: number;
  style: number;
  stretch: number;
}

/** The host lays this out. No script learns where the text goes, so the engine never reads the fonts. */
export interface TextInBox extends TextFont {
  text: string;
  textAlignment: number;
  paragraphAlignment: number;
  boxWidth: number;
  boxHeight: number;
}

/** Text that the engine has laid out, in pixels with y down. */
export interface PlacedRuns {
  runs: TextRun[];
  /** Filled and outlined like the glyphs, as an underline is. */
  bars: Region[];
}

export interface TextRun {
  text: string;
  font: TextFont;
  /** Where its baseline starts. */
  x: number;
  y: number;
  /** The host scales it to this, as its own font may differ from the one that was measured. */
  width?: number;
  /** Whether it is turned clockwise, to run down. */
  isSideways?: boolean;
}

/** Gives the asset's id. With an `id`, it replaces that asset. */
export function announceText(
  { painter, resources }: World,
  textTexture: TextTexture,
  { width, height }: ImageSize,
  id?: number,
): number {
  const announced = resources.announce({ kind: "textTexture", width, height, textTexture }, id);
  painter.setSampling(announced, { premultiplied: true });
  return announced;
}
