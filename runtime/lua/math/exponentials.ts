import { exponential, LN2, toPair, toPieces } from "./fixedPoint";
import { ldexp, productError, quotientError, residue, settle, sumError } from "./floats";
import { log } from "./logarithms";

const STEP_BITS = 7;
const STEPS = 1 << STEP_BITS;
/** 2 to the powers 0, 1/128 … 127/128, as pairs. */
const POWERS = new Float64Array(
  Array.from({ length: STEPS }, (_, i) => toPair(exponential((LN2 * BigInt(i)) / BigInt(STEPS)))).flat(),
);
const [STEP_HEAD, STEP_TAIL] = toPieces(LN2 / BigInt(STEPS), 1);
/** Beyond this, e to the power is out of range. */
const LIMIT = 750;
/** Beyond this, e to the negative power no longer counts beside e to the power. */
const ONE_SIDED = 25;

export function exp(x: number): number {
  return scaledExp(x, 0, 0);
}

/** With the special cases of C, which are not JavaScript's. */
export function pow(x: number, y: number): number {
  if (y === 2) return x * x;
  if (x === 1 || y === 0) return 1;
  if (x > 0 && x < Infinity) return y === 0.5 ? Math.sqrt(x) : powerOfPositive(x, y);
  if (Number.isNaN(x) || Number.isNaN(y)) return NaN;
  const isOdd = Math.abs(y % 2) === 1;
  const sign = isOdd && (x < 0 || 1 / x < 0) ? -1 : 1;
  if (x === 0 || !Number.isFinite(x)) return sign * ((x === 0) === y < 0 ? Infinity : 0);
  return Math.floor(y) === y ? sign * pow(-x, y) : NaN;
}

export function sinh(x: number): number {
  if (Math.abs(x) < 1e-9) return x;
  return Math.sign(x) * halfOfExponentials(Math.abs(x), -1);
}

export function cosh(x: number): number {
  return halfOfExponentials(Math.abs(x), 1);
}

export function tanh(x: number): number {
  if (Math.abs(x) < 1e-9) return x;
  if (Math.abs(x) > ONE_SIDED) return Math.sign(x);
  const odd = halfOfExponentials(Math.abs(x), -1);
  const oddLow = residue[0];
  const even = halfOfExponentials(Math.abs(x), 1);
  const quotient = odd / even;
  return Math.sign(x) * (quotient + quotientError(odd, oddLow, even, residue[0], quotient));
}

function powerOfPositive(x: number, y: number): number {
  const logarithm = log(x);
  const product = logarithm * y;
  return scaledExp(product, productError(logarithm, y, product) + residue[0] * y, 0);
}

/** (e^x + sign · e^-x) / 2 as a pair, for a positive x. */
function halfOfExponentials(x: number, sign: number): number {
  if (x > ONE_SIDED) return scaledExp(x, 0, -1);
  const rising = scaledExp(x, 0, -1);
  const risingLow = residue[0];
  const falling = sign * scaledExp(-x, 0, -1);
  const sum = rising + falling;
  return settle(sum, rising - sum + falling + risingLow + sign * residue[0]);
}

/** e to the power of a pair, times 2 to the power `scale`, as a pair. */
function scaledExp(x: number, xLow: number, scale: number): number {
  if (!(Math.abs(x) < LIMIT)) return x > 0 ? Infinity : x < 0 ? 0 : NaN;
  const steps = Math.floor(x * (STEPS / Math.LN2) + 0.5);
  const exact = x - steps * STEP_HEAD;
  const correction = xLow - steps * STEP_TAIL;
  const r = exact + correction;
  const series = r * r * (1 / 2 + r * (1 / 6 + r * (1 / 24 + r * (1 / 120 + r * (1 / 720)))));
  const i = (steps & (STEPS - 1)) * 2;
  const base = POWERS[i];
  const linear = base * r;
  const sum = base + linear;
  const lows = base - sum + linear + productError(base, r, linear) + POWERS[i + 1] * (1 + r);
  const fraction = settle(sum, lows + base * (sumError(exact, correction, r) + series));
  const exponent = (steps >> STEP_BITS) + scale;
  residue[0] = ldexp(residue[0], exponent);
  return ldexp(fraction, exponent);
}
