import { constants } from "node:os";
import { setImmediate as nextTurn } from "node:timers/promises";
import { earlyExit } from "./standardStreams";

/** Ctrl+C, a request to end, and a terminal that is closed. */
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const MS_BETWEEN_TURNS = 50;

/** Lets a command store its work before it ends on a signal, or because its output has closed. */
export class Interruption {
  /** Its reason is the status to exit with. */
  readonly signal = earlyExit.signal;
  /** Ctrl+C ends the reader of a pipe too, so the output may have closed first. */
  wasSignalled = false;

  /** @param catchesSignals if not, a signal ends the process at once, which suits a command with nothing to store */
  constructor({ catchesSignals }: { catchesSignals: boolean }) {
    if (catchesSignals) for (const name of SIGNALS) process.on(name, this.onSignal);
  }

  /** Does work that yields between its steps, and gives Node the turns that it needs to deliver a signal. */
  async drive<Result>(work: Iterator<unknown, Result>): Promise<Result> {
    for (let turnAt = performance.now(); ;) {
      const step = work.next();
      if (!step.done && performance.now() - turnAt < MS_BETWEEN_TURNS) continue;
      await nextTurn();
      if (step.done) return step.value;
      turnAt = performance.now();
    }
  }

  /** From now on a signal ends the process at once. */
  release(): void {
    for (const name of SIGNALS) process.off(name, this.onSignal);
  }

  private readonly onSignal = (name: NodeJS.Signals): void => {
    this.wasSignalled = true;
    earlyExit.abort(128 + constants.signals[name]);
  };
}
