// Exact operations on doubles. A pair is a double and a far smaller one, whose sum has twice the precision.

const SPLITTER = 134217729;
const EXPONENT_BIAS = 1023;
const bits = new DataView(new ArrayBuffer(8));
const POWERS_OF_TWO = new Float64Array(2 * EXPONENT_BIAS + 1).map((_, biased) => {
  bits.setInt32(0, biased << 20);
  return bits.getFloat64(0);
});

/** Where a function that computes a pair leaves the small half. */
export const residue = new Float64Array(1);

/** Rounds `large + small` and leaves what was lost in `residue`. */
export function settle(large: number, small: number): number {
  const sum = large + small;
  residue[0] = large - sum + small;
  return sum;
}

/** The first 26 bits, so that the product of two is exact (Veltkamp). */
export function leadingHalf(x: number): number {
  const scaled = SPLITTER * x;
  return scaled - (scaled - x);
}

/** What rounding took from `product`, which is `a * b` (Dekker). */
export function productError(a: number, b: number, product: number): number {
  const aHead = leadingHalf(a);
  const bHead = leadingHalf(b);
  const aTail = a - aHead;
  const bTail = b - bHead;
  return aHead * bHead - product + aHead * bTail + aTail * bHead + aTail * bTail;
}

/** The same for a `short` of at most 26 bits. */
export function shortProductError(a: number, short: number): number {
  const head = leadingHalf(a);
  return head * short - a * short + (a - head) * short;
}

/** What rounding took from `sum`, which is `a + b` (Knuth). */
export function sumError(a: number, b: number, sum: number): number {
  const fromB = sum - a;
  return a - (sum - fromB) + (b - fromB);
}

/** What is missing from `quotient`, which is `a / b`, to the quotient of the two pairs. */
export function quotientError(a: number, aLow: number, b: number, bLow: number, quotient: number): number {
  const product = quotient * b;
  return (a - product - productError(quotient, b, product) + aLow - quotient * bLow) / b;
}

/** For exponents from -1022 to 1023. */
function powerOfTwo(exponent: number): number {
  return POWERS_OF_TWO[exponent + EXPONENT_BIAS];
}

/** The floor of the binary logarithm of a finite number's size, which may not be zero. */
export function exponentOf(x: number): number {
  bits.setFloat64(0, x, true);
  const biased = (bits.getInt32(4, true) >> 20) & 0x7ff;
  return biased === 0 ? exponentOfSubnormal(x) : biased - EXPONENT_BIAS;
}

function exponentOfSubnormal(x: number): number {
  return exponentOf(x * powerOfTwo(64)) - 64;
}

/** `x` times 2 to an integer power, rounded once. */
export function ldexp(x: number, exponent: number): number {
  return exponent >= -1022 && exponent <= 1023 ? x * powerOfTwo(exponent) : ldexpInSteps(x, exponent);
}

function ldexpInSteps(x: number, exponent: number): number {
  if (exponent > 0) return ldexp(x * powerOfTwo(1023), Math.min(exponent, 3000) - 1023);
  // Stops 53 bits above the subnormals, so that only the last step rounds.
  return ldexp(x * powerOfTwo(-969), Math.max(exponent, -3000) + 969);
}

/** A fraction whose size is at least a half and below one, and the power of two that restores `x`. */
export function frexp(x: number): [number, number] {
  if (x === 0 || !Number.isFinite(x)) return [x, 0];
  const exponent = exponentOf(x) + 1;
  return [ldexp(x, -exponent), exponent];
}
