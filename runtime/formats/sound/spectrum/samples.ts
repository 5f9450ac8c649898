/** The first channel of a sound, in blocks that can be decoded in any order. */
export interface Blocks {
  /** The first sample of each block, rising. */
  starts: readonly number[];
  /** From -1 to 1. Throws `BadFile`. */
  decode(block: number): ArrayLike<number>;
}

const BLOCKS_KEPT = 16;

/** Reads any part of a sound, decoding no more than that. */
export class Samples {
  /** Oldest first. */
  private readonly decoded = new Map<number, ArrayLike<number>>();

  constructor(private readonly blocks: Blocks) {}

  /** Past the end, it is silent. */
  read(start: number, count: number): Float64Array {
    const { starts } = this.blocks;
    const samples = new Float64Array(count);
    for (let block = this.blockAt(start); starts[block] < start + count; block++) {
      const values = this.decode(block);
      const offset = starts[block] - start;
      const end = Math.min(count, offset + values.length);
      for (let i = Math.max(0, offset); i < end; i++) samples[i] = values[i - offset];
    }
    return samples;
  }

  private blockAt(sample: number): number {
    const { starts } = this.blocks;
    let low = 0;
    for (let high = starts.length; high - low > 1;) {
      const middle = (low + high) >> 1;
      if (starts[middle] <= sample) low = middle;
      else high = middle;
    }
    return low;
  }

  private decode(block: number): ArrayLike<number> {
    const values = this.decoded.get(block) ?? this.blocks.decode(block);
    this.decoded.set(block, values);
    if (this.decoded.size > BLOCKS_KEPT) this.decoded.delete([...this.decoded.keys()][0]);
    return values;
  }
}

export const DAMAGED = "its sound data is damaged";

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
