// FLAC, as RFC 9639 gives it.

import { BadFile, CUT_SHORT } from "../../../files/reader";
import { ldexp } from "../../../lua/math";
import { frameNumberAt } from "../flac";
import { type Blocks, DAMAGED, times } from "./samples";

const STREAM_INFO_BITS_AT = 8 * 20 + 7;
const [LEFT_SIDE, SIDE_RIGHT, MID_SIDE] = [8, 9, 10];
const FIXED_PREDICTORS = [[], [1], [2, -1], [3, -3, 1], [4, -6, 4, -1]];
const MAX_HEADER_BYTES = 16;

interface Frame {
  size: number;
  channels: number;
  /** Of its first subframe, in bytes. */
  offset: number;
}

export function flacBlocks(bytes: Uint8Array): Blocks {
  const depth = new Bits(bytes, STREAM_INFO_BITS_AT).unsigned(5) + 1;
  const frames: Frame[] = [];
  const starts: number[] = [];
  let sample = 0;
  for (let at = skipMetadata(bytes); at >= 0; at = bytes.indexOf(0xff, at + 1)) {
    const frame = frameAt(bytes, at, bytes[at + 1] & 1 ? sample : frames.length);
    if (!frame) continue;
    frames.push(frame);
    starts.push(sample);
    sample += frame.size;
  }
  return {
    starts,
    decode: (block) => firstChannel(bytes, frames[block], depth).map((value) => ldexp(value, 1 - depth)),
  };
}

function skipMetadata(bytes: Uint8Array): number {
  const bits = new Bits(bytes, 32);
  for (let isLast = false; !isLast;) {
    isLast = bits.unsigned(8) >= 0x80;
    const length = bits.unsigned(24);
    bits.position += 8 * length;
  }
  return bits.position / 8;
}

/** Frames do not give their length, so one is known by its mark, its number and its checksum. */
function frameAt(bytes: Uint8Array, at: number, number: number): Frame | undefined {
  if (bytes[at] !== 0xff || (bytes[at + 1] & 0xfe) !== 0xf8) return undefined;
  const header = new Uint8Array(MAX_HEADER_BYTES);
  header.set(bytes.subarray(at, at + MAX_HEADER_BYTES));
  const bits = new Bits(header, 16);
  const [sizeCode, rateCode, channels] = times(4, () => bits.unsigned(4));
  const found = frameNumberAt(header, 4);
  bits.position += 8 * found.length;
  const size = blockSize(sizeCode, bits);
  if (rateCode >= 12) bits.position += rateCode === 12 ? 8 : 16;
  const length = bits.position / 8 + 1;
  const isSound = found.number === number && crc8(header.subarray(0, length)) === 0;
  return isSound ? { size, channels, offset: at + length } : undefined;
}

function blockSize(code: number, bits: Bits): number {
  if (code === 6 || code === 7) return bits.unsigned(code === 6 ? 8 : 16) + 1;
  return code >= 8 ? 1 << code : code === 1 ? 192 : 144 << code;
}

function crc8(bytes: Uint8Array): number {
  let crc = 0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let i = 0; i < 8; i++) crc = (crc << 1) ^ (crc & 0x80 ? 0x107 : 0);
  }
  return crc;
}

function firstChannel(bytes: Uint8Array, { size, channels, offset }: Frame, depth: number): number[] {
  const bits = new Bits(bytes, offset * 8);
  const first = subframe(bits, size, depth + Number(channels === SIDE_RIGHT));
  if (channels <= LEFT_SIDE) return first;
  const second = subframe(bits, size, depth + Number(channels === MID_SIDE));
  return first.map((value, i) => value + (channels === MID_SIDE ? Math.ceil(second[i] / 2) : second[i]));
}

function subframe(bits: Bits, size: number, fullDepth: number): number[] {
  const type = bits.unsigned(7);
  const wasted = bits.unsigned(1) ? bits.unary() + 1 : 0;
  const plain = (count: number): number[] => times(count, () => bits.signed(fullDepth - wasted));
  const scaled = (values: number[]): number[] => values.map((value) => ldexp(value, wasted));
  if (type === 0) return scaled(Array<number>(size).fill(plain(1)[0]));
  if (type === 1) return scaled(plain(size));

  let weights = FIXED_PREDICTORS[type - 8];
  if (!weights && (type < 32 || type > 63)) throw new BadFile(DAMAGED);
  const values = plain(weights ? weights.length : type - 31);
  let scale = 1;
  if (!weights) {
    const precision = bits.unsigned(4) + 1;
    scale = ldexp(1, -bits.signed(5));
    weights = times(values.length, () => bits.signed(precision));
  }
  readResiduals(bits, values, size);
  for (let i = weights.length; i < size; i++) {
    let sum = 0;
    for (let j = 0; j < weights.length; j++) sum += weights[j] * values[i - 1 - j];
    values[i] += Math.floor(sum * scale);
  }
  return scaled(values);
}

function readResiduals(bits: Bits, values: number[], size: number): void {
  const parameterBits = 4 + bits.unsigned(2);
  const partitions = 1 << bits.unsigned(4);
  for (let partition = 1; partition <= partitions; partition++) {
    const parameter = bits.unsigned(parameterBits);
    const plainBits = parameter === (1 << parameterBits) - 1 ? bits.unsigned(5) : undefined;
    while (values.length < (size / partitions) * partition)
      values.push(plainBits === undefined ? bits.rice(parameter) : bits.signed(plainBits));
  }
}

/** Highest bit first. */
class Bits {
  constructor(
    private readonly bytes: Uint8Array,
    public position: number,
  ) {}

  unsigned(count: number): number {
    if (this.position + count > this.bytes.length * 8) throw new BadFile(CUT_SHORT);
    let value = 0;
    for (const end = this.position + count; this.position < end; this.position++)
      value = value * 2 + ((this.bytes[this.position >>> 3] >> (~this.position & 7)) & 1);
    return value;
  }

  signed(count: number): number {
    const value = this.unsigned(count);
    return value >= ldexp(1, count - 1) ? value - ldexp(1, count) : value;
  }

  unary(): number {
    let zeros = 0;
    while (this.unsigned(1) === 0) zeros++;
    return zeros;
  }

  rice(parameter: number): number {
    const folded = this.unary() * (1 << parameter) + this.unsigned(parameter);
    return folded % 2 ? -(folded + 1) / 2 : folded / 2;
  }
}
