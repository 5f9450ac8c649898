import { connect } from "../../protocol/rpc";
import type { PoolServices, WorkerMessage } from "../../protocol/worker";

/** A worker that takes longer than this to drop its run is stuck in it, and a new one is sooner. */
const MAX_DROP_MS = 500;

/** Keeps one worker between runs, as a used one has the engine and the game's scripts compiled. */
export class WorkerPool {
  private spare: Promise<Worker | undefined>;

  /** The first worker starts now, to be ready when the page is. */
  constructor(private readonly scriptUrl: string) {
    const worker = new Worker(scriptUrl);
    this.spare = Promise.resolve(worker);
    this.discardOnError(worker);
  }

  async take(): Promise<Worker> {
    const { spare } = this;
    this.spare = Promise.resolve(undefined);
    return (await spare) ?? new Worker(this.scriptUrl);
  }

  /** The worker may be in the middle of anything. */
  giveBack(worker: Worker): void {
    void this.spare.then((other) => other?.terminate());
    this.spare = new Promise((resolve) => {
      const discard = (): void => resolve(void worker.terminate());
      const timer = setTimeout(discard, MAX_DROP_MS);
      worker.onerror = discard;
      const { call, receive } = connect<PoolServices>((pool) => worker.postMessage({ pool }), {});
      worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => receive(data.pool);
      call.worker.drop().then(() => {
        clearTimeout(timer);
        this.discardOnError(worker);
        resolve(worker);
      }, discard);
    });
  }

  /** The next run then starts one of its own, and hears what is wrong with that. */
  private discardOnError(worker: Worker): void {
    worker.onerror = () => {
      worker.terminate();
      this.spare = Promise.resolve(undefined);
    };
  }
}
