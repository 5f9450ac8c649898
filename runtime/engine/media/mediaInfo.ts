import { LFS_SIGNATURE } from "../../lua/errors";
import { describeFlac } from "./flac";
import { describeMp3 } from "./mp3";
import { type ByteSource, BadFile, LFS_POINTER, Reader, type SoundLength } from "./reader";
import { describeFont, type LineMetrics } from "./sfnt";
import { describeVorbis } from "./vorbis";
import { describeWav } from "./wav";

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
