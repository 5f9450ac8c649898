import { BadFile, CUT_SHORT, type Reader, type SoundLength } from "../../files/reader";

/** Integer, float, A-law, µ-law, and the extensible form of these. */
const ENCODINGS = [1, 3, 6, 7, 0xfffe];
/** Some programs count the header into the size of the data. */
const SIZE_SLACK = 64;
/** A program that writes to a pipe cannot know the size, and gives one at least this large. */
const UNKNOWN_SIZE = 0x7fff0000;
const MAX_CHUNKS = 256;
const [INTEGER, FLOAT, EXTENSIBLE] = [1, 3, 0xfffe];
const SAMPLES_PER_PART = 65_536;

export function describeWav(file: Reader): SoundLength | undefined {
  if (!file.has("RIFF", 0) || !file.has("WAVE", 8)) return undefined;
  const { sampleRate, samples } = readWav(file);
  return { sampleRate, samples };
}

/** The first channel, in parts, from -1 to 1. */
export function* wavSamples(file: Reader): Generator<Float32Array> {
  const { formatOffset, dataOffset, stride, samples } = readWav(file);
  const number = (offset: number): number => file.view(formatOffset + offset, 2).getUint16(0, true);
  const data = file.view(dataOffset, samples * stride);
  const read = sampleReader(data, number(number(0) === EXTENSIBLE ? 24 : 0), number(14) / 8);
  for (let start = 0; start < samples; start += SAMPLES_PER_PART)
    yield new Float32Array(Math.min(SAMPLES_PER_PART, samples - start)).map((_, i) =>
      read((start + i) * stride),
    );
}

function sampleReader(data: DataView, encoding: number, bytes: number): (offset: number) => number {
  if (encoding === FLOAT && bytes === 4) return (offset) => data.getFloat32(offset, true);
  if (encoding === FLOAT && bytes === 8) return (offset) => data.getFloat64(offset, true);
  if (encoding !== INTEGER) throw new BadFile("it is A-law or µ-law");
  if (bytes === 1) return (offset) => data.getUint8(offset) / 0x80 - 1;
  // The real engine keeps 16 bits.
  return (offset) => data.getInt16(offset + bytes - 2, true) / 0x8000;
}

/** `stride` is the bytes of one sample of every channel. */
function readWav(file: Reader): SoundLength & Record<"formatOffset" | "dataOffset" | "stride", number> {
  let formatOffset: number | undefined;
  for (let offset = 12, count = 0; count < MAX_CHUNKS; count++) {
    const name = file.text(offset, 4);
    const size = file.view(offset + 4, 4).getUint32(0, true);
    offset += 8;
    if (name === "fmt ") formatOffset = offset;
    if (name === "data" && formatOffset) {
      const format = file.view(formatOffset, 16);
      const present = file.size - offset;
      if (size > present + SIZE_SLACK && size < UNKNOWN_SIZE) throw new BadFile(CUT_SHORT);
      const stride = bytesPerSample(format);
      const samples = Math.floor(Math.min(size, present) / stride);
      return { sampleRate: format.getUint32(4, true), samples, formatOffset, dataOffset: offset, stride };
    }
    offset += size + (size % 2);
  }
  throw new BadFile("it has no sound data");
}

function bytesPerSample(format: DataView): number {
  const [encoding, channels, bits] = [0, 2, 14].map((offset) => format.getUint16(offset, true));
  if (!ENCODINGS.includes(encoding) || bits === 0 || bits % 8 !== 0) {
    throw new BadFile("it is a compressed WAV file");
  }
  if (channels !== 1 && channels !== 2) throw new BadFile(`it has ${channels} channels, not 1 or 2`);
  return (channels * bits) / 8;
}
