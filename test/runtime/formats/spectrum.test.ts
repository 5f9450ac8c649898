import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { computeSpectrogram } from "../../../host/sound/computeSpectrogram";
import { levelsAt, SAMPLES_PER_ROW } from "../../../runtime/formats/sound/spectrogram";
import { bootGame, memoryFiles } from "../engine/harness";
import { tone, wav } from "./soundFiles";

/** Stereo, with sudden starts that need short blocks. The FLAC file holds what libvorbis decodes from the other. */
const bursts = (format: "ogg" | "flac") => readFileSync(new URL(`sounds/bursts.${format}`, import.meta.url));

async function levelsOf(file: Buffer, { seconds = 0.1, decodeNow = false } = {}) {
  const main = `lstg.LoadMusic("m", "m", 0, 0, ${decodeNow}) lstg.PlayMusic("m", 1, ${seconds})
    for _, level in ipairs(lstg.GetMusicFFT("m")) do print(level) end`;
  const spectrogram = await computeSpectrogram(file);
  const files = { ...memoryFiles({ m: file, "main.lua": main }), spectrogram: () => spectrogram };
  const { printed, logged } = bootGame("compiled", {}, { files });
  return { levels: printed.map(Number), logged };
}

test("a tone peaks at a quarter of its amplitude, in the first channel, where the music has got to", async () => {
  const level = (time: number, channel: number) =>
    0.8 * Math.sin(2 * Math.PI * time * (channel ? 2000 : time < 1 ? 100 : 500));
  const file = wav(2, { rate: 5120, channels: 2, level });
  for (const [seconds, bin] of [
    [0.5, 10],
    [1.5, 50],
  ]) {
    const { levels } = await levelsOf(file, { seconds });
    expect(levels).toHaveLength(256);
    levels.forEach((found, i) => expect(found).toBeCloseTo([0.2, 0.1][Math.abs(i - bin)] ?? 0, 2));
  }
});

test.each(["ogg", "flac", "mp3"] as const)(
  "%s has the spectrum of its sound, up to its end",
  async (format) => {
    const level = (time: number) => Math.sin(2 * Math.PI * 441 * time) / 2;
    const [exact, decoded] = await Promise.all(
      [wav(0.5, { rate: 22050, level }), tone(format)].map(computeSpectrogram),
    );
    for (let sample = SAMPLES_PER_ROW; sample < 14_000; sample += SAMPLES_PER_ROW) {
      const levels = levelsAt(decoded, sample);
      levelsAt(exact, sample).forEach((expected, i) =>
        expect(Math.abs(levels[i] - expected)).toBeLessThan(0.01),
      );
    }
  },
);

test("Vorbis and FLAC agree on when each sound starts", async () => {
  const [vorbis, flac] = await Promise.all([bursts("ogg"), bursts("flac")].map(computeSpectrogram));
  for (let sample = 0; sample < 8000; sample += SAMPLES_PER_ROW) {
    const levels = levelsAt(vorbis, sample);
    expect(Math.max(...levels)).toBeGreaterThan(0.001);
    levelsAt(flac, sample).forEach((expected, i) => expect(levels[i]).toBeCloseTo(expected, 4));
  }
});

test("music that is decoded at once has no levels", async () => {
  expect((await levelsOf(wav(1), { decodeNow: true })).levels).toEqual([]);
});

test("music that cannot be decoded gives zeros, and says why", async () => {
  const aLaw = wav(1);
  aLaw.writeUInt16LE(6, 20);
  const damaged = tone("ogg").fill(0xff, 200, 2500);
  for (const [file, cause] of [
    [aLaw, "it is A-law"],
    [damaged, "its sound data is damaged"],
  ] as const) {
    const { levels, logged } = await levelsOf(file);
    expect([levels, logged.join()]).toEqual([Array(256).fill(0), expect.stringContaining(`'m': ${cause}`)]);
  }
});
