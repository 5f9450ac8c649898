// Constants to more precision than a double has, as integers scaled by `ONE`. They fill the tables.

import { ldexp, leadingHalf } from "./floats";

export const PRECISION = 160n;
export const ONE = 1n << PRECISION;
export const PI = computePi(PRECISION);
export const LN2 = logOfRatio(2n, 1n);

function toDouble(value: bigint): number {
  return ldexp(Number(value), -Number(PRECISION));
}

/** Doubles whose sum is `value`: `shortCount` of 26 bits, then a full one. */
export function toPieces(value: bigint, shortCount: number): number[] {
  if (shortCount === 0) return [toDouble(value)];
  const head = leadingHalf(toDouble(value));
  return [head, ...toPieces(value - fromDouble(head), shortCount - 1)];
}

export function toPair(value: bigint): [number, number] {
  const high = toDouble(value);
  return [high, toDouble(value - fromDouble(high))];
}

export function toTriple(value: bigint): [number, number, number] {
  const high = toDouble(value);
  return [high, ...toPair(value - fromDouble(high))];
}

function fromDouble(x: number): bigint {
  return BigInt(ldexp(x, Number(PRECISION)));
}

/** By Machin's formula. */
export function computePi(precision: bigint): bigint {
  return 16n * arctangentOfRatio(1n, 5n, precision) - 4n * arctangentOfRatio(1n, 239n, precision);
}

/** By Euler's series, which converges for every ratio. */
export function arctangentOfRatio(p: bigint, q: bigint, precision = PRECISION): bigint {
  const squares = p * p + q * q;
  let sum = 0n;
  for (let n = 2n, term = ((p * q) << precision) / squares; term !== 0n; n += 2n) {
    sum += term;
    term = (term * n * p * p) / ((n + 1n) * squares);
  }
  return sum;
}

/** As twice the inverse hyperbolic tangent of `(p - q) / (p + q)`. */
export function logOfRatio(p: bigint, q: bigint): bigint {
  const [difference, total] = [p - q, p + q];
  let sum = 0n;
  for (let n = 1n, power = (difference * ONE) / total; power !== 0n; n += 2n) {
    sum += power / n;
    power = (power * difference * difference) / (total * total);
  }
  return 2n * sum;
}

export function exponential(x: bigint): bigint {
  let sum = 0n;
  for (let n = 1n, term = ONE; term !== 0n; n++) {
    sum += term;
    term = ((term * x) >> PRECISION) / n;
  }
  return sum;
}

export function sine(x: bigint): bigint {
  const square = (x * x) >> PRECISION;
  let sum = 0n;
  for (let n = 2n, term = x; term !== 0n; n += 2n) {
    sum += term;
    term = -((term * square) >> PRECISION) / (n * (n + 1n));
  }
  return sum;
}
