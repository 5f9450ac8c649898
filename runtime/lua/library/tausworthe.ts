/** The k, q and s of each register, from L'Ecuyer's tables of combined generators (1999). */
const REGISTERS = [
  [63, 31, 18],
  [58, 19, 28],
  [55, 24, 7],
  [47, 21, 8],
] as const;
const WARM_UP = 10;

/** The generator behind LuaJIT's `math.random`: four 64-bit shift registers, each held as two halves. */
export class Tausworthe {
  private readonly high = new Int32Array(REGISTERS.length);
  private readonly low = new Int32Array(REGISTERS.length);

  constructor() {
    this.seed(0);
  }

  seed(seed: number): void {
    const bits = new DataView(new ArrayBuffer(8));
    REGISTERS.forEach(([k], i) => {
      seed = seed * Math.PI + Math.E;
      bits.setFloat64(0, seed);
      const least = 1n << BigInt(64 - k);
      if (bits.getBigUint64(0) < least) bits.setBigUint64(0, bits.getBigUint64(0) + least);
      this.high[i] = bits.getInt32(0);
      this.low[i] = bits.getInt32(4);
    });
    for (let i = 0; i < WARM_UP; i++) this.next();
  }

  /** From 0 to below 1. */
  next(): number {
    const { high, low } = this;
    for (let i = 0; i < REGISTERS.length; i++)
      this.step(i, REGISTERS[i][0], REGISTERS[i][1], REGISTERS[i][2]);
    const top = (high[0] ^ high[1] ^ high[2] ^ high[3]) & 0xfffff;
    const bottom = (low[0] ^ low[1] ^ low[2] ^ low[3]) >>> 0;
    return (top * 0x100000000 + bottom) / 0x10000000000000;
  }

  /** z = (((z << q) ^ z) >> (k - s)) ^ ((the top k bits of z) << s) */
  private step(i: number, k: number, q: number, s: number): void {
    const high = this.high[i];
    const low = this.low[i];
    const mixedHigh = ((high << q) | (low >>> (32 - q))) ^ high;
    const mixedLow = (low << q) ^ low;
    const kept = low & (-1 << (64 - k));
    const shift = k - s;
    const feedbackHigh = shift < 32 ? mixedHigh >>> shift : 0;
    const feedbackLow =
      shift < 32 ? (mixedLow >>> shift) | (mixedHigh << (32 - shift)) : mixedHigh >>> (shift - 32);
    this.high[i] = feedbackHigh ^ ((high << s) | (kept >>> (32 - s)));
    this.low[i] = feedbackLow ^ (kept << s);
  }
}
