import { type Algorithm, seedWords, words } from "./algorithm";

// Jenkins's small fast generator, and Doty-Humphrey's small fast chaotic one.

export const CHAOTIC = {
  jsf32: jsf(32, 27n, 17n, 0n),
  jsf64: jsf(64, 7n, 13n, 37n),
  sfc32: sfc(32, 21n, 9n),
  sfc64: sfc(64, 24n, 11n),
};

function jsf(bits: 32 | 64, p: bigint, q: bigint, r: bigint): Algorithm {
  const { wrap, rotate } = words(bits);
  function next(s: bigint[]): bigint {
    const e = s[0] - rotate(s[1], p);
    s[0] = s[1] ^ rotate(s[2], q);
    s[1] = wrap(s[2] + rotate(s[3], r));
    s[2] = wrap(s[3] + e);
    return (s[3] = wrap(e + s[0]));
  }
  function seed(value: bigint): bigint[] {
    const [word] = seedWords(value, 1, bits);
    return warmedUp([0xf1ea5eedn, word, word, word], next, 20);
  }
  return { bits, seed, next, hasConstantRange: true };
}

function sfc(bits: 32 | 64, p: bigint, q: bigint): Algorithm {
  const { wrap, rotate } = words(bits);
  function next(s: bigint[]): bigint {
    const result = wrap(s[0] + s[1] + s[3]++);
    s[0] = s[1] ^ (s[1] >> q);
    s[1] = wrap(s[2] * 9n);
    s[2] = wrap(rotate(s[2], p) + result);
    return result;
  }
  const seed = (value: bigint): bigint[] => warmedUp([...seedWords(value, 3, bits).reverse(), 1n], next, 12);
  return { bits, seed, next, hasConstantRange: true };
}

function warmedUp(state: bigint[], next: Algorithm["next"], draws: number): bigint[] {
  for (let i = 0; i < draws; i++) next(state);
  return state;
}
