import { BadFile, type Reader } from "../../../files/reader";
import { readWav } from "../wav";
import { type Blocks, times } from "./samples";

const BLOCK = 1024;
const [INTEGER, FLOAT, EXTENSIBLE] = [1, 3, 0xfffe];

export function wavBlocks(file: Reader): Blocks {
  const { formatOffset, dataOffset, stride, samples } = readWav(file);
  const number = (offset: number): number => file.view(formatOffset + offset, 2).getUint16(0, true);
  const data = file.view(dataOffset, samples * stride);
  const read = sampleReader(data, number(number(0) === EXTENSIBLE ? 24 : 0), number(14) / 8);
  return {
    starts: times(Math.ceil(samples / BLOCK), (block) => block * BLOCK),
    decode: (block) =>
      times(Math.min(BLOCK, samples - block * BLOCK), (i) => read((block * BLOCK + i) * stride)),
  };
}

function sampleReader(data: DataView, encoding: number, bytes: number): (offset: number) => number {
  if (encoding === FLOAT && bytes === 4) return (offset) => data.getFloat32(offset, true);
  if (encoding === FLOAT && bytes === 8) return (offset) => data.getFloat64(offset, true);
  if (encoding !== INTEGER) throw new BadFile("it is A-law or µ-law");
  if (bytes === 1) return (offset) => data.getUint8(offset) / 0x80 - 1;
  // The real engine keeps 16 bits.
  return (offset) => data.getInt16(offset + bytes - 2, true) / 0x8000;
}
