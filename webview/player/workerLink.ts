import { t, translation } from "../../l10n";
import { type FileService, type FileTransfer, serveFiles } from "../../protocol/files/fileService";
import type { Launch } from "../../protocol/player";
import { connect, type Connection, Listeners, serviceOf } from "../../protocol/rpc";
import type { RunEvents, RunServices, SentFrame, WorkerMessage, WorkerServices } from "../../protocol/worker";
import { measureCpuShare } from "../../runtime/engine/watchdog";
import { fetchBesideWorker } from "../common/workerScript";
import type { WorkerPool } from "./workerPool";

/** Well past the engine's own watchdog, which can name the line. This is for what that cannot interrupt. */
const MAX_SILENT_SECONDS = 15;
/** From here on, a second counts only as far as the machine had time for the worker. */
const LONG_SILENCE_SECONDS = 3;
/** How much work `GameExit` may do after Stop. */
const EXIT_MS = 1000;
const EXIT_TICK_MS = 250;

/**
 * A run's hold on a worker. A crash or a hang there comes out as an ordinary `ended` event. Its time limits count
 * a timer's ticks, of which there are none while the machine is suspended.
 */
export class WorkerLink {
  readonly events = new Listeners<RunEvents & { frame(frame: SentFrame): void }>();
  /** These reject once the worker is released. */
  readonly call: Connection<WorkerServices>["call"];
  readonly notify: Connection<WorkerServices>["notify"];
  private readonly connection: Connection<WorkerServices>;
  /** Absent until one is free, and again once it is released. */
  private worker: Worker | undefined;
  private readonly unsent: WorkerMessage[] = [];
  private isReleased = false;
  private readonly timer = setInterval(() => this.checkAlive(), 1000);
  private silentSeconds = 0;
  private filesInFlight = 0;
  private isDownloading = false;
  private onReleased: (() => void) | undefined;
  readonly released = new Promise<void>((resolve) => (this.onReleased = resolve));

  constructor(
    private readonly workers: WorkerPool,
    launch: Launch,
    files: FileService,
  ) {
    const served = serveFiles(files);
    this.connection = connect<WorkerServices, RunServices>((message) => this.post(message), {
      events: this.events.emit,
      libraries: { imgui: () => fetchBesideWorker("imgui.wasm") },
      files: serviceOf<FileTransfer>((name, args) => {
        this.filesInFlight++;
        return (Reflect.apply(served[name], served, args) as Promise<unknown>).finally(
          () => this.filesInFlight--,
        );
      }),
    });
    ({ call: this.call, notify: this.notify } = this.connection);
    this.events.add({
      ended: () => this.release(),
      progress: (progress) => (this.isDownloading = progress?.isDownload ?? false),
    });
    void workers.take().then((worker) => this.attach(worker));
    this.notify.run.start(launch, translation());
  }

  /** Returns the vertex buffer of a frame that is done with. */
  recycle(spare: ArrayBuffer): void {
    this.worker?.postMessage({ spare } satisfies WorkerMessage, [spare]);
  }

  /** Gives the game a moment to run `GameExit` and hand over its saves. A wait for files does not count. */
  async stop(): Promise<void> {
    this.notify.run.stop();
    this.connection.rejectPending();
    let remainingMs = EXIT_MS;
    const timer = setInterval(() => {
      if (this.filesInFlight === 0) remainingMs -= EXIT_TICK_MS * cpuShare();
      if (remainingMs <= 0) this.release();
    }, EXIT_TICK_MS);
    await this.released;
    clearInterval(timer);
  }

  /** Lets go of the worker at once. Nothing more is heard of the run. */
  release(): void {
    this.isReleased = true;
    this.onReleased?.();
    clearInterval(this.timer);
    if (this.worker) this.workers.giveBack(this.worker);
    this.worker = undefined;
    this.connection.rejectPending();
  }

  private attach(worker: Worker): void {
    if (this.isReleased) return this.workers.giveBack(worker);
    this.worker = worker;
    worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
      this.silentSeconds = 0;
      if (data.frame) this.events.emit.frame(data.frame);
      else this.connection.receive(data);
    };
    worker.onerror = (event) => this.fail(t`The engine crashed: ${event.message ?? t`it could not start`}`);
    for (const message of this.unsent.splice(0)) worker.postMessage(message);
  }

  private post(message: WorkerMessage): void {
    if (this.worker) this.worker.postMessage(message);
    else if (this.isReleased) this.connection.rejectPending();
    else this.unsent.push(message);
  }

  private checkAlive(): void {
    if (this.isDownloading) return;
    this.silentSeconds += this.silentSeconds < LONG_SILENCE_SECONDS ? 1 : cpuShare();
    if (this.silentSeconds < MAX_SILENT_SECONDS) return;
    this.fail(t`The game did not respond for ${MAX_SILENT_SECONDS} seconds, and was ended.`);
  }

  private fail(message: string): void {
    if (this.worker) this.worker.onmessage = this.worker.onerror = null;
    this.worker?.terminate();
    this.worker = undefined;
    this.events.emit.ended({ reason: "failed", failure: { message, stack: [] } });
  }
}

/** How much of the CPU other programs leave free, from 0 to 1. */
function cpuShare(): number {
  return measureCpuShare(() => performance.now());
}
