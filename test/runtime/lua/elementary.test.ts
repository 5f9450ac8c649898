import { expect, it } from "vitest";
import * as math from "../../../runtime/lua/math";
import { Choices } from "./generator/choices";
import { outputOfLuajit } from "./harness";

const SPECIAL = [
  0,
  -0,
  1,
  -1,
  0.5,
  2,
  -3,
  Math.PI,
  Math.PI / 2,
  1e22,
  1e308,
  -745,
  5e-324,
  Infinity,
  -Infinity,
  NaN,
];
const SAMPLES = 4000;

const toLua = (x: number) => `tonumber"${Object.is(x, -0) ? "-0" : x}"`;

function askLuajit(name: string, calls: number[][]) {
  const lines = calls.map((args) => `print(("%.17g"):format(math.${name}(${args.map(toLua)})))`);
  return outputOfLuajit(lines.join("\n"))
    .split("\n", calls.length)
    .map((line) => Number(line.replace("inf", "Infinity")));
}

// The C library is itself off by a bit now and then, and more often in the last four.
it.each([
  ...["sin", "cos", "tan", "asin", "acos", "atan", "atan2", "exp", "log", "pow"].map(
    (name) => [name, 0.005] as const,
  ),
  ...["log10", "sinh", "cosh", "tanh"].map((name) => [name, 0.3] as const),
])("%s is within a rounding of LuaJIT's, and nearly always the same", (name, maxShareDiffering) => {
  const choices = new Choices(1);
  const sample = () => (choices.between(-1e9, 1e9) / 1e9) * choices.pick([0.1, 1, 20, 1e3, 1e7]);
  const arity = math[name].length;
  const calls = [
    ...SPECIAL.flatMap((x) => SPECIAL.map((y) => [x, y])),
    ...Array.from({ length: SAMPLES }, () => [sample(), sample()]),
  ].map((args) => args.slice(0, arity));

  const expected = askLuajit(name, calls);
  const differing = calls.flatMap((args, i) =>
    Object.is(math[name](...args), expected[i]) ? [] : [math[name](...args) / expected[i]],
  );
  expect(differing.length / calls.length).toBeLessThan(maxShareDiffering);
  expect(differing.filter((ratio) => ratio === 1 || !(Math.abs(ratio - 1) <= 3 * Number.EPSILON))).toEqual(
    [],
  );
});

it("gives whole powers exactly", () => {
  for (let base = 2n; base < 40n; base++) {
    for (let n = 0n; base ** n < 2n ** 53n; n++)
      expect(math.pow(Number(base), Number(n))).toBe(Number(base ** n));
  }
  for (let n = -1074; n < 1024; n++) expect(math.log2(math.pow(2, n))).toBe(n);
});
