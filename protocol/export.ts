// What an editor asks of the page to export screenshots and clips.

import type { TimelineState } from "./player";

export const CLIP_FORMATS = ["gif", "webm"] as const;
export type ClipFormat = (typeof CLIP_FORMATS)[number];

/** A clip is held in memory until it is finished. */
export const MAX_CLIP_FRAMES = 7200;

/** Files come back in base 64. */
export interface Exporter {
  /** A PNG of the displayed frame. */
  screenshot(): string;
  /** Pauses the run, and says which frames there are to choose from. */
  pauseForClip(): Promise<TimelineState>;
  beginClip(format: ClipFormat): void;
  /** Goes to a frame, and appends it to the clip. */
  addToClip(frame: number): Promise<void>;
  finishClip(): Promise<string>;
  /** Frees what is left of a clip, finished or not, and returns to the frame that was displayed before it. */
  endClip(): Promise<void>;
}
