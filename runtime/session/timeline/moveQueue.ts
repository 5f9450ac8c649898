import { Cancelled } from "../errors";
import type { YieldPoint } from "./timeline";

/** How long a replay may keep its thread before it lets messages in. */
const MS_BETWEEN_YIELDS = 25;

export interface QueueHost {
  now(): number;
  /** Resolves once the messages that are waiting have been handled. */
  yieldToEventLoop(): Promise<void>;
  /** How far a long move has come, from 0 to 1, and then nothing when it is over. */
  showProgress(fraction: number | undefined): void;
}

/** Runs the moves along a timeline one at a time, and lets a new one cancel those before it. */
export class MoveQueue {
  private last: Promise<unknown> = Promise.resolve();
  private generation = 0;
  private addedCount = 0;

  constructor(private readonly host: QueueHost) {}

  /** The moves added so far reject with `Cancelled`, at their next frame or in place of starting. */
  cancelAll(): void {
    this.generation++;
  }

  add<Result>(move: (yieldPoint: YieldPoint) => Promise<Result>): Promise<Result> {
    const { generation } = this;
    return this.append(() => this.run(move, () => generation !== this.generation, this.host));
  }

  /** For work that nobody waits for. It shows no progress, and any later move cancels it. */
  addIdle(work: (yieldPoint: YieldPoint) => Promise<void>): Promise<void> {
    const [count, generation] = [this.addedCount + 1, this.generation];
    return this.append(() =>
      this.run(work, () => count !== this.addedCount || generation !== this.generation),
    );
  }

  private append<Result>(start: () => Promise<Result>): Promise<Result> {
    this.addedCount++;
    const result = this.last.then(start);
    this.last = result.catch(() => undefined);
    return result;
  }

  private async run<Result>(
    move: (yieldPoint: YieldPoint) => Promise<Result>,
    isCancelled: () => boolean,
    display?: Pick<QueueHost, "showProgress">,
  ): Promise<Result> {
    const { host } = this;
    let yieldedAt = host.now();
    let isLong = false;
    const yieldToEventLoop = async (fraction: number): Promise<void> => {
      isLong = true;
      display?.showProgress(fraction);
      await host.yieldToEventLoop();
      yieldedAt = host.now();
      if (isCancelled()) throw new Cancelled();
    };
    if (isCancelled()) throw new Cancelled();
    try {
      return await move((done, total) =>
        host.now() - yieldedAt < MS_BETWEEN_YIELDS ? undefined : yieldToEventLoop(done / total),
      );
    } finally {
      if (isLong) display?.showProgress(undefined);
    }
  }
}
