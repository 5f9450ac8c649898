const TIME_LIMIT_SECONDS = 4;
/** Of large values. A worker cannot measure its heap, and would crash well within the time limit. */
const MEMORY_LIMIT_MB = 1024;

/** Ends a script that takes too much of one frame. */
export class Watchdog {
  private deadline = Infinity;
  private bytesTaken = 0;

  constructor(private readonly now: () => number) {}

  restart(): void {
    this.deadline = this.now() + TIME_LIMIT_SECONDS * 1000;
    this.bytesTaken = 0;
  }

  /** Why the script must stop, if it must. */
  ask(bytesTaken: number): string | undefined {
    const question = "without finishing the frame; is this an endless loop?";
    if ((this.bytesTaken += bytesTaken) > MEMORY_LIMIT_MB * 2 ** 20)
      return `not enough memory (the script took ${MEMORY_LIMIT_MB} MB ${question})`;
    return this.now() > this.deadline
      ? `the script ran for ${TIME_LIMIT_SECONDS} seconds ${question}`
      : undefined;
  }
}
