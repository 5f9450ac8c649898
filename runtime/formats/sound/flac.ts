import { BadFile, CUT_SHORT, type Reader, type SoundLength } from "../../files/reader";

/** Far more than a frame, with room for a tag after it. */
const TAIL_BYTES = 256 * 1024;

export function describeFlac(file: Reader): SoundLength | undefined {
  const start = file.skipTag();
  if (!file.has("fLaC", start)) return undefined;
  const info = file.view(start + 8, 18);
  const [minBlock, maxBlock] = [info.getUint16(0), info.getUint16(2)];
  const samples = (info.getUint8(13) & 15) * 0x100000000 + info.getUint32(14);
  if (samples === 0 || maxBlock === 0) throw new BadFile("it does not give its length");
  // Only with blocks of one size is the number of the last frame known.
  if (minBlock === maxBlock && !hasFrame(file.tail(TAIL_BYTES), Math.ceil(samples / maxBlock) - 1)) {
    throw new BadFile(CUT_SHORT);
  }
  return { sampleRate: info.getUint32(10) >>> 12, samples };
}

function hasFrame(bytes: Uint8Array, number: number): boolean {
  for (let at = bytes.length - 5; at >= 0; at--) {
    if (bytes[at] === 0xff && bytes[at + 1] === 0xf8 && frameNumberAt(bytes, at + 4) === number) return true;
  }
  return false;
}

/** It is coded as UTF-8 codes a character, in up to 7 bytes. */
function frameNumberAt(bytes: Uint8Array, at: number): number {
  const leadingOnes = Math.clz32(~(bytes[at] << 24));
  const length = Math.max(1, Math.min(leadingOnes, 7));
  let number = bytes[at] & (0x7f >> leadingOnes);
  for (let i = 1; i < length; i++) number = number * 64 + (bytes[at + i] & 63);
  return number;
}
