import { t, translation } from "../../l10n";
import { Caller, notRunning } from "../../protocol/calls";
import type { FileService } from "../../protocol/files/fileService";
import { answerFileRequest } from "../../protocol/files/remoteFiles";
import type { Launch } from "../../protocol/player";
import type { FromWorker, ToWorker, WorkerEvent } from "../../protocol/worker";
import type { InputState } from "../../runtime/engine/input/inputState";
import { measureCpuShare } from "../../runtime/engine/watchdog";
import { afterWork } from "../../protocol/workTimer";
import type { WorkerPool } from "./workerPool";

/** Well past the engine's own watchdog, which can name the line. This is for what that cannot interrupt. */
const MAX_SILENT_SECONDS = 15;
/** From here on, a second counts only as far as the machine had time for the worker. */
const LONG_SILENCE_SECONDS = 3;
/** How much work `GameExit` may do after Stop. */
const EXIT_MS = 1000;

/** A run's hold on a worker. A crash or a hang there comes out as an ordinary `ended` event. */
export class WorkerLink {
  /** Steps asked for that the worker has not finished. */
  stepsInFlight = 0;

  /** Absent until one is free, and again once it is released. */
  private worker: Worker | undefined;
  private readonly unsent: [ToWorker, ArrayBuffer[]][] = [];
  private isReleased = false;
  private readonly spareBuffers: ArrayBuffer[] = [];
  private readonly timer = setInterval(() => this.checkAlive(), 1000);
  private silentSeconds = 0;
  private readonly caller = new Caller((call) => this.post(call));
  private filesInFlight = 0;
  private closing = false;
  private onReleased: (() => void) | undefined;
  readonly released = new Promise<void>((resolve) => (this.onReleased = resolve));

  constructor(
    private readonly workers: WorkerPool,
    launch: Launch,
    private readonly files: FileService,
    private readonly listener: (event: WorkerEvent) => void,
  ) {
    void workers.take().then((worker) => this.attach(worker));
    this.post({ type: "start", launch, translation: translation() });
  }

  step(input: InputState, count = 1): void {
    const spare = this.spareBuffers.pop();
    this.stepsInFlight++;
    this.post({ type: "step", input, count, spare }, spare && [spare]);
  }

  reload(paths: string[]): void {
    this.post({ type: "reload", paths });
  }

  /** Calls one of the session's `Requests`. */
  call<Result>(name: string, args: unknown[]): Promise<Result> {
    return this.isReleased ? Promise.reject(new Error(notRunning())) : this.caller.call(name, args);
  }

  /** Takes back the vertex buffer of a frame that is done with. */
  recycle(vertices: ArrayBuffer): void {
    this.spareBuffers.push(vertices);
  }

  /** Asks the game to end after the steps in flight. */
  close(): void {
    if (!this.closing) this.post({ type: "close" });
    this.closing = true;
  }

  /** Gives the game a moment to run `GameExit` and hand over its saves. */
  stop(): Promise<void> {
    this.post({ type: "stop" });
    this.caller.failAll(notRunning());
    const isWaiting = (): boolean => this.filesInFlight > 0;
    void this.released.then(afterWork(EXIT_MS, () => this.release(), isWaiting));
    return this.released;
  }

  /** Lets go of the worker at once. Nothing more is heard of the run. */
  release(): void {
    this.isReleased = true;
    this.onReleased?.();
    clearInterval(this.timer);
    if (this.worker) this.workers.giveBack(this.worker);
    this.worker = undefined;
    this.caller.failAll(notRunning());
  }

  private attach(worker: Worker): void {
    if (this.isReleased) return this.workers.giveBack(worker);
    this.worker = worker;
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => void this.receive(data);
    worker.onerror = (event) => this.fail(t`The engine crashed: ${event.message ?? t`it could not start`}`);
    for (const [message, transfer] of this.unsent.splice(0)) this.post(message, transfer);
  }

  private async receive(message: FromWorker): Promise<void> {
    this.silentSeconds = 0;
    switch (message.type) {
      case "alive":
      case "dropped":
        return;
      case "stepped":
        this.stepsInFlight--;
        return;
      case "fileRequest":
        this.filesInFlight++;
        return this.post(await answerFileRequest(this.files, message).finally(() => this.filesInFlight--));
      case "reply":
        return this.caller.receive(message);
      case "ended":
        this.release();
    }
    this.listener(message);
  }

  /** It counts the timer's ticks, of which there are none while the machine is suspended. */
  private checkAlive(): void {
    this.silentSeconds +=
      this.silentSeconds < LONG_SILENCE_SECONDS ? 1 : measureCpuShare(() => performance.now());
    if (this.silentSeconds < MAX_SILENT_SECONDS) return;
    this.fail(t`The game gave no answer for ${MAX_SILENT_SECONDS} seconds, and was ended.`);
  }

  private fail(message: string): void {
    if (this.worker) this.worker.onmessage = this.worker.onerror = null;
    this.worker?.terminate();
    this.worker = undefined;
    this.release();
    this.listener({ type: "ended", outcome: { reason: "failed", failure: { message, stack: [] } } });
  }

  private post(message: ToWorker, transfer: ArrayBuffer[] = []): void {
    if (this.worker) this.worker.postMessage(message, transfer);
    else if (!this.isReleased) this.unsent.push([message, transfer]);
  }
}
