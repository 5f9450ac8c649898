import type { ImageSize } from "../../files/projectFiles";
import { BadFile, CUT_SHORT, Reader } from "../../files/reader";

export const QOI_END = "\0\0\0\0\0\0\0\x01";

const HEADER_BYTES = 14;
const [RGB, RGBA] = [0xfe, 0xff];
const [INDEX, DIFFERENCE, LUMA] = [0, 1, 2];
const LONGEST_RUN = 62;

export function qoiSize(file: Reader): ImageSize {
  const header = file.view(0, HEADER_BYTES);
  const [width, height] = [header.getUint32(4), header.getUint32(8)];
  if (width * height > file.size * LONGEST_RUN) throw new BadFile(CUT_SHORT);
  return { width, height };
}

/** Gives red, green, blue and alpha, row by row. */
export function decodeQoi(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  const { width, height } = qoiSize(new Reader(bytes));
  const words = new Uint32Array(width * height);
  const seen = new Uint32Array(64);
  const pixel = Uint8Array.of(0, 0, 0, 255);
  const word = new Uint32Array(pixel.buffer);
  for (let at = HEADER_BYTES, done = 0; done < words.length;) {
    if (at >= bytes.length - QOI_END.length) throw new BadFile(CUT_SHORT);
    const tag = bytes[at++];
    const low = tag & 63;
    let run = 1;
    if (tag === RGB || tag === RGBA) {
      for (let i = 0; i < (tag === RGB ? 3 : 4); i++) pixel[i] = bytes[at++];
    } else if (tag >> 6 === INDEX) {
      word[0] = seen[low];
    } else if (tag >> 6 === DIFFERENCE) {
      for (let i = 0; i < 3; i++) pixel[i] += ((low >> (4 - 2 * i)) & 3) - 2;
    } else if (tag >> 6 === LUMA) {
      const others = bytes[at++];
      pixel[0] += low - 40 + (others >> 4);
      pixel[1] += low - 32;
      pixel[2] += low - 40 + (others & 15);
    } else {
      run += low;
    }
    seen[(pixel[0] * 3 + pixel[1] * 5 + pixel[2] * 7 + pixel[3] * 11) % 64] = word[0];
    while (run-- > 0 && done < words.length) words[done++] = word[0];
  }
  return new Uint8Array(words.buffer);
}
