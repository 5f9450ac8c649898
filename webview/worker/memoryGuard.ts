import { budget } from "../../runtime/lua/values/budget";
import type { Timeline } from "../../runtime/session/timeline/timeline";
import { measureMemory } from "../../runtime/state/reachability";

/** The page crashes at about 4 GB. */
const LIMIT_MB = 1024;
/** Measuring takes about as long as a snapshot. Between two measurements, scripts may work for this long… */
const WORK_MS = 2000;
/** …and make this much of large values, which take next to no time. */
const LARGE_BYTES = 512 * 2 ** 20;

/** Notices that a run's scripts hold too much, in time to end it before the page crashes. */
export class MemoryGuard {
  /** For the watchdog to end the script with. */
  complaint: string | undefined;
  private due = { workMs: WORK_MS, bytes: budget.totalBytes + LARGE_BYTES };

  /** Call between frames. */
  check({ script, workMs }: Pick<Timeline, "script" | "workMs">): void {
    if (!script || (workMs < this.due.workMs && budget.totalBytes < this.due.bytes)) return;
    this.due = { workMs: workMs + WORK_MS, bytes: budget.totalBytes + LARGE_BYTES };
    const maxBytes = LIMIT_MB * 2 ** 20;
    if (measureMemory(script, maxBytes) > maxBytes)
      this.complaint = `not enough memory (scripts may hold ${LIMIT_MB} MB; does a table keep growing?)`;
  }
}
