import { setTranslation } from "../../l10n";
import { RemoteFiles } from "../../protocol/files/remoteFiles";
import type { FromWorker, ToWorker } from "../../protocol/worker";
import { ChunkCache } from "../../runtime/lua/chunkCache";
import { GameRunner, type WorkerCache } from "./gameRunner";

const workerCache: WorkerCache = {
  missedFiles: { packs: new Set(), files: new Set() },
  chunkCache: new ChunkCache(),
};
let current = prepareRun();

self.addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if (data.type === "start") setTranslation(data.translation);
  if (data.type === "fileReply") return current.files.receive(data);
  if (data.type !== "drop") return current.runner.obey(data);
  current.drop();
  current = prepareRun();
  post({ type: "dropped" });
});
setInterval(() => post({ type: "alive" }), 1000);

/** A run that is dropped is not heard again, and stops for good the next time that it waits. */
function prepareRun(): { files: RemoteFiles; runner: GameRunner; drop(): void } {
  let isDropped = false;
  const postWhileLive: typeof post = (message, transfer) => void (isDropped || post(message, transfer));
  const files = new RemoteFiles(postWhileLive);
  const runner = new GameRunner({
    files,
    workerCache,
    post: postWhileLive,
    yieldToEventLoop: () => new Promise((resolve) => afterMessages(() => isDropped || resolve())),
  });
  const drop = (): void => {
    isDropped = true;
    runner.abandon();
  };
  return { files, runner, drop };
}

function post(message: FromWorker, transfer: ArrayBuffer[] = []): void {
  self.postMessage(message, { transfer });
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
