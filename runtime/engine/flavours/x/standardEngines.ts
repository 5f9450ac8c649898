import type { RANDOM_GENERATORS } from "../../../catalog/flavours/x/random";

// The random number engines of C++, whose every output the standard fixes.

export interface StandardEngine {
  /** The least output, and how many different ones there are. */
  readonly min: bigint;
  readonly count: bigint;
  next(): bigint;
}

type Name = Exclude<(typeof RANDOM_GENERATORS)[number], "well512">;

export const STANDARD_ENGINES: Record<Name, (seed: bigint) => StandardEngine> = {
  minstd_rand0: (seed) => congruential(16807n, MINSTD_MODULUS, seed),
  minstd_rand: (seed) => congruential(48271n, MINSTD_MODULUS, seed),
  mt19937: (seed) => twister(MT_32, seed),
  mt19937_64: (seed) => twister(MT_64, seed),
  ranlux24_base: (seed) => subtractWithCarry(24n, 10, 24, seed),
  ranlux48_base: (seed) => subtractWithCarry(48n, 5, 12, seed),
  ranlux24: (seed) => discarding(STANDARD_ENGINES.ranlux24_base(seed), 223, 23),
  ranlux48: (seed) => discarding(STANDARD_ENGINES.ranlux48_base(seed), 389, 11),
  knuth_b: (seed) => shuffled(STANDARD_ENGINES.minstd_rand0(seed), 256),
};

const MINSTD_MODULUS = 2147483647n;
const RANLUX_DEFAULT_SEED = 19780503n;

/** The letters are the standard's. */
const MT_32 = {
  ...{ w: 32n, n: 624, m: 397, a: 0x9908b0dfn, f: 1812433253n },
  ...{ u: 11n, d: 0xffffffffn, s: 7n, b: 0x9d2c5680n, t: 15n, c: 0xefc60000n, l: 18n },
};
const MT_64: typeof MT_32 = {
  ...{ w: 64n, n: 312, m: 156, a: 0xb5026f5aa96619e9n, f: 6364136223846793005n },
  ...{
    u: 29n,
    d: 0x5555555555555555n,
    s: 17n,
    b: 0x71d67fffeda60000n,
    t: 37n,
    c: 0xfff7eee000000000n,
    l: 43n,
  },
};
const MT_LOW_BITS = 0x7fffffffn;

function congruential(multiplier: bigint, modulus: bigint, seed: bigint): StandardEngine {
  let state = seed % modulus || 1n;
  return { min: 1n, count: modulus - 1n, next: () => (state = (state * multiplier) % modulus) };
}

function twister({ w, n, m, a, f, u, d, s, b, t, c, l }: typeof MT_32, seed: bigint): StandardEngine {
  const count = 1n << w;
  const state = [seed];
  for (let i = 1; i < n; i++)
    state[i] = (f * (state[i - 1] ^ (state[i - 1] >> (w - 2n))) + BigInt(i)) % count;
  let i = 0;
  function next(): bigint {
    const joined = (state[i] & ~MT_LOW_BITS) | (state[(i + 1) % n] & MT_LOW_BITS);
    let value = (state[i] = state[(i + m) % n] ^ (joined >> 1n) ^ (joined & 1n ? a : 0n));
    i = (i + 1) % n;
    value ^= (value >> u) & d;
    value ^= (value << s) & b;
    value ^= (value << t) & c;
    return value ^ (value >> l);
  }
  return { min: 0n, count, next };
}

function subtractWithCarry(bits: bigint, shortLag: number, longLag: number, seed: bigint): StandardEngine {
  const count = 1n << bits;
  const seeder = congruential(40014n, 2147483563n, seed || RANLUX_DEFAULT_SEED);
  const state = Array.from(
    { length: longLag },
    () => (seeder.next() + (bits > 32n ? seeder.next() << 32n : 0n)) % count,
  );
  let carry = state[longLag - 1] === 0n ? 1n : 0n;
  let i = 0;
  function next(): bigint {
    const difference = state[(i + longLag - shortLag) % longLag] - state[i] - carry;
    carry = difference < 0n ? 1n : 0n;
    const value = (state[i] = difference + carry * count);
    i = (i + 1) % longLag;
    return value;
  }
  return { min: 0n, count, next };
}

function discarding(base: StandardEngine, block: number, used: number): StandardEngine {
  let taken = 0;
  function next(): bigint {
    if (taken === used) {
      for (let i = used; i < block; i++) base.next();
      taken = 0;
    }
    taken++;
    return base.next();
  }
  return { ...base, next };
}

function shuffled(base: StandardEngine, length: number): StandardEngine {
  const table = Array.from({ length }, () => base.next());
  let last = base.next();
  function next(): bigint {
    const i = Number((BigInt(length) * (last - base.min)) / base.count);
    [last, table[i]] = [table[i], base.next()];
    return last;
  }
  return { ...base, next };
}
