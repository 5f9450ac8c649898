import type { Launch, Recorder, RunSoFar, TimelineState } from "../../protocol/player";
import { notRunning } from "../../protocol/rpc";
import type { RunPast, Progress } from "../../protocol/worker";
import type { Recording } from "../../runtime/session/recording/recording";
import type { PlayerHost } from "./hosts/playerHost";
import { WorkerLink } from "./workerLink";
import type { WorkerPool } from "./workerPool";

interface RecordedRun {
  readonly launch: Launch;
  readonly link: WorkerLink;
  readonly timeline: TimelineState;
  readonly isHalted: boolean;
  readonly outcome: unknown;
}

/** Records a run. Once that has ended its worker has dropped it, so another plays it again, unseen and unheard. */
export class RunRecorder implements Recorder {
  /** Present once the worker has ended the run in good order. */
  private past: RunPast | undefined;
  private replayer: WorkerLink | undefined;

  constructor(
    private readonly run: RecordedRun,
    private readonly services: {
      host: Pick<PlayerHost, "files">;
      workers: WorkerPool;
      showProgress(progress: Progress | undefined): void;
    },
  ) {
    run.link.events.add({ ended: (_, past) => (this.past = past) });
  }

  async runSoFar(): Promise<RunSoFar> {
    const past = await this.run.link.call.run.past();
    if (!past) throw new Error(notRunning());
    const { launch, timeline } = this.run;
    const { frame, loop } = timeline;
    return { ...past.replay, title: launch.name, settings: launch.settings, frame, loop };
  }

  async record(): Promise<Recording> {
    const { run, services } = this;
    if (!run.outcome) return run.link.call.game.record();
    await run.link.released;
    if (!this.past) throw new Error(notRunning());
    const { name, engine, settings } = run.launch;
    // Stop may have come in the middle of a jump, whose frames were never shown.
    const frames = Math.min(this.past.replay.frames, run.timeline.length + (run.isHalted ? 1 : 0));
    const launch = { name, engine, settings, replay: { ...this.past.replay, frames }, historyMegabytes: 0 };
    this.release();
    const replayer = (this.replayer = new WorkerLink(services.workers, launch, services.host.files));
    replayer.events.add({ progress: (progress) => services.showProgress(progress) });
    try {
      return await replayer.call.game.record();
    } finally {
      replayer.release();
      services.showProgress(undefined);
    }
  }

  async hasDebuggerEdits(): Promise<boolean> {
    return this.past?.hasDebuggerEdits ?? this.run.link.call.game.hasDebuggerEdits();
  }

  cancel(): void {
    this.replayer?.notify.game.cancel();
  }

  release(): void {
    this.replayer?.release();
  }
}
