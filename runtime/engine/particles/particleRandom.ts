import { seedWords } from "../random/algorithm";

const { fround } = Math;
const float = new Float32Array(1);
const floatBits = new Int32Array(float.buffer);

/** An emitter's own xoshiro128+. The `random` module has one too, but in big integers, which is too slow here. */
export class ParticleRandom {
  private readonly state: Int32Array;

  constructor(readonly seed: number) {
    this.state = Int32Array.from(seedWords(BigInt(seed), 4, 32), Number);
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
