import { GIFEncoder, nearestColorIndex, type Palette, quantize } from "gifenc";
import { t } from "../../../l10n";
import type { BeginClip } from "./clip";

/** Browsers slow down a GIF that is any faster. */
const MAX_FRAME_RATE = 50;
/** A GIF stores each picture whole, so a large one is too big to share. */
const MAX_SIDE = 640;
const COLORS = 256;
/** Colours that agree in this many bits of each channel share their nearest colour of the palette. */
const LOOKUP_BITS = 6;
/** An error that no nearby colour can make up for would grow until a far one is chosen, which shows as a speck. */
const MAX_ERROR = 16;

export const beginGif: BeginClip = async (canvas, frameRate) => {
  const stride = Math.ceil(frameRate / MAX_FRAME_RATE);
  const divisor = Math.ceil(Math.max(canvas.width, canvas.height) / MAX_SIDE);
  const [width, height] = [canvas.width, canvas.height].map((side) => Math.ceil(side / divisor));
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error(t`There is not enough memory for a GIF.`);
  context.imageSmoothingQuality = "high";
  const encoder = GIFEncoder();
  // A GIF counts in hundredths of a second. Rounding times, and not delays, keeps it from drifting.
  const msAt = (frame: number): number => 10 * Math.round((100 * frame) / frameRate);
  let count = 0;
  return {
    async add() {
      const frame = count++;
      if (frame % stride !== 0) return;
      context.drawImage(canvas, 0, 0, width, height);
      const { data } = context.getImageData(0, 0, width, height);
      const palette = quantize(data, COLORS);
      const delay = msAt(frame + stride) - msAt(frame);
      encoder.writeFrame(dither(data, width, palette), width, height, { palette, delay });
    },
    async finish() {
      encoder.finish();
      return encoder.bytes();
    },
    drop: async () => undefined,
  };
};

/**
 * The palette index of each pixel, by Floyd–Steinberg dithering, which gifenc lacks. Taking the nearest colour alone
 * would cut a gradient or a glow into bands.
 */
export function dither(rgba: Uint8ClampedArray, width: number, palette: Palette): Uint8Array {
  const indexes = new Uint8Array(rgba.length / 4);
  const nearest = new Int16Array(2 ** (3 * LOOKUP_BITS)).fill(-1);
  const color = [0, 0, 0];
  // The errors that this row and the next have been handed, with a spare pixel at each end.
  let [errors, errorsBelow] = [0, 1].map(() => new Float32Array((width + 2) * 3));
  for (let start = 0; start < indexes.length; start += width) {
    for (let x = 0; x < width; x++) {
      const at = (x + 1) * 3;
      let key = 0;
      for (let i = 0; i < 3; i++) {
        const error = Math.min(Math.max(errors[at + i], -MAX_ERROR), MAX_ERROR);
        color[i] = Math.min(Math.max(rgba[(start + x) * 4 + i] + error, 0), 255);
        key = (key << LOOKUP_BITS) | (color[i] >> (8 - LOOKUP_BITS));
      }
      if (nearest[key] < 0) nearest[key] = nearestColorIndex(palette, color);
      const chosen = palette[(indexes[start + x] = nearest[key])];
      for (let i = 0; i < 3; i++) {
        const share = (color[i] - chosen[i]) / 16;
        errors[at + 3 + i] += 7 * share;
        errorsBelow[at - 3 + i] += 3 * share;
        errorsBelow[at + i] += 5 * share;
        errorsBelow[at + 3 + i] += share;
      }
    }
    [errors, errorsBelow] = [errorsBelow, errors.fill(0)];
  }
  return indexes;
}
