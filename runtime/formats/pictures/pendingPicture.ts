// The engine has no pixels, and a run must not depend on a GPU. So what it writes for a picture is a negative:
// a grey JPEG of the right size, with a label by which the player knows what to put in its place.

import type { ImageSize } from "../../files/projectFiles";

const START = "\xff\xd8";
const END = "\xff\xd9";
const [FRAME, HUFFMAN_TABLES, SCAN, QUANTIZATION, COMMENT] = ["\xc0", "\xc4", "\xda", "\xdb", "\xfe"];
const LABEL_LENGTH = 24;
const NOTE = "Not yet drawn: ";
/** A table with one code, the bit 0, for the symbol 0: "no change" in the first table and "end" in the second. */
const ONE_CODE = `\x01${"\0".repeat(16)}`;
const BLOCKS_PER_BYTE = 4;

const LABEL_START = START.length + segment(COMMENT, NOTE).length;
/** How much of a file `labelOf` needs. */
export const NEGATIVE_HEAD_LENGTH = LABEL_START + LABEL_LENGTH;

/** Its bytes, one in each character. */
export function createPendingPicture(label: string, { width, height }: ImageSize): string {
  const blocks = Math.ceil(width / 8) * Math.ceil(height / 8);
  return [
    head(label),
    segment(QUANTIZATION, `\0${"\x01".repeat(64)}`),
    segment(FRAME, `\x08${uint16(height)}${uint16(width)}\x01\x01\x11\0`),
    segment(HUFFMAN_TABLES, `\0${ONE_CODE}\x10${ONE_CODE}`),
    segment(SCAN, "\x01\x01\0\0\x3f\0"),
    "\0".repeat(Math.floor(blocks / BLOCKS_PER_BYTE)),
    // The last byte is filled with ones.
    blocks % BLOCKS_PER_BYTE ? String.fromCharCode(0xff >> (2 * (blocks % BLOCKS_PER_BYTE))) : "",
    END,
  ].join("");
}

/** Absent for any file but a negative. */
export function labelOf(contents: string): string | undefined {
  const label = contents.slice(LABEL_START, NEGATIVE_HEAD_LENGTH).trimEnd();
  return contents.startsWith(head(label)) ? label : undefined;
}

function head(label: string): string {
  return START + segment(COMMENT, NOTE + label.padEnd(LABEL_LENGTH));
}

function segment(marker: string, body: string): string {
  return `\xff${marker}${uint16(body.length + 2)}${body}`;
}

function uint16(value: number): string {
  return String.fromCharCode(value >> 8, value & 0xff);
}
