import type { ImageSize } from "../../files/projectFiles";
import { BadFile, CUT_SHORT, type Reader } from "../../files/reader";

export type BlockFormat = "bc1" | "bc2" | "bc3" | "bc4" | "bc5" | "bc7";

/** Which bits of a pixel are red, green, blue and alpha. */
interface BitFormat {
  bytes: number;
  masks: number[];
}

interface Dds extends ImageSize {
  format: BlockFormat | BitFormat;
  /** The mipmaps that the file has, largest first. */
  levels: { offset: number; length: number }[];
}

const HEADER_BYTES = 128;
const EXTENDED_HEADER_BYTES = 148;
/** No side of 32 bits can be halved more often. */
const MAX_LEVELS = 32;
const HAS_CODE = 0x4;
const HAS_ALPHA = 0x3;
const IS_GREY = 0x20000;

const RGBA = { bytes: 4, masks: [0xff, 0xff00, 0xff0000, 0xff000000] };
const BGRA = { bytes: 4, masks: [0xff0000, 0xff00, 0xff, 0xff000000] };
const BGRX = { bytes: 4, masks: [0xff0000, 0xff00, 0xff, 0] };

/** Each with its four-letter codes, and its DXGI numbers. */
const FORMATS: [Dds["format"], ...(string | number)[]][] = [
  ["bc1", "DXT1", 70, 71, 72],
  ["bc2", "DXT2", "DXT3", 73, 74, 75],
  ["bc3", "DXT4", "DXT5", 76, 77, 78],
  ["bc4", "ATI1", "BC4U", 79, 80],
  ["bc5", "ATI2", "BC5U", 82, 83],
  ["bc7", 97, 98, 99],
  [RGBA, 27, 28, 29],
  [BGRA, 87, 90, 91],
  [BGRX, 88, 92, 93],
];

/** Reads the header, and checks that the pixels are there. */
export function readDds(file: Reader): Dds {
  const header = file.view(0, HEADER_BYTES);
  const word = (offset: number): number => header.getUint32(offset, true);
  const [height, width, levelCount] = [word(12), word(16), Math.min(word(28) || 1, MAX_LEVELS)];
  const isExtended = (word(80) & HAS_CODE) !== 0 && file.has("DX10", 84);
  const format = formatOf(
    word,
    isExtended ? file.view(HEADER_BYTES, 4).getUint32(0, true) : file.text(84, 4),
  );
  if (typeof format === "string" && (width % 4 || height % 4)) {
    throw new BadFile("the sides of a compressed DDS must be multiples of 4");
  }

  const levels: Dds["levels"] = [];
  let offset = isExtended ? EXTENDED_HEADER_BYTES : HEADER_BYTES;
  for (let level = 0; level < levelCount && Math.max(width, height) >>> level > 0; level++) {
    const length = levelLength(format, width >>> level || 1, height >>> level || 1);
    levels.push({ offset, length });
    offset += length;
  }
  if (offset > file.size) throw new BadFile(CUT_SHORT);
  return { width, height, format, levels };
}

/** Gives red, green, blue and alpha, a byte each. */
export function unpackPixels(data: Uint8Array, { bytes, masks }: BitFormat): Uint8Array<ArrayBuffer> {
  const rgba = new Uint8Array((data.length / bytes) * 4);
  for (let from = 0, to = 0; from < data.length; from += bytes) {
    let pixel = 0;
    for (let i = 0; i < bytes; i++) pixel |= data[from + i] << (8 * i);
    for (let channel = 0; channel < 4; channel++) {
      const mask = masks[channel];
      rgba[to++] = mask ? Math.round((((pixel & mask) >>> 0) * 255) / mask) : channel === 3 ? 255 : 0;
    }
  }
  return rgba;
}

function formatOf(word: (offset: number) => number, code: string | number): Dds["format"] {
  const flags = word(80);
  if (flags & HAS_CODE) {
    const found = FORMATS.find((row) => row.includes(code));
    if (found) return found[0];
    throw new BadFile(`its DDS format, ${String(code).replace(/[^ -~]/g, "?")}, is not supported`);
  }
  const bytes = word(88) / 8;
  if (![1, 2, 3, 4].includes(bytes)) throw new BadFile("its header is damaged");
  // Direct3D 11 reads grey as red.
  const colors = flags & IS_GREY ? [word(92), 0, 0] : [word(92), word(96), word(100)];
  return { bytes, masks: [...colors, flags & HAS_ALPHA ? word(104) : 0] };
}

function levelLength(format: Dds["format"], width: number, height: number): number {
  if (typeof format !== "string") return width * height * format.bytes;
  return Math.ceil(width / 4) * Math.ceil(height / 4) * (format === "bc1" || format === "bc4" ? 8 : 16);
}
