import { Inflate, inflateSync } from "fflate";
import { MAX_FILE_MEGABYTES, MAX_PACK_MEGABYTES, MEGABYTE } from "../../files/limits";
import { type ByteSource, Reader } from "../../files/reader";
import { readData, readDirectory, type ZipEntry, ZipError } from "./centralDirectory";
import { crc32, decryptAes, decryptTraditional } from "./encryption";

/** What a build of the engine has until its maker compiles another in. */
export const BUILT_IN_PASSWORD = "password";

const STORED = 0;
const DEFLATED = 8;
/** What Deflate can achieve at best, so a greater size in a header is false. */
const MAX_RATIO = 1032;
const PIECE_BYTES = 1 << 16;

/** The work that a host may have a quicker way to do. */
export interface ZipCodec {
  inflate(packed: Uint8Array, size: number): Uint8Array;
  crc32(bytes: Uint8Array): number;
}

export const PORTABLE_CODEC: ZipCodec = { inflate, crc32 };

/**
 * A zip file, read in parts. Scripts cannot wait, and the libraries that know zip passwords are asynchronous,
 * so only the inflating and the ciphers come from libraries.
 */
export class ZipArchive {
  /** By name, in the order stored. Those of directories end in a slash. */
  readonly entries = new Map<string, ZipEntry>();
  private readonly file: Reader;
  private readonly password: Uint8Array | undefined;
  private readonly codec: ZipCodec;

  /** @throws ZipError */
  constructor(source: ByteSource | Uint8Array, options: { password?: Uint8Array; codec?: ZipCodec }) {
    this.file = new Reader(source);
    this.password = options.password;
    this.codec = options.codec ?? PORTABLE_CODEC;
    for (const entry of readDirectory(this.file)) {
      if (!this.entries.has(entry.name)) this.entries.set(entry.name, entry);
    }
    let total = 0;
    for (const entry of this.entries.values()) total += bulkOf(entry);
    if (total > MAX_PACK_MEGABYTES * MEGABYTE)
      throw new ZipError(`it unpacks to more than the limit of ${MAX_PACK_MEGABYTES} MB`);
  }

  /** @throws ZipError */
  unpack(name: string): Uint8Array {
    const entry = this.entries.get(name);
    if (!entry) throw new ZipError("it has no such file");
    if (bulkOf(entry) > MAX_FILE_MEGABYTES * MEGABYTE)
      throw new ZipError(`it unpacks to more than the limit of ${MAX_FILE_MEGABYTES} MB`);
    const bytes = this.expand(entry, this.decrypt(entry, readData(this.file, entry)));
    // AES has a check of its own, and may leave this one out.
    if (bytes.length !== entry.size || (!entry.aesKeyBytes && this.codec.crc32(bytes) !== entry.crc))
      throw damaged(entry);
    return bytes;
  }

  private decrypt(entry: ZipEntry, data: Uint8Array): Uint8Array {
    if (!entry.isEncrypted) return data;
    if (!this.password?.length) throw new ZipError("it needs a password");
    if (!entry.aesKeyBytes) return decryptTraditional(data, this.password);
    const bytes = decryptAes(data, this.password, entry.aesKeyBytes);
    if (!bytes) throw damaged(entry);
    return bytes;
  }

  private expand(entry: ZipEntry, packed: Uint8Array): Uint8Array {
    // A copy, as a view could take the whole archive with it to the page.
    if (entry.method === STORED) return new Uint8Array(packed);
    if (entry.method !== DEFLATED)
      throw new ZipError(`it is packed by method ${entry.method}; only Store and Deflate can be read`);
    if (entry.size > (packed.length + 1) * MAX_RATIO) throw damaged(entry);
    try {
      return this.codec.inflate(packed, entry.size);
    } catch {
      throw damaged(entry);
    }
  }
}

function bulkOf({ size, packedSize }: ZipEntry): number {
  return Math.max(size, packedSize);
}

/** A large file goes a piece at a time, so that it stops as soon as there is more than the header claims. */
function inflate(packed: Uint8Array, size: number): Uint8Array {
  // A stream allocates 160 kB for even the smallest file. The extra byte shows if there is more than the header claims.
  if (packed.length <= PIECE_BYTES) return inflateSync(packed, { out: new Uint8Array(size + 1) });
  const bytes = new Uint8Array(size);
  let length = 0;
  const stream = new Inflate((piece) => {
    bytes.set(piece, length);
    length += piece.length;
  });
  for (let at = 0; at < packed.length; at += PIECE_BYTES)
    stream.push(packed.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= packed.length);
  return bytes.subarray(0, length);
}

function damaged({ isEncrypted }: ZipEntry): ZipError {
  return new ZipError(isEncrypted ? "the password is wrong, or the pack is damaged" : "the pack is damaged");
}
