import { type Algorithm, seedWords, words } from "./algorithm";

// Blackman and Vigna's generators: a linear step, and a scrambler that reads the state before it.

const W32 = words(32);
const W64 = words(64);

type Scrambler = (state: bigint[]) => bigint;

const plus =
  (a: number, b: number): Scrambler =>
  (s) =>
    s[a] + s[b];
const plusPlus =
  (a: number, b: number, left: bigint, { rotate } = W64): Scrambler =>
  (s) =>
    rotate(s[a] + s[b], left) + s[a];
const starStar =
  (a: number, { rotate } = W64): Scrambler =>
  (s) =>
    rotate(s[a] * 5n, 7n) * 9n;

export const XOSHIRO = {
  xoshiro128p: linear("xoshiro128p", 32, 4, plus(0, 3), stepFour(W32, 9n, 11n)),
  xoshiro128pp: linear("xoshiro128pp", 32, 4, plusPlus(0, 3, 7n, W32), stepFour(W32, 9n, 11n)),
  xoshiro128ss: linear("xoshiro128ss", 32, 4, starStar(1, W32), stepFour(W32, 9n, 11n)),
  xoroshiro128p: linear("xoroshiro128p", 64, 2, plus(0, 1), stepTwo(24n, 16n, 37n)),
  xoroshiro128pp: linear("xoroshiro128pp", 64, 2, plusPlus(0, 1, 17n), stepTwo(49n, 21n, 28n)),
  xoroshiro128ss: linear("xoroshiro128ss", 64, 2, starStar(0), stepTwo(24n, 16n, 37n)),
  xoshiro256p: linear("xoshiro256p", 64, 4, plus(0, 3), stepFour(W64, 17n, 45n)),
  xoshiro256pp: linear("xoshiro256pp", 64, 4, plusPlus(0, 3, 23n), stepFour(W64, 17n, 45n)),
  xoshiro256ss: linear("xoshiro256ss", 64, 4, starStar(1), stepFour(W64, 17n, 45n)),
  xoshiro512p: linear("xoshiro512p", 64, 8, plus(0, 2), stepEight),
  xoshiro512pp: linear("xoshiro512pp", 64, 8, plusPlus(2, 0, 17n), stepEight),
  xoshiro512ss: linear("xoshiro512ss", 64, 8, starStar(1), stepEight),
  xoroshiro1024s: ring("xoroshiro1024s", ([word]) => word * 0x9e3779b97f4a7c13n),
  xoroshiro1024pp: ring("xoroshiro1024pp", plusPlus(1, 0, 23n)),
  xoroshiro1024ss: ring("xoroshiro1024ss", starStar(0)),
};

type Step = (state: bigint[]) => void;

function linear(label: string, bits: 32 | 64, length: number, scramble: Scrambler, step: Step): Algorithm {
  return {
    bits,
    label,
    seed: (seed) => seedWords(seed, length, bits),
    next(state) {
      const result = BigInt.asUintN(bits, scramble(state));
      step(state);
      return result;
    },
  };
}

/** Sixteen words after an index, of which each draw steps two neighbours. */
function ring(label: string, scramble: Scrambler): Algorithm {
  const step = stepTwo(25n, 27n, 36n);
  return {
    bits: 64,
    label,
    seed: (seed) => [0n, ...seedWords(seed, 16, 64)],
    next(state) {
      const previous = 1 + Number(state[0] & 15n);
      state[0] = (state[0] + 1n) & 15n;
      const current = 1 + Number(state[0]);
      const pair = [state[current], state[previous]];
      const result = W64.wrap(scramble(pair));
      step(pair);
      [state[previous], state[current]] = pair;
      return result;
    },
  };
}

function stepTwo(a: bigint, b: bigint, c: bigint): Step {
  return (s) => {
    const mixed = s[0] ^ s[1];
    s[0] = W64.rotate(s[0], a) ^ mixed ^ W64.wrap(mixed << b);
    s[1] = W64.rotate(mixed, c);
  };
}

function stepFour({ wrap, rotate }: typeof W64, a: bigint, b: bigint): Step {
  return (s) => {
    const shifted = wrap(s[1] << a);
    s[2] ^= s[0];
    s[3] ^= s[1];
    s[1] ^= s[2];
    s[0] ^= s[3];
    s[2] ^= shifted;
    s[3] = rotate(s[3], b);
  };
}

function stepEight(s: bigint[]): void {
  const shifted = W64.wrap(s[1] << 11n);
  s[2] ^= s[0];
  s[5] ^= s[1];
  s[1] ^= s[2];
  s[7] ^= s[3];
  s[3] ^= s[4];
  s[4] ^= s[5];
  s[0] ^= s[6];
  s[6] ^= s[7] ^ shifted;
  s[7] = W64.rotate(s[7], 21n);
}
