// The decoders are WebAssembly, whose arithmetic gives the same bits on every machine. A browser's own decoders do not.

import { FLACDecoder } from "@wasm-audio-decoders/flac";
import { OggVorbisDecoder } from "@wasm-audio-decoders/ogg-vorbis";
import FFT from "fft.js";
import { MPEGDecoder } from "mpg123-decoder";
import { BadFile, Reader } from "../../runtime/files/reader";
import {
  DAMAGED_SOUND,
  failedSpectrogram,
  joinRows,
  LEVEL_COUNT,
  MAX_SAMPLES,
  SAMPLES_PER_ROW,
  WINDOW,
} from "../../runtime/formats/sound/spectrogram";
import { wavSamples } from "../../runtime/formats/sound/wav";
import { cos, sin } from "../../runtime/lua/math";

/** Few, since a few bytes of FLAC can hold a second of silence. */
const CHUNK_BYTES = 8192;
const HANN = Array.from({ length: WINDOW }, (_, i) => (1 - cos((2 * Math.PI * i) / (WINDOW - 1))) / 2);

const fft = new FFT(WINDOW);
// Its own table comes from `Math`, whose last bits differ between versions of Node.
fft.table = fft.table.map((_, i) =>
  i % 2 ? -sin((Math.PI * (i - 1)) / WINDOW) : cos((Math.PI * i) / WINDOW),
);

export async function computeSpectrogram(sound: Uint8Array): Promise<Uint8Array> {
  const rows: Float32Array[] = [];
  const window = new Float32Array(WINDOW);
  let position = 0;
  try {
    for await (const samples of firstChannelOf(sound)) {
      if (position + samples.length > MAX_SAMPLES)
        throw new BadFile("it has more samples than an hour at 48 kHz");
      for (const sample of samples) {
        const index = position++ % SAMPLES_PER_ROW;
        if (index < WINDOW) window[index] = sample;
        if (index === WINDOW - 1) rows.push(levelsOf(window));
      }
    }
  } catch (error) {
    return failedSpectrogram(error instanceof BadFile ? error.message : DAMAGED_SOUND);
  }
  if (rows.length * SAMPLES_PER_ROW < position)
    rows.push(levelsOf(window.fill(0, position % SAMPLES_PER_ROW)));
  return rows.length > 0 ? joinRows(rows) : failedSpectrogram(DAMAGED_SOUND);
}

/** In parts, from -1 to 1. */
async function* firstChannelOf(sound: Uint8Array): AsyncGenerator<Float32Array> {
  const file = new Reader(sound);
  if (file.has("RIFF", 0)) return yield* wavSamples(file);
  const start = file.skipTag();
  const Decoder = file.has("OggS", 0)
    ? OggVorbisDecoder
    : file.has("fLaC", start)
      ? FLACDecoder
      : MPEGDecoder;
  const decoder = new Decoder();
  await decoder.ready;
  for (let at = start; at < sound.length; at += CHUNK_BYTES)
    yield* (await decoder.decode(sound.subarray(at, at + CHUNK_BYTES))).channelData.slice(0, 1);
  if ("flush" in decoder) yield* (await decoder.flush()).channelData.slice(0, 1);
}

/** Magnitudes under a Hann window, scaled as the real engine's are. */
function levelsOf(samples: Float32Array): Float32Array {
  const spectrum = new Float64Array(2 * WINDOW);
  fft.realTransform(
    spectrum,
    HANN.map((weight, i) => weight * samples[i]),
  );
  return new Float32Array(LEVEL_COUNT).map((_, i) => {
    const [real, imaginary] = [spectrum[2 * i], spectrum[2 * i + 1]];
    return Math.sqrt(real * real + imaginary * imaginary) / WINDOW;
  });
}
