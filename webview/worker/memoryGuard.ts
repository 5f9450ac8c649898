import { HeapEstimate } from "../../runtime/lua/backends/shared/heapEstimate";

/** The page crashes at about 4 GB, and the heap can more than double between two collections. */
const LIMIT_MB = 1024;

/** Notices that a run's scripts hold too much, in time to end it before the page crashes. */
export class MemoryGuard {
  /** For the watchdog to end the script with. */
  complaint: string | undefined;
  private readonly estimate = new HeapEstimate();
  private readonly collections = new FinalizationRegistry(() => this.look());
  /** Each outlives two collections before it is let go. It is then old, and only a full collection takes it. */
  private readonly canaries = [{}, {}];

  start(): void {
    this.estimate.start();
    this.awaitCollection();
  }

  stop(): void {
    this.estimate.stop();
    this.collections.unregister(this);
  }

  private look(): void {
    const limit = LIMIT_MB * 2 ** 20;
    if (this.estimate.measure(limit) <= limit) return this.awaitCollection();
    this.complaint = `not enough memory (scripts may hold ${LIMIT_MB} MB; does a table keep growing?)`;
  }

  private awaitCollection(): void {
    this.canaries.push({});
    this.collections.register(this.canaries.shift() as object, undefined, this);
  }
}
