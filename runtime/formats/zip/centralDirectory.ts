import { BadFile, LFS_POINTER, LFS_SIGNATURE, type Reader } from "../../files/reader";

/** Its message completes a sentence about a pack or a file in one. */
export class ZipError extends Error {}

export interface ZipEntry {
  /** With forward slashes. */
  name: string;
  /** Where its local header is. */
  offset: number;
  packedSize: number;
  method: number;
  size: number;
  crc: number;
  isEncrypted: boolean;
  /** Absent for the traditional cipher. */
  aesKeyBytes?: number;
}

const LOCAL_HEADER_LENGTH = 30;
const END_SIGNATURE = 0x06054b50;
const END_LENGTH = 22;
const MAX_COMMENT_LENGTH = 0xffff;
const ZIP64_END_LENGTH = 56;
const ZIP64_LOCATOR_SIGNATURE = 0x07064b50;
const ZIP64_LOCATOR_LENGTH = 20;
const ENTRY_SIGNATURE = 0x02014b50;
const ZIP64_FIELD = 0x0001;
const AES_FIELD = 0x9901;
const SEE_ZIP64 = 0xffffffff;

/** The table of contents, laid out as PKWARE's APPNOTE.TXT says. */
export function readDirectory(file: Reader): ZipEntry[] {
  if (file.has(LFS_SIGNATURE, 0)) throw new ZipError(LFS_POINTER);
  const entries = [];
  try {
    const { count, start, length } = findDirectory(file);
    const table = new Fields(file.bytes(start, length));
    for (let at = 0; entries.length < count;) {
      entries.push(readEntry(table, at));
      at += 46 + table.u16(at + 28) + table.u16(at + 30) + table.u16(at + 32);
    }
  } catch (error) {
    const isDamage = error instanceof RangeError || error instanceof BadFile;
    throw isDamage ? new ZipError("its table of contents is damaged") : error;
  }
  return entries;
}

/** An entry as stored: packed, and perhaps encrypted. */
export function readData(file: Reader, { offset, packedSize }: ZipEntry): Uint8Array {
  try {
    const header = new Fields(file.bytes(offset, LOCAL_HEADER_LENGTH));
    return file.bytes(offset + LOCAL_HEADER_LENGTH + header.u16(26) + header.u16(28), packedSize);
  } catch (error) {
    throw error instanceof BadFile ? new ZipError("the pack is damaged") : error;
  }
}

function findDirectory(file: Reader): { count: number; start: number; length: number } {
  const tail = new Fields(file.tail(ZIP64_LOCATOR_LENGTH + END_LENGTH + MAX_COMMENT_LENGTH));
  let end = tail.bytes.length - END_LENGTH;
  while (end >= 0 && tail.u32(end) !== END_SIGNATURE) end--;
  if (end < 0) throw new ZipError("it is not a zip file, or it is cut short");
  const locator = end - ZIP64_LOCATOR_LENGTH;
  if (locator < 0 || tail.u32(locator) !== ZIP64_LOCATOR_SIGNATURE)
    return { count: tail.u16(end + 10), length: tail.u32(end + 12), start: tail.u32(end + 16) };
  const record = new Fields(file.bytes(tail.u64(locator + 8), ZIP64_END_LENGTH));
  return { count: record.u64(32), length: record.u64(40), start: record.u64(48) };
}

function readEntry(table: Fields, at: number): ZipEntry {
  if (table.u32(at) !== ENTRY_SIGNATURE) throw new RangeError();
  const name = table.slice(at + 46, table.u16(at + 28));
  const fields = extraFields(table, at + 46 + name.length, table.u16(at + 30));
  let wide = fields.get(ZIP64_FIELD);
  const [size, packedSize, offset] = [24, 20, 42].map((field) => {
    const value = table.u32(at + field);
    return value === SEE_ZIP64 && wide !== undefined ? table.u64((wide += 8) - 8) : value;
  });
  const aes = fields.get(AES_FIELD);
  return {
    name: new TextDecoder().decode(name).replaceAll("\\", "/"),
    offset,
    packedSize,
    method: table.u16(aes === undefined ? at + 10 : aes + 5),
    size,
    crc: table.u32(at + 16),
    isEncrypted: (table.u16(at + 8) & 1) !== 0,
    aesKeyBytes: aes === undefined ? undefined : 8 + 8 * Math.max(1, table.u16(aes + 4) & 3),
  };
}

/** Where the contents of each field start, by its tag. */
function extraFields(table: Fields, start: number, length: number): Map<number, number> {
  const fields = new Map<number, number>();
  for (let at = start; at + 4 <= start + length; at += 4 + table.u16(at + 2))
    fields.set(table.u16(at), at + 4);
  return fields;
}

/** Throws a `RangeError` for whatever lies beyond the end. */
class Fields {
  private readonly view: DataView;

  constructor(readonly bytes: Uint8Array) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  u16(at: number): number {
    return this.view.getUint16(at, true);
  }

  u32(at: number): number {
    return this.view.getUint32(at, true);
  }

  u64(at: number): number {
    return Number(this.view.getBigUint64(at, true));
  }

  slice(at: number, length: number): Uint8Array {
    if (at + length > this.bytes.length) throw new RangeError();
    return this.bytes.subarray(at, at + length);
  }
}
