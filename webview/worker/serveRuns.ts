import { remoteFiles } from "../../protocol/files/fileService";
import { connect, type Connection, type Offered } from "../../protocol/rpc";
import type {
  PoolServices,
  RunCommands,
  RunServices,
  WorkerMessage,
  WorkerServices,
} from "../../protocol/worker";
import type { FramePacker } from "./framePacker";
import type { RunnerHost } from "./gameRunner";

/** The worker's side of one run. */
export interface Runner extends RunCommands {
  readonly frames: FramePacker;
  /** Absent if the run has no timeline. */
  readonly requests?: Offered<WorkerServices>["game"];
  /** For when the run is dropped before its end. */
  abandon?(): void;
}

type CreateRunner = (host: Omit<RunnerHost, "workerCache">) => Runner;

/** Has this thread serve one run after another, for a `WorkerPool`. */
export function serveRuns(createRunner: CreateRunner): void {
  let current = prepareRun(createRunner);
  const pool = connect<object, PoolServices>((message) => self.postMessage({ pool: message }), {
    worker: {
      drop() {
        current.drop();
        current = prepareRun(createRunner);
      },
    },
  });
  self.addEventListener("message", ({ data }: MessageEvent<WorkerMessage>) => {
    if (data.spare) current.runner.frames.recycle(data.spare);
    else if (data.pool) pool.receive(data.pool);
    else current.page.receive(data);
  });
  setInterval(() => current.page.notify.events.alive(), 1000);
}

/** A run that is dropped is not heard again, and stops for good the next time that it waits. */
function prepareRun(createRunner: CreateRunner): {
  page: Connection<RunServices>;
  runner: Runner;
  drop(): void;
} {
  let isDropped = false;
  const post = (message: WorkerMessage, transfer: ArrayBuffer[] = []): void => {
    if (!isDropped) self.postMessage(message, { transfer });
  };
  const offered: Partial<Offered<WorkerServices>> = {};
  const page = connect<RunServices, Partial<WorkerServices>>(post, offered);
  const runner = createRunner({
    events: page.notify.events,
    files: remoteFiles(page.call.files),
    fetchImGui: () => page.call.libraries.imgui(),
    sendFrame: (frame) => post({ frame }, [frame.frame.drawList.vertices]),
    yieldToEventLoop: () => new Promise((resolve) => afterMessages(() => isDropped || resolve())),
  });
  offered.run = runner;
  offered.game = runner.requests;
  const drop = (): void => {
    isDropped = true;
    runner.abandon?.();
  };
  return { page, runner, drop };
}

/** By a message, since a timer would cost 4 ms each time. */
function afterMessages(proceed: () => void): void {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  port1.onmessage = () => {
    port1.close();
    proceed();
  };
}
