// All that `GetMusicFFT` can learn of a sound. The host computes it, since the decoders are asynchronous, and the
// engine only looks rows up. It is a zero byte and then rows of float32 levels, or else the cause of failure as text.

import { BadFile, viewOf } from "../../files/reader";

/** As in the real engine, which analyses the start of each buffer that it streams. */
export const SAMPLES_PER_ROW = 2048;
export const WINDOW = 512;
export const LEVEL_COUNT = WINDOW / 2;
const ROW_BYTES = LEVEL_COUNT * Float32Array.BYTES_PER_ELEMENT;
/** An hour at 48 kHz. */
export const MAX_SAMPLES = 3600 * 48_000;
export const DAMAGED_SOUND = "its sound data is damaged";

export function joinRows(rows: readonly Float32Array[]): Uint8Array {
  const spectrogram = new Uint8Array(1 + rows.length * ROW_BYTES);
  rows.forEach((row, i) => spectrogram.set(new Uint8Array(row.buffer), 1 + i * ROW_BYTES));
  return spectrogram;
}

/** @param cause a clause such as "it is cut short" */
export function failedSpectrogram(cause: string): Uint8Array {
  return new TextEncoder().encode(cause);
}

/** Past the end, the sound is silent. Throws `BadFile`. */
export function levelsAt(spectrogram: Uint8Array, sample: number): number[] {
  if (spectrogram[0] !== 0) throw new BadFile(new TextDecoder().decode(spectrogram));
  const start = 1 + Math.floor(sample / SAMPLES_PER_ROW) * ROW_BYTES;
  const row = viewOf(spectrogram.subarray(start, start + ROW_BYTES));
  return Array.from({ length: LEVEL_COUNT }, (_, i) =>
    row.byteLength > 0 ? row.getFloat32(4 * i, true) : 0,
  );
}
