// An angle is a whole number of steps, whose sine is in a table, plus a remainder small enough for a short series.

import { computePi, PI, PRECISION, sine, toPair, toPieces, toTriple } from "./fixedPoint";
import { frexp, ldexp, leadingHalf, productError, quotientError, residue, settle, sumError } from "./floats";

const STEPS = 256;
const QUARTER_TURN = STEPS / 4;
const STEPS_PER_RADIAN = STEPS / (2 * Math.PI);
const [STEP_1, STEP_2, STEP_3, STEP_4] = toPieces((2n * PI) / BigInt(STEPS), 3);
/** Below this, the number of steps times a short piece of a step is exact. */
const QUICK_LIMIT = 1.5e6;
/** Below this, the number of steps is a whole double, and its product with a step is known as three pairs. */
const MEDIUM_LIMIT = 1e12;
const [STEP_HIGH, STEP_MIDDLE, STEP_LOW] = toTriple((2n * PI) / BigInt(STEPS));
/** Enough bits of pi to reduce the largest double. */
const WIDE_PRECISION = 1280n;

/** For each step, its sine as 26 bits and the rest. */
const SINES = tabulateSines();
let widePi: bigint | undefined;

export function sin(x: number): number {
  return x === 0 ? x : shiftedSine(x, 0);
}

export function cos(x: number): number {
  return shiftedSine(x, QUARTER_TURN);
}

export function tan(x: number): number {
  if (x === 0) return x;
  const opposite = shiftedSine(x, 0);
  const oppositeLow = residue[0];
  const adjacent = shiftedSine(x, QUARTER_TURN);
  const quotient = opposite / adjacent;
  return quotient + quotientError(opposite, oppositeLow, adjacent, residue[0], quotient);
}

function shiftedSine(x: number, shift: number): number {
  if (!(Math.abs(x) < QUICK_LIMIT)) return shiftedSineOfMedium(x, shift);
  const steps = Math.floor(x * STEPS_PER_RADIAN + 0.5);
  const exact = x - steps * STEP_1 - steps * STEP_2;
  const remainder = exact - steps * STEP_3;
  return sineAt((steps | 0) + shift, remainder, exact - remainder - steps * STEP_3 - steps * STEP_4);
}

function shiftedSineOfMedium(x: number, shift: number): number {
  if (!(Math.abs(x) < MEDIUM_LIMIT)) return shiftedSineOfLarge(x, shift);
  const steps = Math.floor(x * STEPS_PER_RADIAN + 0.5);
  const high = steps * STEP_HIGH;
  const middle = steps * STEP_MIDDLE;
  // Both subtractions are exact: the first cancels, and the second gives a small multiple of the step's last bit.
  const exact = x - high - productError(steps, STEP_HIGH, high);
  const rough = exact - middle;
  const low = sumError(exact, -middle, rough) - productError(steps, STEP_MIDDLE, middle) - steps * STEP_LOW;
  const remainder = settle(rough, low);
  // The nearest step may be the next one; and very near a step, too few of the remainder's bits are right.
  if (Math.abs(remainder) > STEP_HIGH * 0.4999999 || Math.abs(remainder) < 1e-9)
    return shiftedSineOfLarge(x, shift);
  return sineAt((steps | 0) + shift, remainder, residue[0]);
}

function shiftedSineOfLarge(x: number, shift: number): number {
  if (!Number.isFinite(x)) return NaN;
  widePi ??= computePi(WIDE_PRECISION);
  const step = (2n * widePi) / BigInt(STEPS);
  const [fraction, exponent] = frexp(x);
  const wide = BigInt(ldexp(fraction, 53)) << (WIDE_PRECISION + BigInt(exponent - 53));
  const steps = (wide + (x < 0 ? -step : step) / 2n) / step;
  const remainder = (wide - steps * step) >> (WIDE_PRECISION - PRECISION);
  return sineAt(Number(steps % BigInt(STEPS)) + shift, ...toPair(remainder));
}

/** sin(a + r) = sin a + r cos a + (cos r - 1) sin a + (sin r - r) cos a, the first two terms exactly. */
function sineAt(steps: number, r: number, rLow: number): number {
  const i = (steps & (STEPS - 1)) * 2;
  const j = ((steps + QUARTER_TURN) & (STEPS - 1)) * 2;
  const sinHead = SINES[i];
  const sinTail = SINES[i + 1];
  const cosHead = SINES[j];
  const cosTail = SINES[j + 1];
  const rHead = leadingHalf(r);
  const square = r * r;
  const cosSeries = square * (-1 / 2 + square * (1 / 24 - square * (1 / 720)));
  const sinSeries = rLow + r * square * (-1 / 6 + square * (1 / 120 - square * (1 / 5040)));
  const linear = cosHead * rHead;
  const sum = sinHead + linear;
  const exactRest = sinHead - sum + linear + sinTail + (cosHead * (r - rHead) + cosTail * r);
  return settle(sum, exactRest + ((sinHead + sinTail) * cosSeries + (cosHead + cosTail) * sinSeries));
}

function tabulateSines(): Float64Array {
  const table = new Float64Array(STEPS * 2);
  for (let step = 1; step <= QUARTER_TURN; step++) {
    const [head, tail] =
      step === QUARTER_TURN ? [1, 0] : toPieces(sine((2n * PI * BigInt(step)) / BigInt(STEPS)), 1);
    for (const index of [step, STEPS / 2 - step]) {
      table.set([head, tail], index * 2);
      table.set([-head, -tail], (STEPS - index) * 2);
    }
  }
  return table;
}
