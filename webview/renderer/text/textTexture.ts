import { CanvasSource, type TextureSource } from "pixi.js";
import { t } from "../../../l10n";
import type { AssetEvent } from "../../../runtime/engine/assets";
import type {
  PlacedRuns,
  TextFont,
  TextInBox,
  TextPaint,
  TextTexture,
} from "../../../runtime/engine/text/textTexture";
import { wrapText } from "../../../runtime/engine/text/wrapping";
import type { ImageSize } from "../../../runtime/files/projectFiles";

type Context = OffscreenCanvasRenderingContext2D;
/** The CSS `font` of each. */
type CssFonts = ReadonlyMap<TextFont, string>;

const STYLES = ["normal", "oblique", "italic"];
/** By the width class of a font, which counts from 1. */
export const STRETCHES = `normal ultra-condensed extra-condensed condensed semi-condensed normal semi-expanded
  expanded extra-expanded ultra-expanded`.split(/\s+/);
const SHARE_BEFORE = [0, 0.5, 1];

/** @param familiesOf gives a font's list of CSS font families */
export async function drawTextTexture(
  { width, height, textTexture }: AssetEvent & { kind: "textTexture" },
  familiesOf: (font: TextFont) => Promise<string>,
  pixels: ImageSize,
): Promise<TextureSource> {
  const { content, shadow } = textTexture;
  const fonts = await cssFontsOf(textTexture, familiesOf);
  const paint = (colors: TextPaint): Context => {
    // Kept in main memory, it survives a lost GPU context.
    const context = new OffscreenCanvas(pixels.width, pixels.height).getContext("2d", {
      willReadFrequently: true,
    });
    if (!context) throw new Error(t`There is no room for a text layout of ${width}×${height}.`);
    context.scale(pixels.width / width, pixels.height / height);
    context.translate(textTexture.x, textTexture.y);
    paintRuns(context, "runs" in content ? content : placeLines(context, content, fonts), fonts, colors);
    return context;
  };

  const context = paint(textTexture);
  if (shadow) {
    const { color, spread, blur } = shadow;
    const shape = spread > 0 ? paint({ color, strokeColor: color, strokeWidth: spread }) : context;
    // The shape itself is drawn beside the canvas, so that only its shadow falls on it.
    context.resetTransform();
    Object.assign(context, {
      shadowColor: cssColor(color),
      shadowBlur: 2 * blur,
      shadowOffsetX: pixels.width,
    });
    context.globalCompositeOperation = "destination-over";
    context.drawImage(shape.canvas, -pixels.width, 0);
  }
  return new CanvasSource({ resource: context.canvas, alphaMode: "premultiply-alpha-on-upload" });
}

async function cssFontsOf(
  { content }: TextTexture,
  familiesOf: (font: TextFont) => Promise<string>,
): Promise<CssFonts> {
  const fonts = new Map<TextFont, string>();
  for (const font of new Set("runs" in content ? content.runs.map((run) => run.font) : [content])) {
    const { style, weight, stretch, size } = font;
    fonts.set(
      font,
      `${STYLES[style] ?? ""} ${weight} ${STRETCHES[stretch] ?? ""} ${size}px ${await familiesOf(font)}`,
    );
  }
  return fonts;
}

/** All the outlines lie under all the glyphs. */
function paintRuns(context: Context, { runs, bars }: PlacedRuns, fonts: CssFonts, paint: TextPaint): void {
  Object.assign(context, {
    fillStyle: cssColor(paint.color),
    strokeStyle: cssColor(paint.strokeColor),
    lineWidth: 2 * paint.strokeWidth,
    lineJoin: "round",
  });
  const origin = context.getTransform();
  const barPath = new Path2D();
  for (const { x, y, width, height } of bars) barPath.rect(x, y, width, height);
  for (const layer of paint.strokeWidth > 0 ? (["stroke", "fill"] as const) : (["fill"] as const)) {
    context[layer](barPath);
    let lastFont: TextFont | undefined;
    for (const { text, font, x, y, width, isSideways } of runs) {
      if (font !== lastFont) context.font = fonts.get((lastFont = font)) ?? "";
      context.translate(x, y);
      if (isSideways) context.rotate(Math.PI / 2);
      if (width) context.scale(width / (context.measureText(text).width || width), 1);
      context[`${layer}Text`](text, 0, 0);
      context.setTransform(origin);
    }
  }
}

function placeLines(context: Context, font: TextInBox, fonts: CssFonts): PlacedRuns {
  const { text, boxWidth, boxHeight, textAlignment, paragraphAlignment } = font;
  context.font = fonts.get(font) ?? "";
  const widthOf = (start: number, end: number): number => context.measureText(text.slice(start, end)).width;
  const lines = wrapText(text, (start, end) => widthOf(start, end) <= boxWidth);
  const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = context.measureText("");
  const top = (boxHeight - lines.length * (ascent + descent)) * (SHARE_BEFORE[paragraphAlignment] ?? 0);
  const runs = lines.map(({ start, end }, i) => ({
    text: text.slice(start, end),
    font,
    x: (boxWidth - widthOf(start, end)) * (SHARE_BEFORE[textAlignment] ?? 0),
    y: top + i * (ascent + descent) + ascent,
  }));
  return { runs, bars: [] };
}

function cssColor([r, g, b, a]: readonly number[]): string {
  return `rgb(${r * 255} ${g * 255} ${b * 255} / ${a})`;
}
