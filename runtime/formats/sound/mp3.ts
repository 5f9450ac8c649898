import { BadFile, CUT_SHORT, type Reader, type SoundLength } from "../../files/reader";

const KILOBITS_VERSION_1 = [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320];
const KILOBITS_VERSION_2 = [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160];
const SAMPLE_RATES = [44100, 48000, 32000];
/** By the header's version bits: 2.5, reserved, 2, 1. */
const RATE_DIVISORS = [4, 0, 2, 1];
/** Taggers may leave zeros between their tag and the first frame. */
const MAX_PADDING = 4096;
const HAS_FRAMES_AND_BYTES = 3;

interface FrameHeader extends SoundLength {
  /** On average, as frames are padded to keep the bit rate. */
  bytes: number;
  /** From the header to the frame's data. */
  dataOffset: number;
}

export function describeMp3(file: Reader): SoundLength | undefined {
  let start = file.skipTag();
  if (start > 0) {
    const padding = file.bytes(start, Math.max(4, Math.min(MAX_PADDING, file.size - start)));
    start += Math.max(0, padding.findIndex(Boolean));
  }
  const frame = start + 4 <= file.size ? readHeader(file.view(start, 4).getUint32(0)) : undefined;
  if (!frame) return undefined;
  const { sampleRate } = frame;
  const present = file.size - start;
  if (present < 2 * frame.bytes) throw new BadFile(CUT_SHORT);

  const summary = start + frame.dataOffset;
  if (file.has("Xing", summary) || file.has("Info", summary)) {
    const fields = file.view(summary + 4, 12);
    if ((fields.getUint32(0) & HAS_FRAMES_AND_BYTES) === HAS_FRAMES_AND_BYTES) {
      if (fields.getUint32(8) > file.size + frame.bytes) throw new BadFile(CUT_SHORT);
      const samples = fields.getUint32(4) * frame.samples - addedSilence(file, summary + 120);
      return { sampleRate, samples: Math.max(0, samples) };
    }
  }
  // Without a summary the bit rate is taken to be constant.
  return { sampleRate, samples: Math.round(present / frame.bytes) * frame.samples };
}

/** Of layer III. */
function readHeader(word: number): FrameHeader | undefined {
  const divisor = RATE_DIVISORS[(word >>> 19) & 3];
  const isVersion1 = divisor === 1;
  const kilobits = (isVersion1 ? KILOBITS_VERSION_1 : KILOBITS_VERSION_2).at((word >>> 12) & 15);
  const baseRate = SAMPLE_RATES.at((word >>> 10) & 3);
  if (word >>> 21 !== 0x7ff || ((word >>> 17) & 3) !== 1 || !divisor || !kilobits || !baseRate)
    return undefined;
  const sampleRate = baseRate / divisor;
  const samples = isVersion1 ? 1152 : 576;
  const isMono = ((word >>> 6) & 3) === 3;
  const sideBytes = isVersion1 ? (isMono ? 17 : 32) : isMono ? 9 : 17;
  return { sampleRate, samples, bytes: (samples * kilobits * 125) / sampleRate, dataOffset: 4 + sideBytes };
}

/** The samples that the encoder put before and after the sound, which decoders drop. */
function addedSilence(file: Reader, tag: number): number {
  if (!file.has("LAME", tag) && !file.has("Lav", tag)) return 0;
  const word = file.view(tag + 20, 4).getUint32(0);
  return ((word >>> 12) & 0xfff) + (word & 0xfff);
}
