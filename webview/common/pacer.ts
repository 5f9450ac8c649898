/** After a longer gap than this the game slows down, as the real engine does, rather than leaping ahead. */
const MAX_GAP_MS = 100;
/** The share of a step by which the game may lead or trail the clock to keep its rhythm. */
const TOLERANCE = 0.75;

/** Says how many steps fall due at each refresh of the display, whatever the display's rate. */
export class Pacer {
  private previousMs: number | undefined;
  /** These two are times, measured in steps. */
  private owed = 0;
  private sinceLastStep = 0;

  stepsDue(nowMs: number, stepsPerSecond: number): number {
    const gapMs = Math.min(nowMs - (this.previousMs ?? nowMs), MAX_GAP_MS);
    this.previousMs = nowMs;
    const earned = (gapMs * stepsPerSecond) / 1000;
    this.owed += earned;
    this.sinceLastStep += earned;

    // Rounding what is owed would turn a display's jitter into runs like 0, 2, 0, 2.
    const inRhythm = Math.floor(this.sinceLastStep + Math.min(earned, 1) / 2);
    const steps = Math.abs(this.owed - inRhythm) < TOLERANCE ? inRhythm : Math.max(0, Math.round(this.owed));
    this.owed -= steps;
    if (steps > 0) this.sinceLastStep = 0;
    return steps;
  }
}
