const scratch = new DataView(new ArrayBuffer(8));

/** A 64-bit checksum, quick and the same on every host. It is no defence against forgery. */
export class Hasher {
  low = 0x243f6a88;
  high = 0x13198a2e;

  word(value: number): this {
    const low = Math.imul(this.low ^ value, 0x85ebca6b);
    const high = Math.imul(this.high + value, 0xc2b2ae35);
    this.low = low ^ (low >>> 15);
    this.high = high ^ (high >>> 13) ^ this.low;
    return this;
  }

  number(value: number): this {
    // The bits of a NaN depend on the processor.
    if (Number.isNaN(value)) return this.word(-1);
    scratch.setFloat64(0, value);
    return this.word(scratch.getInt32(0)).word(scratch.getInt32(4));
  }

  text(value: string): this {
    for (let i = 0; i < value.length; i++) this.word(value.charCodeAt(i));
    return this.word(value.length);
  }

  toString(): string {
    return [this.high, this.low].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
  }
}
