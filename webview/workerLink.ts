import type { InputState } from "../runtime/engine/input/inputState";
import { Caller, NOT_RUNNING } from "./calls";
import type { FileService } from "./files/fileService";
import { answerFileRequest } from "./files/remoteFiles";
import type { Launch } from "./protocol";
import type { FromWorker, ToWorker, WorkerEvent } from "./worker/messages";

/** Well past the engine's own watchdog, which can name the line. This is for what that cannot interrupt. */
const MAX_SILENT_SECONDS = 15;
/** How long `GameExit` may take after Stop. */
const EXIT_MS = 2000;

/** The page's end of one worker. A crash or a hang there comes out as an ordinary `ended` event. */
export class WorkerLink {
  /** Steps asked for that the worker has not finished. */
  stepsInFlight = 0;

  private readonly worker: Worker;
  private readonly spareBuffers: ArrayBuffer[] = [];
  private readonly timer = setInterval(() => this.checkAlive(), 1000);
  private silentSeconds = 0;
  private readonly caller = new Caller((call) => this.post(call));
  private closing = false;

  constructor(
    scriptUrl: string,
    launch: Launch,
    private readonly files: FileService,
    private readonly listener: (event: WorkerEvent) => void,
  ) {
    this.worker = new Worker(scriptUrl);
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => void this.receive(data);
    this.worker.onerror = (event) =>
      this.fail(`The engine crashed: ${event.message ?? "it could not start"}`);
    this.post({ type: "start", launch });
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
    return this.worker.onmessage ? this.caller.call(name, args) : Promise.reject(new Error(NOT_RUNNING));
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
  stop(): void {
    this.post({ type: "stop" });
    this.caller.failAll(NOT_RUNNING);
    setTimeout(() => this.terminate(), EXIT_MS);
  }

  terminate(): void {
    clearInterval(this.timer);
    this.worker.onmessage = this.worker.onerror = null;
    this.worker.terminate();
    this.caller.failAll(NOT_RUNNING);
  }

  private async receive(message: FromWorker): Promise<void> {
    this.silentSeconds = 0;
    switch (message.type) {
      case "alive":
        return;
      case "stepped":
        this.stepsInFlight--;
        return;
      case "fileRequest":
        return this.post(await answerFileRequest(this.files, message));
      case "reply":
        return this.caller.receive(message);
      case "ended":
        this.terminate();
    }
    this.listener(message);
  }

  private checkAlive(): void {
    if (++this.silentSeconds < MAX_SILENT_SECONDS) return;
    this.fail(`The game gave no answer for ${MAX_SILENT_SECONDS} seconds, and was ended.`);
  }

  private fail(message: string): void {
    this.terminate();
    this.listener({ type: "ended", outcome: { reason: "failed", failure: { message, stack: [] } } });
  }

  private post(message: ToWorker, transfer: ArrayBuffer[] = []): void {
    this.worker.postMessage(message, transfer);
  }
}
