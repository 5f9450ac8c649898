import { BadFile } from "../../files/reader";
import type { Track } from "./track";

/** The loop given to `LoadMusic`, in seconds. Two zeros mean the whole track. */
export function setFirstLoop(track: Track, start: number, end: number): void {
  const [first, last] = [start, end].map((seconds) => Math.trunc(seconds * track.length.sampleRate));
  if (first === 0 && last === 0) track.setLoop(0, track.seconds);
  else if (first < last) track.setLoop(start, end - start);
  else throw new BadFile("its loop must end after it starts");
}

/** Reads one field of the table given to `SetMusicLoopRange`. */
type RangeField = (key: string) => number | undefined;

/** Samples come before seconds, and with neither a start nor an end the whole track loops. */
export function setLoopRange(track: Track, field: RangeField): void {
  const units = { samples: track.length.sampleRate, seconds: 1 };
  for (const [unit, perSecond] of Object.entries(units)) {
    const [start, end, length] = ["start", "end", "length"].map((part) => {
      const value = field(`${part}_in_${unit}`);
      return value === undefined ? undefined : value / perSecond;
    });
    if (start !== undefined) {
      return track.setLoop(start, end === undefined ? (length ?? track.seconds) : end - start);
    }
    // Given a length too, the real engine still passes the end as the length.
    if (end !== undefined) return track.setLoop(end - (length ?? end), end);
  }
  track.setLoop(0, track.seconds);
}
