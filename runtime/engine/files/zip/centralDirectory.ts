/** Its message completes a sentence about a pack or a file in one. */
export class ZipError extends Error {}

export interface ZipEntry {
  /** With forward slashes. */
  name: string;
  /** As stored: packed, and perhaps encrypted. */
  data: Uint8Array;
  method: number;
  size: number;
  crc: number;
  isEncrypted: boolean;
  /** Absent for the traditional cipher. */
  aesKeyBytes?: number;
}

const END_SIGNATURE = 0x06054b50;
const END_LENGTH = 22;
const ZIP64_LOCATOR_SIGNATURE = 0x07064b50;
const ZIP64_LOCATOR_LENGTH = 20;
const ENTRY_SIGNATURE = 0x02014b50;
const ZIP64_FIELD = 0x0001;
const AES_FIELD = 0x9901;
const SEE_ZIP64 = 0xffffffff;

/** The table of contents, laid out as PKWARE's APPNOTE.TXT says. */
export function readDirectory(bytes: Uint8Array): ZipEntry[] {
  const reader = new Reader(bytes);
  const entries = [];
  try {
    let { count, at } = findDirectory(reader);
    for (; count > 0; count--) {
      entries.push(readEntry(reader, at));
      at += 46 + reader.u16(at + 28) + reader.u16(at + 30) + reader.u16(at + 32);
    }
  } catch (error) {
    throw error instanceof RangeError ? new ZipError("its table of contents is damaged") : error;
  }
  return entries;
}

function findDirectory(reader: Reader): { count: number; at: number } {
  let end = reader.bytes.length - END_LENGTH;
  const earliest = Math.max(0, end - 0xffff);
  while (end >= earliest && reader.u32(end) !== END_SIGNATURE) end--;
  if (end < earliest) throw new ZipError("it is not a zip file, or it is cut short");
  const locator = end - ZIP64_LOCATOR_LENGTH;
  if (locator < 0 || reader.u32(locator) !== ZIP64_LOCATOR_SIGNATURE)
    return { count: reader.u16(end + 10), at: reader.u32(end + 16) };
  const record = reader.u64(locator + 8);
  return { count: reader.u64(record + 32), at: reader.u64(record + 48) };
}

function readEntry(reader: Reader, at: number): ZipEntry {
  if (reader.u32(at) !== ENTRY_SIGNATURE) throw new RangeError();
  const name = reader.slice(at + 46, reader.u16(at + 28));
  const fields = extraFields(reader, at + 46 + name.length, reader.u16(at + 30));
  let wide = fields.get(ZIP64_FIELD);
  const [size, packedSize, header] = [24, 20, 42].map((offset) => {
    const value = reader.u32(at + offset);
    return value === SEE_ZIP64 && wide !== undefined ? reader.u64((wide += 8) - 8) : value;
  });
  const aes = fields.get(AES_FIELD);
  return {
    name: new TextDecoder().decode(name).replaceAll("\\", "/"),
    data: reader.slice(header + 30 + reader.u16(header + 26) + reader.u16(header + 28), packedSize),
    method: reader.u16(aes === undefined ? at + 10 : aes + 5),
    size,
    crc: reader.u32(at + 16),
    isEncrypted: (reader.u16(at + 8) & 1) !== 0,
    aesKeyBytes: aes === undefined ? undefined : 8 + 8 * Math.max(1, reader.u16(aes + 4) & 3),
  };
}

/** Where the contents of each field start, by its tag. */
function extraFields(reader: Reader, start: number, length: number): Map<number, number> {
  const fields = new Map<number, number>();
  for (let at = start; at + 4 <= start + length; at += 4 + reader.u16(at + 2))
    fields.set(reader.u16(at), at + 4);
  return fields;
}

/** Throws a `RangeError` for whatever lies beyond the end. */
class Reader {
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
