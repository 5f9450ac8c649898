export const DEFAULT_FRAME_RATE = 60;

/** Game time, which only steps advance. */
export class Clock {
  frame = 0;
  frameRate = DEFAULT_FRAME_RATE;
  seconds = 0;

  tick(): void {
    this.frame++;
    this.seconds += 1 / this.frameRate;
  }
}
