// What a script learns of a sound must be the same in every run, and be there at once. A browser's decoders are
// neither, and those in libraries are asynchronous WebAssembly, which Restricted Mode forbids. Hence our own.

import { BadFile, Reader } from "../../../files/reader";
import { flacBlocks } from "./flac";
import { circle, transform } from "./fourier";
import { Samples } from "./samples";
import { vorbisBlocks } from "./vorbis";
import { wavBlocks } from "./wav";

const WINDOW = 512;
export const LEVEL_COUNT = WINDOW / 2;

/** Throws `BadFile`. */
export function openSamples(bytes: Uint8Array): Samples {
  const file = new Reader(bytes);
  if (file.has("RIFF", 0)) return new Samples(wavBlocks(file));
  if (file.has("OggS", 0)) return new Samples(vorbisBlocks(bytes));
  const start = file.skipTag();
  if (file.has("fLaC", start)) return new Samples(flacBlocks(bytes.subarray(start)));
  throw new BadFile("it is MP3");
}

/** The magnitudes of the samples from `start` on, under a Hann window, scaled as the real engine's are. */
export function spectrumAt(samples: Samples, start: number): number[] {
  const { cosines } = circle(WINDOW - 1);
  const real = samples.read(start, WINDOW).map((sample, i) => (sample * (1 - cosines[i % (WINDOW - 1)])) / 2);
  const imaginary = new Float64Array(WINDOW);
  transform(real, imaginary);
  return Array.from({ length: LEVEL_COUNT }, (_, i) =>
    Math.fround(Math.sqrt(real[i] * real[i] + imaginary[i] * imaginary[i]) / WINDOW),
  );
}
