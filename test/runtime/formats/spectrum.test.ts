import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openSamples } from "../../../runtime/formats/sound/spectrum";
import { expectReadOrRefused, withOneByteChanged } from "../engine/arbitraries";
import { bootGame } from "../engine/harness";
import { tone, wav } from "./soundFiles";

/** Stereo, with sudden starts that need short blocks. The FLAC file holds what libvorbis decodes from the other. */
const bursts = (format: "ogg" | "flac") => readFileSync(new URL(`sounds/bursts.${format}`, import.meta.url));
const BURSTS_LENGTH = 9000;

function levelsOf(file: Buffer, { seconds = 0.1, decodeNow = false } = {}) {
  const main = `lstg.LoadMusic("m", "m", 0, 0, ${decodeNow}) lstg.PlayMusic("m", 1, ${seconds})
    for _, level in ipairs(lstg.GetMusicFFT("m")) do print(level) end`;
  const { printed, logged } = bootGame("compiled", { m: file, "main.lua": main });
  return { levels: printed.map(Number), logged };
}

test("a tone peaks at a quarter of its amplitude, in the first channel, where the music has got to", () => {
  const level = (time: number, channel: number) =>
    0.8 * Math.sin(2 * Math.PI * time * (channel ? 2000 : time < 1 ? 100 : 500));
  const file = wav(2, { rate: 5120, channels: 2, level });
  for (const [seconds, bin] of [
    [0.5, 10],
    [1.5, 50],
  ]) {
    const { levels } = levelsOf(file, { seconds });
    expect(levels).toHaveLength(256);
    levels.forEach((found, i) => expect(found).toBeCloseTo([0.2, 0.1][Math.abs(i - bin)] ?? 0, 2));
  }
});

test.each(["ogg", "flac"] as const)("%s has the spectrum of its sound", (format) => {
  const exact = levelsOf(wav(0.5, { rate: 22050, level: (time) => Math.sin(2 * Math.PI * 441 * time) / 2 }));
  const { levels } = levelsOf(tone(format));
  exact.levels.forEach((level, i) => expect(levels[i]).toBeCloseTo(level, 2));
});

test("decoded music has no levels, and MP3 gives zeros and says so", () => {
  expect(levelsOf(wav(1), { decodeNow: true }).levels).toEqual([]);
  const { levels, logged } = levelsOf(tone("mp3"));
  expect([levels, logged.join()]).toEqual([Array(256).fill(0), expect.stringMatching(/'m': it is MP3/)]);
});

test("FLAC decodes to the samples whose checksum it carries", () => {
  const samples = openSamples(tone("flac")).read(0, 11025);
  const digest = createHash("md5")
    .update(Int16Array.from(samples, (sample) => sample * 0x8000))
    .digest();
  expect(digest).toEqual(tone("flac").subarray(26, 42));
});

test("Vorbis decodes as libvorbis does, from any place", () => {
  const [ours, theirs] = [openSamples(bursts("ogg")), openSamples(bursts("flac"))];
  for (let start = BURSTS_LENGTH - 1000; start >= 0; start -= 1000) {
    const expected = theirs.read(start, 1000);
    const errors = ours.read(start, 1000).map((sample, i) => Math.abs(sample - expected[i]));
    expect(Math.max(...expected)).toBeGreaterThan(0.005);
    expect(Math.max(...errors)).toBeLessThan(1 / 0x8000);
  }
});

test.each(["ogg", "flac"] as const)("damaged %s is read or refused", (format) => {
  const read = (bytes: Uint8Array) => expect(openSamples(bytes).read(2000, 1000)).toHaveLength(1000);
  expectReadOrRefused(withOneByteChanged(bursts(format)), read, { seed: 1, numRuns: 25 });
});
