/** A sound font is read about once over. */
const READS_PER_BYTE = 2;
const SPARE_READS = 100_000;

/**
 * Calls a parser that trusts the counts and offsets in a file, and ends it with a `RangeError` once it has read
 * far more than the file holds. opentype.js makes its own `DataView`, so for that moment the class is ours.
 */
export function withReadBudget<Result>(fileSize: number, parse: () => Result): Result {
  const Native = DataView;
  let reads = READS_PER_BYTE * fileSize + SPARE_READS;
  const spend = (offset: number): number => {
    if (--reads < 0 || !Number.isInteger(offset)) throw new RangeError();
    return offset;
  };
  globalThis.DataView = class extends Native<ArrayBuffer> {
    override getUint8(offset: number): number {
      return super.getUint8(spend(offset));
    }

    override getUint16(offset: number, isLittleEndian?: boolean): number {
      return super.getUint16(spend(offset), isLittleEndian);
    }
  } as typeof Native;
  try {
    return parse();
  } finally {
    globalThis.DataView = Native;
    reads = Infinity;
  }
}
