import { expect, it } from "vitest";
import { Pacer } from "../../../webview/common/pacer";

/** The steps at each refresh of a display whose timestamps are off by up to a millisecond. */
function stepsOn(hertz: number, seconds: number, stepsPerSecond = 60) {
  const pacer = new Pacer();
  const refreshes = Array.from({ length: Math.round(hertz * seconds) + 1 }, (_, i) => i);
  return refreshes.map((i) => pacer.stepsDue((i * 1000) / hertz + Math.sin(i * i), stepsPerSecond)).slice(1);
}

const sum = (steps: number[]) => steps.reduce((a, b) => a + b);

it.each([15, 24, 30, 50, 59.94, 60, 75, 90, 120, 144, 165, 240, 360])(
  "makes 60 steps a second at %d Hz",
  (hertz) => {
    const steps = stepsOn(hertz, 100);
    expect(Math.abs(sum(steps) - 6000)).toBeLessThanOrEqual(1);
    expect(Math.max(...steps)).toBeLessThanOrEqual(Math.ceil(60 / hertz));
  },
);

it.each([
  [60, /^1+$/],
  [30, /^2+$/],
  [120, /^(01)+$|^(10)+$/],
])("keeps an even rhythm at %d Hz", (hertz, rhythm) => {
  expect(stepsOn(hertz, 20).join("")).toMatch(rhythm);
});

it("makes up for a display that is slightly slow with single extra steps", () => {
  expect(stepsOn(59.94, 100).filter((steps) => steps !== 1)).toEqual([2, 2, 2, 2, 2, 2]);
});

it("follows the game's own rate", () => {
  expect(sum(stepsOn(60, 10, 30))).toBe(300);
  expect(sum(stepsOn(60, 10, 240))).toBe(2400);
});

it("does not leap ahead after a stall", () => {
  const pacer = new Pacer();
  expect([0, 60_000, 60_017].map((ms) => pacer.stepsDue(ms, 60))).toEqual([0, 6, 1]);
});
