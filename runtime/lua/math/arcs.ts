// The inverse trigonometric functions, all as the angle of a point.

import { arctangentOfRatio, PI, toPair } from "./fixedPoint";
import { exponentOf, ldexp, productError, quotientError, residue, settle, sumError } from "./floats";

const STEPS = 64;
/** The arctangents of 0, 1/64 … 1, as pairs. */
const ARCTANGENTS = new Float64Array(
  Array.from({ length: STEPS + 1 }, (_, i) => toPair(arctangentOfRatio(BigInt(i), BigInt(STEPS)))).flat(),
);
const [HALF_PI, HALF_PI_LOW] = toPair(PI / 2n);
/** Products of pairs stay exact between this and its inverse. */
const LARGE = 1e100;

export function atan(x: number): number {
  return atan2(x, 1);
}

export function atan2(y: number, x: number): number {
  const height = Math.abs(y);
  const width = Math.abs(x);
  const size = Math.max(height, width);
  if (height === 0 || !(size < Infinity)) return atan2OfEdge(y, x);
  if (x > 0 && height * LARGE < width) return y / x;
  if (size > LARGE || size < 1 / LARGE) {
    const scale = -exponentOf(size);
    return atan2(ldexp(y, scale), ldexp(x, scale));
  }
  const angle = angleOf(height, 0, width, 0, x < 0);
  return y < 0 ? -angle : angle;
}

export function asin(x: number): number {
  if (Math.abs(x) < 1e-9) return x;
  if (!(Math.abs(x) <= 1)) return NaN;
  const side = otherSide(x);
  return Math.sign(x) * angleOf(Math.abs(x), 0, side, residue[0], false);
}

export function acos(x: number): number {
  if (!(Math.abs(x) <= 1)) return NaN;
  const side = otherSide(x);
  return angleOf(side, residue[0], Math.abs(x), 0, x < 0);
}

/** Zeros, infinities and NaN, whose results the language fixes in all but the rounding of pi. */
function atan2OfEdge(y: number, x: number): number {
  return Math.round(Math.atan2(y, x) / (Math.PI / 4)) * (Math.PI / 4);
}

/** The square root of 1 - x², as a pair. */
function otherSide(x: number): number {
  const square = x * x;
  const rough = 1 - square;
  const rest = settle(rough, 1 - rough - square - productError(x, x, square));
  if (rest === 0) return 0;
  const root = Math.sqrt(rest);
  return settle(root, quotientError(rest, residue[0], root, 0, root) / 2);
}

/** The angle of a point above the axis, given as two positive pairs and the side that it is on. */
function angleOf(y: number, yLow: number, x: number, xLow: number, isLeft: boolean): number {
  const isSteep = y > x;
  const small = isSteep ? arctangentOf(x, xLow, y, yLow) : arctangentOf(y, yLow, x, xLow);
  const quarters = isSteep ? 1 : isLeft ? 2 : 0;
  const sign = isSteep === isLeft ? 1 : -1;
  const base = quarters * HALF_PI;
  const sum = base + sign * small;
  return sum + (base - sum + sign * small + (quarters * HALF_PI_LOW + sign * residue[0]));
}

/** For a ratio t up to 1 and the nearest step c: atan t = atan c + atan((t - c) / (1 + t c)). */
function arctangentOf(y: number, yLow: number, x: number, xLow: number): number {
  const t = y / x;
  const tLow = quotientError(y, yLow, x, xLow, t);
  const step = (t * STEPS + 0.5) | 0;
  const c = step / STEPS;
  const product = t * c;
  const divisor = 1 + product;
  const divisorLow = 1 - divisor + product + productError(t, c, product) + tLow * c;
  const z = (t - c) / divisor;
  const zLow = quotientError(t - c, tLow, divisor, divisorLow, z);
  const square = z * z;
  const series = z * square * (-1 / 3 + square * (1 / 5 + square * (-1 / 7 + square * (1 / 9))));
  const base = ARCTANGENTS[step * 2];
  const sum = base + z;
  return settle(sum, sumError(base, z, sum) + ARCTANGENTS[step * 2 + 1] + zLow + series);
}
