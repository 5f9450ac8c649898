import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { t } from "../../l10n";
import type { BeginClip } from "./clip";

/** Browsers slow down a GIF that is any faster. */
const MAX_FRAME_RATE = 50;
/** A GIF stores each picture whole, so a large one is too big to share. */
const MAX_SIDE = 640;
const COLORS = 256;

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
      encoder.writeFrame(applyPalette(data, palette), width, height, { palette, delay });
    },
    async finish() {
      encoder.finish();
      return encoder.bytes();
    },
    drop: async () => undefined,
  };
};
