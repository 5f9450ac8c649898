import { BadFile, CUT_SHORT, type Reader, type SoundLength } from "../../files/reader";

/** Integer, float, A-law, µ-law, and the extensible form of these. */
const ENCODINGS = [1, 3, 6, 7, 0xfffe];
/** Some programs count the header into the size of the data. */
const SIZE_SLACK = 64;
/** A program that writes to a pipe cannot know the size, and gives one at least this large. */
const UNKNOWN_SIZE = 0x7fff0000;
const MAX_CHUNKS = 256;

export function describeWav(file: Reader): SoundLength | undefined {
  if (!file.has("RIFF", 0) || !file.has("WAVE", 8)) return undefined;
  const { sampleRate, samples } = readWav(file);
  return { sampleRate, samples };
}

/** `stride` is the bytes of one sample of every channel. */
export function readWav(
  file: Reader,
): SoundLength & Record<"formatOffset" | "dataOffset" | "stride", number> {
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
