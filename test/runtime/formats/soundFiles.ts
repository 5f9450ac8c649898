import { readFileSync } from "node:fs";

/** Half a second of 441 Hz at half of full scale, mono, 22,050 samples a second. */
export const tone = (format: "ogg" | "flac" | "mp3") =>
  readFileSync(new URL(`sounds/tone.${format}`, import.meta.url));

/** 16-bit PCM. `level` gives each sample from -1 to 1. */
export function wav(
  seconds: number,
  { rate = 6000, channels = 1, level = (_time: number, _channel: number) => 0 } = {},
) {
  const count = Math.round(seconds * rate) * channels;
  const file = Buffer.alloc(44 + count * 2);
  file.write("RIFF....WAVEfmt ");
  file.writeUInt32LE(file.length - 8, 4);
  file.writeUInt32LE(16, 16);
  file.writeUInt16LE(1, 20);
  file.writeUInt16LE(channels, 22);
  file.writeUInt32LE(rate, 24);
  file.writeUInt32LE(rate * channels * 2, 28);
  file.writeUInt16LE(channels * 2, 32);
  file.writeUInt16LE(16, 34);
  file.write("data", 36);
  file.writeUInt32LE(count * 2, 40);
  for (let i = 0; i < count; i++) {
    file.writeInt16LE(Math.round(32767 * level(Math.floor(i / channels) / rate, i % channels)), 44 + 2 * i);
  }
  return file;
}
