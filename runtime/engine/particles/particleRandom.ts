const { fround } = Math;
const float = new Float32Array(1);
const floatBits = new Int32Array(float.buffer);

/** An emitter's own xoshiro128+, which leaves the game's generators alone. */
export class ParticleRandom {
  private readonly state = new Int32Array(4);

  /** The real engine's SplitMix64 mixes before it steps. */
  constructor(readonly seed: number) {
    for (let i = 0; i < 4; i++) {
      let z = BigInt.asUintN(64, BigInt(seed) + BigInt(i) * 0x9e3779b97f4a7c15n);
      z = BigInt.asUintN(64, (z ^ (z >> 30n)) * 0xbf58476d1ce4e5b9n);
      z = BigInt.asUintN(64, (z ^ (z >> 27n)) * 0x94d049bb133111ebn);
      this.state[i] = Number(BigInt.asIntN(32, z ^ (z >> 31n)));
    }
  }

  /** The real engine counts down from the larger bound, towards one float above the smaller. */
  between(a: number, b: number): number {
    const max = Math.max(a, b);
    const span = fround(nextFloat(Math.min(a, b)) - max);
    return fround(max + fround((span * (this.next() >>> 8)) / 0x1000000));
  }

  /** Within the first `share` of the way from `start` to `end`. */
  partWay(start: number, end: number, share: number): number {
    return this.between(start, start + (end - start) * share);
  }

  private next(): number {
    const { state } = this;
    const result = (state[0] + state[3]) | 0;
    const shifted = state[1] << 9;
    state[2] ^= state[0];
    state[3] ^= state[1];
    state[1] ^= state[2];
    state[0] ^= state[3];
    state[2] ^= shifted;
    state[3] = (state[3] << 11) | (state[3] >>> 21);
    return result;
  }
}

function nextFloat(value: number): number {
  float[0] = value + 0;
  floatBits[0] += value < 0 ? -1 : 1;
  return float[0];
}
