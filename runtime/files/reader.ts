import { fromBytes } from "./bytes";

/** How a file starts that a clone without Git LFS has in place of the real one. */
export const LFS_SIGNATURE = "version https://git-lfs";

/** A file that can be read in parts. `read` is only asked for what lies inside it. */
export interface ByteSource {
  size: number;
  read(offset: number, length: number): Uint8Array;
}

export interface SoundLength {
  sampleRate: number;
  /** In each channel. */
  samples: number;
}

/** The message is a clause about the file, such as "it is cut short". */
export class BadFile extends Error {}

export const CUT_SHORT = "it is cut short";
export const LFS_POINTER = "it is only a Git LFS pointer; run `git lfs pull` to fetch the file";

/** Covers every signature, so that telling a file's kind takes one read. */
const HEAD_BYTES = 512;

/** Reads parts of a file, and takes a part beyond its end for damage. */
export class Reader {
  readonly size: number;
  private readonly source: ByteSource;
  private readonly head: Uint8Array;

  constructor(source: ByteSource | Uint8Array) {
    this.source =
      source instanceof Uint8Array
        ? { size: source.length, read: (offset, length) => source.subarray(offset, offset + length) }
        : source;
    this.size = this.source.size;
    this.head = this.source.read(0, Math.min(HEAD_BYTES, this.size));
  }

  bytes(offset: number, length: number): Uint8Array {
    const end = offset + length;
    if (end > this.size) throw new BadFile(CUT_SHORT);
    return end <= this.head.length ? this.head.subarray(offset, end) : this.source.read(offset, length);
  }

  view(offset: number, length: number): DataView {
    return viewOf(this.bytes(offset, length));
  }

  /** One character a byte. */
  text(offset: number, length: number): string {
    return fromBytes(this.bytes(offset, length));
  }

  has(signature: string, offset: number): boolean {
    return offset + signature.length <= this.size && this.text(offset, signature.length) === signature;
  }

  /** Up to `length` bytes from the end. */
  tail(length: number): Uint8Array {
    return this.bytes(Math.max(0, this.size - length), Math.min(length, this.size));
  }

  /** Where the content starts, after any ID3 tag. */
  skipTag(): number {
    if (!this.has("ID3", 0)) return 0;
    return 10 + this.bytes(6, 4).reduce((size, byte) => size * 128 + (byte & 127), 0);
  }
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}
