import type { MediaInfo } from "../files/projectFiles";
import { BadFile, type ByteSource, LFS_POINTER, LFS_SIGNATURE, Reader } from "../files/reader";
import { describeFont } from "./fonts/sfnt";
import { describeFlac } from "./sound/flac";
import { describeMp3 } from "./sound/mp3";
import { describeVorbis } from "./sound/vorbis";
import { describeWav } from "./sound/wav";

/** Goes by content, and reads only headers and the end. Absent for any other kind of file. */
export function describeMedia(source: ByteSource | Uint8Array): MediaInfo | undefined {
  const file = new Reader(source);
  try {
    if (file.has(LFS_SIGNATURE, 0)) throw new BadFile(LFS_POINTER);
    const faces = describeFont(file);
    if (faces) return { kind: "font", faces };
    const sound = describeWav(file) ?? describeVorbis(file) ?? describeFlac(file) ?? describeMp3(file);
    if (sound?.sampleRate === 0) throw new BadFile("its sample rate is 0");
    return sound && { kind: "sound", ...sound };
  } catch (error) {
    if (error instanceof BadFile) return { kind: "damaged", cause: error.message };
    throw error;
  }
}
