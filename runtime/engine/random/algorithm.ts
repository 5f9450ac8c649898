/** A random bit generator as pure rules over a list of words. */
export interface Algorithm {
  /** The width of each draw. */
  bits: 32 | 64;
  /** The state that a 64-bit seed gives. */
  seed(seed: bigint): bigint[];
  /** Advances the state in place. */
  next(state: bigint[]): bigint;
  /** What its serialised form starts with, before the words of the state. Absent if it has none. */
  label?: string;
  /** Whether the original declares its range as a constant, which changes how draws become numbers. */
  hasConstantRange?: true;
}

/** Arithmetic on unsigned words of one width. */
export function words(bits: number): {
  wrap: (x: bigint) => bigint;
  rotate: (x: bigint, left: bigint) => bigint;
} {
  const wrap = (x: bigint): bigint => BigInt.asUintN(bits, x);
  const width = BigInt(bits);
  return { wrap, rotate: (x, left) => wrap(x << left) | (wrap(x) >> (width - left)) };
}

const { wrap } = words(64);

/** Unlike the published SplitMix64, the engine's mixes before it adds. */
export const SPLITMIX: Algorithm = {
  bits: 64,
  label: "splitmix64",
  seed: (seed) => [seed],
  next(state) {
    let [z] = state;
    state[0] = wrap(z + 0x9e3779b97f4a7c15n);
    z = wrap((z ^ (z >> 30n)) * 0xbf58476d1ce4e5b9n);
    z = wrap((z ^ (z >> 27n)) * 0x94d049bb133111ebn);
    return z ^ (z >> 31n);
  },
};

/** Stretches a seed into words, as all the other generators do. */
export function seedWords(seed: bigint, length: number, bits: number): bigint[] {
  const state = [seed];
  return Array.from({ length }, () => BigInt.asUintN(bits, SPLITMIX.next(state)));
}
