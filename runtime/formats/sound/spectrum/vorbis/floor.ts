import { BadFile } from "../../../../files/reader";
import { exp, log } from "../../../../lua/math";
import { times } from "../samples";
import { type Bits, itemOf, widthOf } from "./bits";
import type { Codebook } from "./codebook";

const RANGES = [256, 128, 86, 64];
/** The gains of the 256 heights rise evenly in decibels, from this to 1. */
const LEAST_GAIN = 1.0649863e-7;
let gains: number[] | undefined;

interface PartitionClass {
  dimensions: number;
  subclassBits: number;
  masterBook: Codebook | undefined;
  books: (Codebook | undefined)[];
}

/** The outline of a packet's spectrum, as straight lines between points. */
export class Floor {
  private readonly partitions: PartitionClass[];
  private readonly multiplier: number;
  private readonly xs: number[];
  /** The indices of the points, from left to right. */
  private readonly order: number[];

  constructor(bits: Bits, books: readonly Codebook[]) {
    if (bits.read(16) !== 1) throw new BadFile("it is from a beta release of Vorbis");
    const classNumbers = times(bits.read(5), () => bits.read(4));
    const classes = times(Math.max(-1, ...classNumbers) + 1, () => readClass(bits, books));
    this.partitions = classNumbers.map((number) => classes[number]);
    this.multiplier = bits.read(2) + 1;
    const width = bits.read(4);
    const inner = this.partitions.flatMap(({ dimensions }) => times(dimensions, () => bits.read(width)));
    this.xs = [0, 1 << width, ...inner];
    this.order = [...this.xs.keys()].sort((a, b) => this.xs[a] - this.xs[b]);
  }

  /** What a packet says of the points' heights. Absent if the channel is silent. */
  read(bits: Bits): number[] | undefined {
    if (!bits.flag()) return undefined;
    const codes = times(2, () => bits.read(widthOf(RANGES[this.multiplier - 1] - 1)));
    for (const { dimensions, subclassBits, masterBook, books } of this.partitions) {
      let choices = masterBook?.entry(bits) ?? 0;
      for (let i = 0; i < dimensions; i++, choices >>= subclassBits)
        codes.push(books[choices & (books.length - 1)]?.entry(bits) ?? 0);
    }
    return codes;
  }

  apply(codes: readonly number[], spectrum: Float64Array): void {
    gains ??= times(256, (height) => exp(log(LEAST_GAIN) * (1 - height / 255)));
    const { heights, isUsed } = this.heightsOf(codes);
    const points = this.order.filter((i) => isUsed[i]).map((i) => [this.xs[i], heights[i] * this.multiplier]);
    for (const [i, [x0, y0]] of points.entries()) {
      const [x1, y1] = points[i + 1] ?? [spectrum.length, y0];
      for (let x = x0; x < Math.min(x1, spectrum.length); x++)
        spectrum[x] *= gains[heightOnLine(x0, y0, x1, y1, x)] ?? 0;
    }
  }

  /** Each code is the distance of a point from the line between its neighbours among the earlier points. */
  private heightsOf(codes: readonly number[]): { heights: number[]; isUsed: boolean[] } {
    const { xs, order } = this;
    const range = RANGES[this.multiplier - 1];
    const heights = codes.slice(0, 2);
    const isUsed = [true, true];
    for (let i = 2; i < xs.length; i++) {
      const low = order.findLast((other) => other < i && xs[other] < xs[i]) ?? 0;
      const high = order.find((other) => other < i && xs[other] > xs[i]) ?? 1;
      const predicted = heightOnLine(xs[low], heights[low], xs[high], heights[high], xs[i]);
      const code = codes[i];
      if (code !== 0) isUsed[low] = isUsed[high] = isUsed[i] = true;
      const roomAbove = range - predicted;
      if (code >= 2 * Math.min(roomAbove, predicted))
        heights[i] = roomAbove > predicted ? code : range - 1 - code;
      else heights[i] = predicted + (code % 2 ? -(code + 1) / 2 : code / 2);
    }
    return { heights, isUsed };
  }
}

function readClass(bits: Bits, all: readonly Codebook[]): PartitionClass {
  const dimensions = bits.read(3) + 1;
  const subclassBits = bits.read(2);
  const masterBook = subclassBits ? bits.pick(all) : undefined;
  const books = times(1 << subclassBits, () => bits.read(8)).map((n) => (n ? itemOf(all, n - 1) : undefined));
  return { dimensions, subclassBits, masterBook, books };
}

function heightOnLine(x0: number, y0: number, x1: number, y1: number, x: number): number {
  return y0 + Math.trunc(((y1 - y0) * (x - x0)) / (x1 - x0));
}
