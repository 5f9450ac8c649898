import { imageSize } from "image-size";
import { fromText } from "../../files/bytes";
import { MAX_SIDE } from "../../files/limits";
import type { ImageSize } from "../../files/projectFiles";
import { BadFile, type ByteSource, CUT_SHORT, LFS_POINTER, LFS_SIGNATURE, Reader } from "../../files/reader";
import { readDds } from "./dds";
import { QOI_END, qoiSize } from "./qoi";

const NOT_A_PICTURE = "it is not a PNG, JPEG, WebP, BMP, GIF, QOI or DDS picture";
const DAMAGED = "its header is damaged";

/** Enough for the size of all but a JPEG, which may have metadata of any length first. */
const HEADER_BYTES = 512;
const TAIL_BYTES = 64;
const JPEG_SCAN = 0xda;
/** Each is a read of the disk, and a download that broke off may end in megabytes of zeros. */
const MAX_STEPS = 50_000;

/** Each checks that the file is whole, and gives its size. */
const FORMATS: [signature: string, measure: (file: Reader) => ImageSize][] = [
  ["\x89PNG", measurePng],
  ["\xff\xd8\xff", measureJpeg],
  [
    "RIFF",
    (file) =>
      measureHeader(file, file.has("WEBP", 8) ? 8 + file.view(4, 4).getUint32(0, true) : fail(NOT_A_PICTURE)),
  ],
  ["BM", measureBmp],
  ["GIF8", (file) => measureHeader(file, 0)],
  ["qoif", (file) => (file.has(QOI_END, file.size - QOI_END.length) ? qoiSize(file) : fail(CUT_SHORT))],
  ["DDS ", readDds],
  [LFS_SIGNATURE, () => fail(LFS_POINTER)],
];

/** Goes by content, and reads little but the two ends. Throws `BadFile`. */
export function measurePicture(source: ByteSource | Uint8Array): ImageSize {
  const file = new Reader(source);
  const [, measure] = FORMATS.find(([signature]) => file.has(signature, 0)) ?? fail(NOT_A_PICTURE);
  const { width, height } = measure(file);
  if (Math.max(width, height) > MAX_SIDE)
    fail(fromText(`it is ${width}×${height}, and a side may be ${MAX_SIDE} at most`));
  return width > 0 && height > 0 ? { width, height } : fail("it has no pixels");
}

/** Absent for a file that is no picture, or a damaged one. */
export function pictureSize(source: ByteSource | Uint8Array): ImageSize | undefined {
  try {
    return measurePicture(source);
  } catch (error) {
    if (error instanceof BadFile) return undefined;
    throw error;
  }
}

/** The segments of a JPEG before its pixels. */
export function* jpegSegments(file: Reader): Generator<{ marker: number; start: number; end: number }> {
  for (let start = 2, steps = 0; ; steps++) {
    if (steps === MAX_STEPS) fail(DAMAGED);
    const header = file.view(start, 4);
    const marker = header.getUint8(1);
    // Decoders pass over padding and stray bytes.
    if (header.getUint8(0) !== 0xff || marker === 0xff) {
      start++;
      continue;
    }
    const end = start + 2 + header.getUint16(2);
    yield { marker, start, end };
    if (marker === JPEG_SCAN) return;
    start = end;
  }
}

function measurePng(file: Reader): ImageSize {
  let end = file.has("IEND", file.size - 8) ? file.size - 12 : 8;
  for (let steps = 0; file.text(end + 4, 4) !== "IEND"; steps++) {
    if (steps === MAX_STEPS) fail(CUT_SHORT);
    end += 12 + file.view(end, 4).getUint32(0);
  }
  return measureHeader(file, end);
}

function measureJpeg(file: Reader): ImageSize {
  const segments = [...jpegSegments(file)];
  const endsIn = (bytes: Uint8Array): boolean =>
    bytes.some((byte, i) => byte === 0xff && bytes[i + 1] === 0xd9);
  const pixelBytes = file.size - segments[segments.length - 1].start;
  if (!endsIn(file.tail(Math.min(TAIL_BYTES, pixelBytes))) && !endsIn(file.tail(pixelBytes))) fail(CUT_SHORT);
  const frame =
    segments.find(({ marker }) => marker >= 0xc0 && marker <= 0xc3) ??
    fail("its kind of JPEG is not supported");
  const size = file.view(frame.start + 5, 4);
  return { width: size.getUint16(2), height: size.getUint16(0) };
}

function measureBmp(file: Reader): ImageSize {
  const header = file.view(0, 34);
  const { width, height } = measureHeader(file, 0);
  const isCompressed = ![0, 3].includes(header.getUint32(30, true));
  const rowBytes = Math.ceil((width * header.getUint16(28, true)) / 32) * 4;
  return measureHeader(
    file,
    isCompressed ? header.getUint32(2, true) : header.getUint32(10, true) + rowBytes * height,
  );
}

function measureHeader(file: Reader, wholeLength: number): ImageSize {
  if (file.size < wholeLength) fail(CUT_SHORT);
  const header = file.bytes(0, Math.min(HEADER_BYTES, file.size));
  try {
    return imageSize(header);
  } catch {
    return fail(DAMAGED);
  }
}

function fail(cause: string): never {
  throw new BadFile(cause);
}
