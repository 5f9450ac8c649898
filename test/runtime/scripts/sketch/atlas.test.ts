import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { drawAtlas } from "../../../../scripts/atlas/atlas";

test("the committed atlas is what `npm run atlas` draws", () => {
  const { picture, layout } = drawAtlas();
  const committed = PNG.sync.read(readFileSync("runtime/scripts/core/atlas.png"));
  expect(readFileSync("runtime/scripts/core/atlas.lua", "utf8")).toBe(layout);
  expect(committed.data.length).toBe(picture.data.length);
  // Another JavaScript engine may round the last bit differently.
  expect(committed.data.findIndex((byte, i) => Math.abs(byte - picture.data[i]) > 1)).toBe(-1);
}, 180_000);
