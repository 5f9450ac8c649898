import { type GameHost, muted } from "../../engine/gameTypes";
import { Cancelled } from "../errors";
import { InputLog } from "../timeline/inputLog";
import { MoveQueue, type QueueHost } from "../timeline/moveQueue";
import { Timeline, type YieldPoint } from "../timeline/timeline";

/** Once the run has moved this far, what a scout was sent for is of no use. */
const MAX_DRIFT = 60;

/** Plays a copy of a run, unseen and unheard, for what the run itself cannot tell without being disturbed. */
export class BackgroundReplay {
  private readonly queue: MoveQueue;

  constructor(
    private readonly timeline: Timeline,
    private readonly host: GameHost & QueueHost,
  ) {
    this.queue = new MoveQueue({ ...host, showProgress: () => undefined });
  }

  /** Rejects with `Cancelled` if another statement hook follows, or the run moves on. */
  send<Result>(statementHook: (copy: Timeline, yieldPoint: YieldPoint) => Promise<Result>): Promise<Result> {
    const { position, runInputs } = this.timeline;
    const inputs = new InputLog([...runInputs.inputs.changes], runInputs.inputs.length);
    const copy = new Timeline(
      { ...runInputs, inputs, edits: [...runInputs.edits], breakpoints: undefined },
      muted(this.host),
      0,
    );
    this.queue.cancelAll();
    return this.queue.add((yieldPoint) =>
      statementHook(copy, (done, total) => {
        if (Math.abs(this.timeline.position - position) > MAX_DRIFT) throw new Cancelled();
        return yieldPoint(done, total);
      }),
    );
  }
}
