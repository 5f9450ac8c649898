import { any, integer, number, optional } from "../parameters";
import { DEGREES, RADIANS } from "../shorthands";
import type { FunctionEntries } from "../types";

export const MATH = {
  "math.abs": {
    en: "Returns the absolute value.",
    zh: "返回绝对值。",
    parameters: [number("x")],
    results: [number("size")],
  },
  "math.floor": {
    en: "Rounds down.",
    zh: "向下取整。",
    parameters: [number("x")],
    results: [number("whole")],
  },
  "math.ceil": {
    en: "Rounds up.",
    zh: "向上取整。",
    parameters: [number("x")],
    results: [number("whole")],
  },
  "math.min": {
    en: "Returns the smallest argument.",
    zh: "返回最小的参数。",
    parameters: [number("x")],
    rest: number("others"),
    results: [number("smallest")],
  },
  "math.max": {
    en: "Returns the largest argument.",
    zh: "返回最大的参数。",
    parameters: [number("x")],
    rest: number("others"),
    results: [number("largest")],
  },
  "math.fmod": {
    en: "Returns the remainder of a division, with the sign of `x`.",
    zh: "返回除法的余数，符号与 `x` 相同。",
    parameters: [number("x"), number("y")],
    results: [number("remainder")],
  },
  "math.modf": {
    en: "Splits a number into its whole part and its fraction.",
    zh: "把数拆分为整数部分和小数部分。",
    parameters: [number("x")],
    results: [number("whole"), number("fraction")],
  },
  "math.sqrt": {
    en: "Returns the square root.",
    zh: "返回平方根。",
    parameters: [number("x")],
    results: [number("root")],
  },
  "math.pow": {
    en: "Returns `x ^ y`.",
    zh: "返回 `x ^ y`。",
    parameters: [number("x"), number("y")],
    results: [number("power")],
  },
  "math.exp": {
    en: "Returns e to the power `x`.",
    zh: "返回 e 的 `x` 次幂。",
    parameters: [number("x")],
    results: [number("power")],
  },
  "math.log": {
    en: "Returns the natural logarithm, or that to a base.",
    zh: "返回自然对数或指定底数的对数。",
    parameters: [number("x"), optional(number("base"))],
    results: [number("logarithm")],
  },
  "math.log10": {
    en: "Returns the logarithm to base 10.",
    zh: "返回以 10 为底的对数。",
    parameters: [number("x")],
    results: [number("logarithm")],
  },
  "math.frexp": {
    en: "Splits a number into a fraction and a power of two.",
    zh: "把数拆分为尾数和 2 的指数。",
    parameters: [number("x")],
    results: [number("fraction"), integer("exponent")],
  },
  "math.ldexp": {
    en: "Returns `fraction * 2 ^ exponent`.",
    zh: "返回 `fraction * 2 ^ exponent`。",
    parameters: [number("fraction"), integer("exponent")],
    results: [number("x")],
  },
  "math.sin": {
    en: "Returns the sine of an angle in radians.",
    zh: "返回正弦，参数为弧度。",
    parameters: [number("angle", RADIANS)],
    results: [number("sine")],
  },
  "math.cos": {
    en: "Returns the cosine of an angle in radians.",
    zh: "返回余弦，参数为弧度。",
    parameters: [number("angle", RADIANS)],
    results: [number("cosine")],
  },
  "math.tan": {
    en: "Returns the tangent of an angle in radians.",
    zh: "返回正切，参数为弧度。",
    parameters: [number("angle", RADIANS)],
    results: [number("tangent")],
  },
  "math.asin": {
    en: "Returns the arcsine, in radians.",
    zh: "返回反正弦，单位为弧度。",
    parameters: [number("sine")],
    results: [number("angle", RADIANS)],
  },
  "math.acos": {
    en: "Returns the arccosine, in radians.",
    zh: "返回反余弦，单位为弧度。",
    parameters: [number("cosine")],
    results: [number("angle", RADIANS)],
  },
  "math.atan": {
    en: "Returns the arctangent, in radians.",
    zh: "返回反正切，单位为弧度。",
    parameters: [number("tangent")],
    results: [number("angle", RADIANS)],
  },
  "math.atan2": {
    en: "Returns the direction of a point, in radians.",
    zh: "返回点的方向角，单位为弧度。",
    parameters: [number("y"), number("x")],
    results: [number("angle", RADIANS)],
  },
  "math.sinh": {
    en: "Returns the hyperbolic sine.",
    zh: "返回双曲正弦。",
    parameters: [number("x")],
    results: [number("y")],
  },
  "math.cosh": {
    en: "Returns the hyperbolic cosine.",
    zh: "返回双曲余弦。",
    parameters: [number("x")],
    results: [number("y")],
  },
  "math.tanh": {
    en: "Returns the hyperbolic tangent.",
    zh: "返回双曲正切。",
    parameters: [number("x")],
    results: [number("y")],
  },
  "math.deg": {
    en: "Converts radians to degrees.",
    zh: "把弧度转换为角度。",
    parameters: [number("angle", RADIANS)],
    results: [number("angle", DEGREES)],
  },
  "math.rad": {
    en: "Converts degrees to radians.",
    zh: "把角度转换为弧度。",
    parameters: [number("angle", DEGREES)],
    results: [number("angle", RADIANS)],
  },
  "math.random": {
    en: "Returns a random number from 0 to below 1, or a whole one from `min` (or 1) to `max`.",
    zh: "返回 [0, 1) 内的随机数，或 `min`（默认 1）到 `max` 的随机整数。",
    checkedAs: { parameters: [], rest: any("range"), results: [number("x")] },
    forms: [
      { parameters: [], results: [number("x")] },
      { parameters: [number("max")], results: [number("x")] },
      { parameters: [number("min"), number("max")], results: [number("x")] },
    ],
  },
  "math.randomseed": {
    en: "Restarts the sequence of `math.random`.",
    zh: "重设 `math.random` 的随机数种子。",
    parameters: [number("seed")],
  },
} as const satisfies FunctionEntries;
