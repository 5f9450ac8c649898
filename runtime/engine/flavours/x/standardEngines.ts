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
  minstd_rand0: (seed) => new Congruential(16807n, MINSTD_MODULUS, seed),
  minstd_rand: (seed) => new Congruential(48271n, MINSTD_MODULUS, seed),
  mt19937: (seed) => new Twister(MT_32, seed),
  mt19937_64: (seed) => new Twister(MT_64, seed),
  ranlux24_base: (seed) => new SubtractWithCarry(24n, 10, 24, seed),
  ranlux48_base: (seed) => new SubtractWithCarry(48n, 5, 12, seed),
  ranlux24: (seed) => new Discarding(STANDARD_ENGINES.ranlux24_base(seed), 223, 23),
  ranlux48: (seed) => new Discarding(STANDARD_ENGINES.ranlux48_base(seed), 389, 11),
  knuth_b: (seed) => new Shuffled(STANDARD_ENGINES.minstd_rand0(seed), 256),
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

class Congruential implements StandardEngine {
  readonly min = 1n;
  readonly count: bigint;
  private state: bigint;

  constructor(
    private readonly multiplier: bigint,
    private readonly modulus: bigint,
    seed: bigint,
  ) {
    this.count = modulus - 1n;
    this.state = seed % modulus || 1n;
  }

  next(): bigint {
    return (this.state = (this.state * this.multiplier) % this.modulus);
  }
}

class Twister implements StandardEngine {
  readonly min = 0n;
  readonly count: bigint;
  private readonly state: bigint[];
  private position = 0;

  constructor(
    private readonly parameters: typeof MT_32,
    seed: bigint,
  ) {
    const { w, n, f } = parameters;
    this.count = 1n << w;
    const state = (this.state = [seed]);
    for (let i = 1; i < n; i++)
      state[i] = (f * (state[i - 1] ^ (state[i - 1] >> (w - 2n))) + BigInt(i)) % this.count;
  }

  next(): bigint {
    const { n, m, a, u, d, s, b, t, c, l } = this.parameters;
    const { state, position: i } = this;
    const joined = (state[i] & ~MT_LOW_BITS) | (state[(i + 1) % n] & MT_LOW_BITS);
    let value = (state[i] = state[(i + m) % n] ^ (joined >> 1n) ^ (joined & 1n ? a : 0n));
    this.position = (i + 1) % n;
    value ^= (value >> u) & d;
    value ^= (value << s) & b;
    value ^= (value << t) & c;
    return value ^ (value >> l);
  }
}

class SubtractWithCarry implements StandardEngine {
  readonly min = 0n;
  readonly count: bigint;
  private readonly state: bigint[];
  private carry: bigint;
  private position = 0;

  constructor(
    bits: bigint,
    private readonly shortLag: number,
    longLag: number,
    seed: bigint,
  ) {
    this.count = 1n << bits;
    const seeder = new Congruential(40014n, 2147483563n, seed || RANLUX_DEFAULT_SEED);
    this.state = Array.from(
      { length: longLag },
      () => (seeder.next() + (bits > 32n ? seeder.next() << 32n : 0n)) % this.count,
    );
    this.carry = this.state[longLag - 1] === 0n ? 1n : 0n;
  }

  next(): bigint {
    const { state, position: i } = this;
    const difference = state[(i + state.length - this.shortLag) % state.length] - state[i] - this.carry;
    this.carry = difference < 0n ? 1n : 0n;
    this.position = (i + 1) % state.length;
    return (state[i] = difference + this.carry * this.count);
  }
}

/** An engine that passes on some of another's outputs. */
abstract class Adaptor implements StandardEngine {
  readonly min = this.base.min;
  readonly count = this.base.count;

  constructor(protected readonly base: StandardEngine) {}

  abstract next(): bigint;
}

class Discarding extends Adaptor {
  private taken = 0;

  constructor(
    base: StandardEngine,
    private readonly block: number,
    private readonly used: number,
  ) {
    super(base);
  }

  next(): bigint {
    if (this.taken === this.used) {
      for (let i = this.used; i < this.block; i++) this.base.next();
      this.taken = 0;
    }
    this.taken++;
    return this.base.next();
  }
}

class Shuffled extends Adaptor {
  private readonly table: bigint[];
  private last: bigint;

  constructor(base: StandardEngine, length: number) {
    super(base);
    this.table = Array.from({ length }, () => base.next());
    this.last = base.next();
  }

  next(): bigint {
    const { base, table } = this;
    const i = Number((BigInt(table.length) * (this.last - base.min)) / base.count);
    [this.last, table[i]] = [table[i], base.next()];
    return this.last;
  }
}
