import { CanvasSource, type TextureSource } from "pixi.js";
import { t } from "../../../l10n";
import type { AssetEvent } from "../../../runtime/engine/assets";
import type { TextTexture } from "../../../runtime/engine/text/textLayout";
import type { ImageSize } from "../../../runtime/files/projectFiles";
import { wrapText } from "./wrapping";

const STYLES = ["normal", "oblique", "italic"];
/** By the width class of a font, which counts from 1. */
export const STRETCHES = `normal ultra-condensed extra-condensed condensed semi-condensed normal semi-expanded
  expanded extra-expanded ultra-expanded`.split(/\s+/);
const SHARE_BEFORE = [0, 0.5, 1];

/** The picture of a `lstg.TextLayout`, in a list of CSS font families. */
export function drawTextTexture(
  { width, height, textTexture }: AssetEvent & { kind: "textTexture" },
  families: string,
  pixels: ImageSize,
): TextureSource {
  const canvas = new OffscreenCanvas(pixels.width, pixels.height);
  // Kept in main memory, it survives a lost GPU context.
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error(t`There is no room for a text layout of ${width}×${height}.`);
  const { style, weight, stretch, size, strokeWidth } = textTexture;
  Object.assign(context, {
    font: `${STYLES[style] ?? ""} ${weight} ${STRETCHES[stretch] ?? ""} ${size}px ${families}`,
    fillStyle: cssColor(textTexture.color),
    strokeStyle: cssColor(textTexture.strokeColor),
    lineWidth: 2 * strokeWidth,
    lineJoin: "round",
  });
  context.scale(pixels.width / width, pixels.height / height);
  context.translate(Math.ceil(strokeWidth), Math.ceil(strokeWidth));
  const lines = placeLines(textTexture, (text) => context.measureText(text));
  if (strokeWidth > 0) for (const line of lines) context.strokeText(...line);
  for (const line of lines) context.fillText(...line);
  return new CanvasSource({ resource: canvas, alphaMode: "premultiply-alpha-on-upload" });
}

function placeLines(
  { text, boxWidth, boxHeight, textAlignment, paragraphAlignment }: TextTexture,
  measure: (text: string) => TextMetrics,
): [text: string, x: number, baseline: number][] {
  const lines = wrapText(text, (line) => measure(line).width <= boxWidth);
  const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = measure("");
  const top = (boxHeight - lines.length * (ascent + descent)) * (SHARE_BEFORE[paragraphAlignment] ?? 0);
  return lines.map((line, i) => [
    line,
    (boxWidth - measure(line).width) * (SHARE_BEFORE[textAlignment] ?? 0),
    top + i * (ascent + descent) + ascent,
  ]);
}

function cssColor([r, g, b, a]: readonly number[]): string {
  return `rgb(${r * 255} ${g * 255} ${b * 255} / ${a})`;
}
