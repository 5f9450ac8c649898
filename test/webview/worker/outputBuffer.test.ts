import { expect, it } from "vitest";
import { OutputBuffer } from "../../../webview/worker/outputBuffer";

function printEachFrame(lines: number, text: string) {
  let ms = 0;
  const buffer = new OutputBuffer(() => ms);
  const taken = Array.from({ length: 150 }, () => {
    for (let i = 0; i < lines; i++) buffer.add({ text });
    ms += 20;
    return buffer.take();
  }).flat();
  const printed = taken.filter(({ level }) => !level);
  const characters = printed.reduce((sum, entry) => sum + entry.text.length, 0);
  return { entries: printed.length, characters, warnings: taken.length - printed.length };
}

it("passes 5,000 entries a second whole", () => {
  expect(printEachFrame(100, "x")).toEqual({ entries: 15_000, characters: 15_000, warnings: 0 });
});

it("holds three seconds of a flood to the rate, with a warning for each", () => {
  expect(printEachFrame(1000, "x")).toMatchObject({ entries: 15_000, warnings: 3 });
  expect(printEachFrame(1, "x".repeat(300_000))).toMatchObject({ characters: 3_000_000, warnings: 3 });
});
