import { LN2, logOfRatio, ONE, toPair, toPieces } from "./fixedPoint";
import { exponentOf, ldexp, productError, residue, settle, shortProductError, sumError } from "./floats";

const STEPS = 128;
const FIRST_STEP = 96;
/** The logarithms of 96/128, 97/128 … 192/128, as pairs. */
const LOGARITHMS = new Float64Array(
  Array.from({ length: FIRST_STEP + 1 }, (_, i) =>
    toPair(logOfRatio(BigInt(FIRST_STEP + i), BigInt(STEPS))),
  ).flat(),
);
const [LN2_HEAD, LN2_MIDDLE, LN2_TAIL] = toPieces(LN2, 2);
const INVERSE_LN2 = toPair((ONE * ONE) / LN2);
const INVERSE_LN10 = toPair((ONE * ONE) / (3n * LN2 + logOfRatio(5n, 4n)));

/** Leaves the small half of the result in `residue`, precisely enough for `pow`. */
export function log(x: number): number {
  if (!(x > 0 && x < Infinity)) return x === 0 ? -Infinity : x > 0 ? x : NaN;
  // x = 2^exponent · c · (1 + z), with c a step near 1.
  let exponent = exponentOf(x);
  let fraction = ldexp(x, -exponent | 0);
  if (fraction >= 1.5) {
    fraction /= 2;
    exponent++;
  }
  const step = Math.floor(fraction * STEPS + 0.5);
  const c = step / STEPS;
  const z = (fraction - c) / c;
  const zLow = (fraction - c - z * c - shortProductError(z, c)) / c;
  const square = z * z;
  const series =
    z * square * (1 / 3 - z / 4 + square * (1 / 5 - z / 6 + square * (1 / 7 - z / 8 + square / 9)));

  const i = ((step | 0) - FIRST_STEP) * 2;
  const whole = exponent * LN2_HEAD + exponent * LN2_MIDDLE;
  const base = whole + LOGARITHMS[i];
  const linear = base + z;
  const sum = linear - square / 2;
  const rounding =
    sumError(exponent * LN2_HEAD, exponent * LN2_MIDDLE, whole) +
    sumError(whole, LOGARITHMS[i], base) +
    sumError(base, z, linear) +
    (linear - sum - square / 2);
  const lows = exponent * LN2_TAIL + LOGARITHMS[i + 1] + zLow * (1 - z) - productError(z, z, square) / 2;
  return settle(sum, rounding + lows + series);
}

export function log2(x: number): number {
  return scaledLog(x, INVERSE_LN2);
}

export function log10(x: number): number {
  return scaledLog(x, INVERSE_LN10);
}

function scaledLog(x: number, [factor, factorLow]: [number, number]): number {
  const natural = log(x);
  if (!Number.isFinite(natural)) return natural;
  const product = natural * factor;
  return product + (productError(natural, factor, product) + residue[0] * factor + natural * factorLow);
}
