import type { ScriptEngine } from "../../runtime/lua/scriptEngine";
import { measureMemory } from "../../runtime/state/reachability";

/** The page crashes at about 4 GB, and the heap can more than double between two collections. */
const LIMIT_MB = 1024;

/** Notices that a run's scripts hold too much, in time to end it before the page crashes. */
export class MemoryGuard {
  /** For the watchdog to end the script with. */
  complaint: string | undefined;
  private script: ScriptEngine | undefined;
  /** JavaScript collects in full whenever the heap has grown by much, which is the time to measure. */
  private readonly collections = new FinalizationRegistry(() => this.look());
  /** Each outlives two collections before it is let go. It is then old, and only a full collection takes it. */
  private readonly canaries = [{}, {}];

  /** Measures this engine from now on, with all of its game. */
  watch(script: ScriptEngine): ScriptEngine {
    if (!this.script) this.awaitCollection();
    return (this.script = script);
  }

  stop(): void {
    this.script = undefined;
    this.collections.unregister(this);
  }

  private look(): void {
    if (!this.script) return;
    const maxBytes = LIMIT_MB * 2 ** 20;
    if (measureMemory(this.script, maxBytes) <= maxBytes) return this.awaitCollection();
    this.complaint = `not enough memory (scripts may hold ${LIMIT_MB} MB; does a table keep growing?)`;
  }

  private awaitCollection(): void {
    this.canaries.push({});
    this.collections.register(this.canaries.shift() as object, undefined, this);
  }
}
