import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Output,
  WebMOutputFormat,
} from "mediabunny";
import { t } from "../../../l10n";
import type { BeginClip } from "./clip";

/** Many small things that all move need far more than a film does. */
const BITS_PER_PIXEL = 0.2;
const MAX_BITS_PER_SECOND = 12e6;

export const beginWebm: BeginClip = async (canvas, frameRate) => {
  const { width, height } = canvas;
  const bitrate = Math.ceil(Math.min(width * height * frameRate * BITS_PER_PIXEL, MAX_BITS_PER_SECOND));
  const codec = await getFirstEncodableVideoCodec(["vp8", "vp9"], { width, height, bitrate });
  if (!codec)
    throw new Error(t`This editor cannot encode a WebM of ${width}×${height}. Export a GIF instead.`);
  const source = new CanvasSource(canvas, { codec, bitrate, sizeChangeBehavior: "contain" });
  const output = new Output({ format: new WebMOutputFormat(), target: new BufferTarget() });
  output.addVideoTrack(source, { frameRate });
  await output.start();
  let count = 0;
  return {
    add: () => source.add(count++ / frameRate, 1 / frameRate),
    async finish() {
      await output.finalize();
      return new Uint8Array(output.target.buffer as ArrayBuffer);
    },
    drop: () => output.cancel(),
  };
};
