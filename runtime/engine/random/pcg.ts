import { type Algorithm, seedWords, words } from "./algorithm";

// O'Neill's permuted congruential generators. The `fast` ones have no increment.

const MULTIPLIER_64 = 6364136223846793005n;
const INCREMENT_64 = 1442695040888963407n;
const MULTIPLIER_128 = (2549297995355413924n << 64n) | 4865540595714422341n;
const INCREMENT_128 = (MULTIPLIER_64 << 64n) | INCREMENT_64;

const W32 = words(32);
const W64 = words(64);

const xorShiftRotate = (x: bigint): bigint => W32.rotate(((x >> 18n) ^ x) >> 27n, 32n - (x >> 59n));
const xorShiftShift = (x: bigint): bigint => W32.wrap(((x >> 22n) ^ x) >> (22n + (x >> 61n)));
const xorFoldRotate = (x: bigint): bigint => W64.rotate((x >> 64n) ^ x, 64n - (x >> 122n));

export const PCG = {
  pcg32_oneseq: congruential("pcg32-oneseq", 32, MULTIPLIER_64, INCREMENT_64, xorShiftRotate),
  pcg32_fast: congruential("pcg32-fast", 32, MULTIPLIER_64, 0n, xorShiftShift),
  pcg64_oneseq: congruential("pcg64-oneseq", 64, MULTIPLIER_128, INCREMENT_128, xorFoldRotate),
  pcg64_fast: congruential("pcg64-fast", 64, MULTIPLIER_128, 0n, xorFoldRotate),
};

function congruential(
  name: string,
  bits: 32 | 64,
  multiplier: bigint,
  increment: bigint,
  permute: (state: bigint) => bigint,
): Algorithm {
  const advance = (x: bigint): bigint => BigInt.asUintN(2 * bits, x * multiplier + increment);
  return {
    bits,
    label: `${name}-${multiplier}-${increment}`,
    hasConstantRange: true,
    seed(seed) {
      const start = seedWords(seed, bits / 16, 32).reduceRight((high, low) => (high << 32n) | low);
      return [increment ? advance(start + increment) : start | 3n];
    },
    next(state) {
      const [before] = state;
      state[0] = advance(before);
      return permute(bits === 32 ? before : state[0]);
    },
  };
}
