import { type LuaTable, Userdata } from "../../lua/values/values";
import type { Algorithm } from "./algorithm";

/**
 * A generator of the `random` module. The engine leaves turning bits into numbers to Microsoft's C++
 * library, which has one method for generators with a constant range and an older one for the rest.
 */
export class RandomGenerator extends Userdata {
  lastSeed = 0;
  private state: bigint[];

  constructor(
    metatable: LuaTable | undefined,
    readonly name: string,
    private readonly algorithm: Algorithm,
  ) {
    super(metatable);
    this.state = algorithm.seed(0n);
  }

  seed(seed: bigint): void {
    this.lastSeed = Number(seed);
    this.state = this.algorithm.seed(BigInt.asUintN(64, seed));
  }

  /** Both ends are included. */
  integer(min: bigint, max: bigint): number {
    const count = max - min + 1n;
    const { bits, hasConstantRange } = this.algorithm;
    // The older method draws nothing when there is no choice.
    if (count === 1n && !hasConstantRange) return Number(min);
    const width = BigInt(count > 1n << BigInt(bits) ? 64 : bits);
    const range = 1n << width;
    for (;;) {
      const draw = width > bits ? (this.next() << 32n) | this.next() : this.next();
      if (hasConstantRange) {
        const product = draw * count;
        if (product % range >= range % count) return Number(min + (product >> width));
      } else if (draw < range - (range % count)) return Number(min + (draw % count));
    }
  }

  /** From 0 up to 1. */
  fraction(): number {
    const { bits, hasConstantRange } = this.algorithm;
    const draw = bits === 64 ? this.next() : this.next() | (this.next() << 32n);
    return hasConstantRange ? Number(draw >> 11n) / 2 ** 53 : Number(draw) / 2 ** 64;
  }

  clone(): RandomGenerator {
    const copy = new RandomGenerator(this.metatable, this.name, this.algorithm);
    copy.lastSeed = this.lastSeed;
    copy.state = [...this.state];
    return copy;
  }

  serialize(): string {
    return [this.algorithm.label, ...this.state].join("-");
  }

  deserialize(text: string): boolean {
    const prefix = `${this.algorithm.label}-`;
    const words = text.slice(prefix.length).split("-");
    const isValid =
      text.startsWith(prefix) &&
      words.length === this.state.length &&
      words.every((word) => /^\d{1,39}$/.test(word));
    if (isValid) this.state = words.map(BigInt);
    return isValid;
  }

  private next(): bigint {
    return this.algorithm.next(this.state);
  }
}
