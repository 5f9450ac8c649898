import { expect, it } from "vitest";
import { dither } from "../../../webview/player/export/gif";

const [WIDTH, HEIGHT] = [256, 64];
const GREYS = [0, 32, 64, 96, 128, 160, 192, 224, 255].map((level) => [level, level, level]);
const picture = (levelAt: (x: number) => number) =>
  Uint8ClampedArray.from({ length: WIDTH * HEIGHT * 4 }, (_, at) => levelAt((at >> 2) % WIDTH));

it("keeps the mean colour of each strip of a gradient, which bands would miss by up to 16", () => {
  const indexes = dither(
    picture((x) => x),
    WIDTH,
    GREYS,
  );
  for (let left = 0; left < WIDTH; left += 8) {
    const strip = indexes.filter((_, at) => at % WIDTH >= left && at % WIDTH < left + 8);
    const mean = strip.reduce((sum, index) => sum + GREYS[index][0], 0) / strip.length;
    expect(Math.abs(mean - (left + 3.5))).toBeLessThan(2);
  }
});

it("adds no noise to a colour of the palette", () => {
  expect(
    new Set(
      dither(
        picture(() => 64),
        WIDTH,
        GREYS,
      ),
    ),
  ).toEqual(new Set([2]));
});

it("puts no specks of a far colour on one that the palette only comes near", () => {
  const palette = [0, 104, 200].map((level) => [level, level, level]);
  const flat = picture(() => 100);
  expect(new Set(dither(flat, WIDTH, palette))).toEqual(new Set([1]));
});
