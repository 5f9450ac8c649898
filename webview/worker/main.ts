import { remoteFiles } from "../../protocol/files/fileService";
import { connect, type Connection, type Offered } from "../../protocol/rpc";
import type { PoolServices, RunServices, WorkerMessage, WorkerServices } from "../../protocol/worker";
import { ChunkCache } from "../../runtime/lua/chunkCache";
import { GameRunner, type WorkerCache } from "./gameRunner";

const workerCache: WorkerCache = {
  missedFiles: { packs: new Set(), files: new Set() },
  chunkCache: new ChunkCache(),
};
let current = prepareRun();

const pool = connect<object, PoolServices>((message) => self.postMessage({ pool: message }), {
  worker: {
    drop() {
      current.drop();
      current = prepareRun();
    },
  },
});

self.addEventListener("message", ({ data }: MessageEvent<WorkerMessage>) => {
  if (data.spare) current.runner.frames.recycle(data.spare);
  else if (data.pool) pool.receive(data.pool);
  else current.page.receive(data);
});
setInterval(() => current.page.notify.events.alive(), 1000);

/** A run that is dropped is not heard again, and stops for good the next time that it waits. */
function prepareRun(): { page: Connection<RunServices>; runner: GameRunner; drop(): void } {
  let isDropped = false;
  const post = (message: WorkerMessage, transfer: ArrayBuffer[] = []): void => {
    if (!isDropped) self.postMessage(message, { transfer });
  };
  const offered: Partial<Offered<WorkerServices>> = {};
  const page = connect<RunServices, Partial<WorkerServices>>(post, offered);
  const runner = new GameRunner({
    events: page.notify.events,
    files: remoteFiles(page.call.files),
    workerCache,
    sendFrame: (frame) => post({ frame }, [frame.frame.drawList.vertices]),
    yieldToEventLoop: () => new Promise((resolve) => afterMessages(() => isDropped || resolve())),
  });
  offered.run = runner;
  offered.game = runner.requests;
  const drop = (): void => {
    isDropped = true;
    runner.abandon();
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
