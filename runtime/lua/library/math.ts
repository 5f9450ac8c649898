import { MATH } from "../../catalog/lua/math";
import * as exact from "../math";
import type { LuaValue } from "../values/values";
import { numberAt, toCInt } from "./arguments";
import type { Library } from "./library";
import { Tausworthe } from "./tausworthe";

export function openMath({ script, binder }: Library): void {
  const generator = script.keep(new Tausworthe());
  binder.bind(MATH, {
    "math.abs": Math.abs,
    "math.floor": Math.floor,
    // LuaJIT rounds to -1 here and adds 1, which loses the sign of the zero.
    "math.ceil": (x) => (x > -1 && x < -0.5 ? 0 : Math.ceil(x)),
    // Unlike Math.min, the later argument wins whenever the two cannot be ordered.
    "math.min": (x, ...others) => others.reduce((least, next) => (least < next ? least : next), x),
    "math.max": (x, ...others) => others.reduce((most, next) => (most > next ? most : next), x),
    "math.fmod": (x, y) => x % y,
    "math.modf": (x) => [Math.trunc(x), Math.abs(x) === Infinity ? 1 / x : x % 1],
    "math.sqrt": Math.sqrt,
    "math.pow": exact.pow,
    "math.exp": exact.exp,
    "math.log": (x, base) => (base === undefined ? exact.log(x) : exact.log2(x) * (1 / exact.log2(base))),
    "math.log10": exact.log10,
    "math.frexp": exact.frexp,
    "math.ldexp": (x, exponent) => exact.ldexp(x, toCInt(exponent)),
    "math.sin": exact.sin,
    "math.cos": exact.cos,
    "math.tan": exact.tan,
    "math.asin": exact.asin,
    "math.acos": exact.acos,
    "math.atan": exact.atan,
    "math.atan2": exact.atan2,
    "math.sinh": exact.sinh,
    "math.cosh": exact.cosh,
    "math.tanh": exact.tanh,
    "math.deg": (x) => x * (180 / Math.PI),
    "math.rad": (x) => x * (Math.PI / 180),
    "math.random": (...range) => within(range, generator.next()),
    "math.randomseed": (seed) => generator.seed(seed),
  });
}

function within(range: readonly LuaValue[], fraction: number): number {
  if (range.length === 0) return fraction;
  const first = numberAt(1, range);
  if (range.length === 1) return Math.floor(fraction * first) + 1;
  return Math.floor(fraction * (numberAt(2, range) - first + 1)) + first;
}
