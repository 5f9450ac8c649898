import { times } from "../samples";
import { type Bits, EndOfPacket } from "./bits";
import type { Codebook } from "./codebook";

const PASSES = 8;
const [STRIDED, INTERLEAVED] = [0, 2];

/** The detail of a packet's spectrum, which the floor then scales. */
export class Residue {
  private readonly type: number;
  private readonly begin: number;
  private readonly end: number;
  private readonly partitionSize: number;
  private readonly classBook: Codebook;
  /** By class and pass. */
  private readonly books: (Codebook | undefined)[][];

  constructor(bits: Bits, books: readonly Codebook[]) {
    this.type = bits.read(16);
    this.begin = bits.read(24);
    this.end = bits.read(24);
    this.partitionSize = bits.read(24) + 1;
    const classCount = bits.read(6) + 1;
    this.classBook = bits.pick(books);
    const cascades = times(classCount, () => bits.read(3) | (bits.flag() ? bits.read(5) << 3 : 0));
    this.books = cascades.map((cascade) =>
      times(PASSES, (pass) => (cascade & (1 << pass) ? bits.pick(books) : undefined)),
    );
  }

  /** Fills some channels' spectra, of which only those that are `coded` need be in the packet. */
  read(bits: Bits, spectra: Float64Array[], coded: Float64Array[]): void {
    if (coded.length === 0) return;
    if (this.type !== INTERLEAVED) return this.readUntilEnd(bits, coded);
    const all = new Float64Array(spectra[0].length * spectra.length);
    this.readUntilEnd(bits, [all]);
    for (let i = 0; i < all.length; i++) spectra[i % spectra.length][Math.floor(i / spectra.length)] = all[i];
  }

  private readUntilEnd(bits: Bits, vectors: Float64Array[]): void {
    try {
      this.readPasses(bits, vectors);
    } catch (error) {
      if (!(error instanceof EndOfPacket)) throw error;
    }
  }

  private readPasses(bits: Bits, vectors: Float64Array[]): void {
    const { begin, partitionSize } = this;
    const partitions = Math.floor((Math.min(this.end, vectors[0].length) - begin) / partitionSize);
    const classes = vectors.map((): number[] => []);
    for (let pass = 0; pass < PASSES; pass++) {
      for (let partition = 0; partition < partitions; partition++) {
        if (partition === classes[0].length) for (const list of classes) list.push(...this.readClasses(bits));
        const start = begin + partition * partitionSize;
        for (const [i, vector] of vectors.entries()) {
          const book = this.books[classes[i][partition]][pass];
          if (book) this.addPartition(bits, book, vector, start);
        }
      }
    }
  }

  /** One entry holds several, as the digits of a number. */
  private readClasses(bits: Bits): number[] {
    let rest = this.classBook.entry(bits);
    return times(this.classBook.dimensions, () => {
      const digit = rest % this.books.length;
      rest = (rest - digit) / this.books.length;
      return digit;
    }).reverse();
  }

  private addPartition(bits: Bits, book: Codebook, vector: Float64Array, start: number): void {
    const count = Math.floor(this.partitionSize / book.dimensions);
    const [perEntry, perValue] = this.type === STRIDED ? [1, count] : [book.dimensions, 1];
    for (let i = 0; i < count; i++) {
      const values = book.vector(bits);
      for (let j = 0; j < values.length; j++) vector[start + i * perEntry + j * perValue] += values[j];
    }
  }
}
