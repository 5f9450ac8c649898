import { type LuaTable, Userdata } from "../../lua/values/values";
import type { Hasher } from "../../state/hasher";

const WORDS = 16;
const FLOAT_STEPS = 1_000_000;
const { fround } = Math;

/** The generator behind `lstg.Rand`. It adds its seeds and draws to `history`. */
export class Well512 extends Userdata {
  lastSeed = 0;
  private index = 0;
  private readonly state = new Uint32Array(WORDS);

  constructor(
    metatable: LuaTable | undefined,
    private readonly history: Hasher,
  ) {
    super(metatable);
  }

  seed(seed: number): this {
    const { state } = this;
    this.lastSeed = state[0] = seed >>> 0;
    this.index = 0;
    for (let i = 1; i < WORDS; i++)
      state[i] = Math.imul(1812433253, state[i - 1] ^ (state[i - 1] >>> 30)) + i;
    this.history.word(seed | 0);
    return this;
  }

  /** For `min <= max`. */
  integer(min: number, max: number): number {
    return min + (this.draw() % (max - min + 1));
  }

  /** For single-precision bounds. */
  float(min: number, max: number): number {
    const fraction = fround((this.draw() % (FLOAT_STEPS + 1)) / FLOAT_STEPS);
    return fround(min + fround(fraction * fround(max - min)));
  }

  clone(): Well512 {
    const copy = new Well512(this.metatable, this.history);
    copy.lastSeed = this.lastSeed;
    copy.index = this.index;
    copy.state.set(this.state);
    return copy;
  }

  serialize(): string {
    return `well512-${this.index}-${this.state.join("-")}-`;
  }

  /** As lenient as the original: whatever follows the prefix, missing numbers are 0. */
  deserialize(text: string): boolean {
    if (!text.startsWith("well512-")) return false;
    const [index, ...words] = text.split("-").slice(1).map(Number);
    this.index = index & 15;
    this.state.fill(0).set(words.slice(0, WORDS));
    this.history.text(text);
    return true;
  }

  private draw(): number {
    const { state, index } = this;
    const a = state[index];
    const m = state[(index + 13) & 15];
    const n = state[(index + 9) & 15];
    const b = a ^ (a << 16) ^ m ^ (m << 15);
    const c = n ^ (n >>> 11);
    const e = (state[index] = b ^ c);
    const d = e ^ ((e << 5) & 0xda442d24);
    this.index = (index + 15) & 15;
    const old = state[this.index];
    const result = (state[this.index] = old ^ (old << 2) ^ b ^ (b << 18) ^ d ^ (c << 28));
    this.history.word(result);
    return result >>> 0;
  }
}
