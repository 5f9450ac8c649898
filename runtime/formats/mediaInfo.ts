import { BadFile, type ByteSource, LFS_POINTER, Reader, type SoundLength } from "../files/reader";
import { LFS_SIGNATURE } from "../lua/errors";
import { describeFont, type LineMetrics } from "./fonts/sfnt";
import { describeFlac } from "./sound/flac";
import { describeMp3 } from "./sound/mp3";
import { describeVorbis } from "./sound/vorbis";
import { describeWav } from "./sound/wav";

/** What scripts can learn of a sound or font without its data, so that an index can carry it. */
export type MediaInfo =
  | ({ kind: "sound" } & SoundLength)
  | { kind: "font"; faces: LineMetrics[] }
  /** `cause` is a clause such as "it is cut short". */
  | { kind: "damaged"; cause: string };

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
