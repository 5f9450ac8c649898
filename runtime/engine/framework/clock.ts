export const DEFAULT_FRAME_RATE = 60;
/** What `os.time` starts from with seed 0: the start of 2024, in UTC. */
export const EPOCH = 1_704_067_200;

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
