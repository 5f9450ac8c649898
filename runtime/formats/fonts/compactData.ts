// The lists, dictionaries and numbers of the Compact Font Format, in which OpenType keeps PostScript outlines.

/** Reads on from a place in a table, and throws a `RangeError` past the table's end. */
export class Cursor {
  constructor(
    readonly table: DataView,
    public at: number,
    private readonly end = table.byteLength,
  ) {}

  get isDone(): boolean {
    return this.at >= this.end;
  }

  unsigned(bytes: number): number {
    let value = 0;
    for (let i = 0; i < bytes; i++) value = value * 256 + this.table.getUint8(this.at++);
    return value;
  }

  signed(bytes: number): number {
    const spare = 32 - 8 * bytes;
    return (this.unsigned(bytes) << spare) >> spare;
  }

  /** The integer that begins with a byte that was just read, if one does. */
  integerAfter(first: number): number | undefined {
    if (first === 28) return this.signed(2);
    if (first < 32 || first === 255) return undefined;
    if (first < 247) return first - 139;
    const size = ((first - 247) % 4) * 256 + this.unsigned(1) + 108;
    return first < 251 ? size : -size;
  }

  /** Those of two bytes are numbered from 1200. */
  operatorAfter(first: number): number {
    return first === 12 ? 1200 + this.unsigned(1) : first;
  }
}

/** A list of runs of bytes. */
export interface Index {
  count: number;
  /** Where what follows the list begins. */
  end: number;
  open(item: number): Cursor;
}

export function readIndex(table: DataView, start: number, countBytes: number): Index {
  const header = new Cursor(table, start);
  const count = header.unsigned(countBytes);
  const width = count && header.unsigned(1);
  if (width > 4) throw new RangeError("offsets too wide");
  const beforeData = header.at + (count + 1) * width - 1;
  const startOf = (item: number): number =>
    beforeData + new Cursor(table, header.at + item * width).unsigned(width);
  return {
    count,
    end: count === 0 ? header.at : startOf(count),
    open(item) {
      if (!(item >= 0 && item < count)) throw new RangeError("no such item");
      return new Cursor(table, startOf(item), startOf(item + 1));
    },
  };
}

/** Operands by operator. Fractions read as NaN, since only offsets and counts are wanted. */
export type Dictionary = ReadonlyMap<number, readonly number[]>;

const [LONG_INTEGER, FRACTION] = [29, 30];
const MAX_DICTIONARY_ENTRIES = 10_000;

export function readDictionary(cursor: Cursor): Dictionary {
  const dictionary = new Map<number, number[]>();
  let operands: number[] = [];
  for (let entries = 0; !cursor.isDone; entries++) {
    if (entries > MAX_DICTIONARY_ENTRIES) throw new RangeError("endless dictionary");
    const first = cursor.unsigned(1);
    const operand = first === LONG_INTEGER ? cursor.signed(4) : cursor.integerAfter(first);
    if (operand !== undefined) operands.push(operand);
    else if (first === FRACTION) {
      while ((cursor.unsigned(1) & 15) !== 15);
      operands.push(NaN);
    } else {
      dictionary.set(cursor.operatorAfter(first), operands);
      operands = [];
    }
  }
  return dictionary;
}
