import { BadFile } from "../../../../files/reader";
import { ldexp } from "../../../../lua/math";
import { DAMAGED, times } from "../samples";
import { type Bits, widthOf } from "./bits";

const MARK = 0x564342;
const MAX_CODE_LENGTH = 32;
/** Far more than any encoder uses. */
const MAX_VALUES = 1 << 20;

/** A Huffman code, and perhaps a vector for each of its entries. */
export class Codebook {
  readonly dimensions: number;
  /** Two branches for each node: another node, or an entry's complement, or 0 for neither. */
  private readonly tree = [0, 0];
  private readonly vectors: number[][];

  constructor(bits: Bits) {
    if (bits.read(24) !== MARK) throw new BadFile(DAMAGED);
    this.dimensions = bits.read(16);
    const entries = bits.read(24);
    if (this.dimensions === 0 || entries * this.dimensions > MAX_VALUES) throw new BadFile(DAMAGED);
    this.buildTree(readLengths(bits, entries));
    this.vectors = readVectors(bits, entries, this.dimensions);
  }

  entry(bits: Bits): number {
    let node = 0;
    do node = this.tree[node + Number(bits.flag())];
    while (node > 0);
    if (node === 0) throw new BadFile(DAMAGED);
    return ~node;
  }

  vector(bits: Bits): readonly number[] {
    return this.vectors[this.entry(bits)] ?? [];
  }

  /** Each entry takes the lowest code of its length that is free. There is at most one free branch at a depth. */
  private buildTree(lengths: number[]): void {
    const { tree } = this;
    const free: (number | undefined)[] = [];
    for (const [entry, length] of lengths.entries()) {
      if (length === 0) continue;
      let depth = length;
      while (depth > 0 && free[depth] === undefined) depth--;
      let branch = free[depth] ?? 0;
      if (depth === 0 && tree[0] !== 0) throw new BadFile(DAMAGED);
      free[depth] = undefined;
      if (depth === 0) free[++depth] = 1;
      for (; depth < length; free[++depth] = branch + 1) {
        branch = tree[branch] = tree.length;
        tree.push(0, 0);
      }
      tree[branch] = ~entry;
    }
  }
}

function readLengths(bits: Bits, entries: number): number[] {
  const isOrdered = bits.flag();
  if (!isOrdered) {
    const isSparse = bits.flag();
    return times(entries, () => (isSparse && !bits.flag() ? 0 : bits.read(5) + 1));
  }
  const lengths: number[] = [];
  for (let length = bits.read(5) + 1; lengths.length < entries; length++) {
    if (length > MAX_CODE_LENGTH) throw new BadFile(DAMAGED);
    for (let count = bits.read(widthOf(entries - lengths.length)); count > 0; count--) lengths.push(length);
  }
  return lengths;
}

function readVectors(bits: Bits, entries: number, dimensions: number): number[][] {
  const type = bits.read(4);
  if (type === 0) return [];
  const [minimum, delta] = [readFloat(bits), readFloat(bits)];
  const width = bits.read(4) + 1;
  const accumulates = bits.flag();
  const isLattice = type === 1;
  const steps = times(isLattice ? root(entries, dimensions) : entries * dimensions, () => bits.read(width));
  return times(entries, (entry) => {
    let [last, rest] = [0, entry];
    return times(dimensions, (i) => {
      const step = steps[isLattice ? rest % steps.length : entry * dimensions + i];
      rest = Math.floor(rest / steps.length);
      return (last = step * delta + minimum + (accumulates ? last : 0));
    });
  });
}

function readFloat(bits: Bits): number {
  const magnitude = ldexp(bits.read(21), bits.read(10) - 788);
  return bits.flag() ? -magnitude : magnitude;
}

/** Rounded down. */
function root(value: number, degree: number): number {
  const power = (base: number): number => times(degree, () => base).reduce((a, b) => a * b);
  let result = 0;
  while (power(result + 1) <= value) result++;
  return result;
}
