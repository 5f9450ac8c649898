/**
 * Something that sounds in a frame. A frame lists all of them, so a host can start its audio at any
 * frame without having heard the ones before.
 */
export interface Voice {
  /** The id of a sound asset, which has one voice at most. */
  sound: number;
  /** Changes when the voice jumps, as when it is played again. */
  take: number;
  /** Seconds into the sound, as the frame appears. */
  position: number;
  /** Multiplies both pace and pitch. */
  speed: number;
  /** The gain of each ear. A mono sound goes to both. */
  left: number;
  right: number;
  /** In seconds. */
  loop?: Loop;
}

export interface Loop {
  start: number;
  end: number;
}
