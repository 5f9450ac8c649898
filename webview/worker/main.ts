import { RemoteFiles } from "../files/remoteFiles";
import { GameRunner } from "./gameRunner";
import type { FromWorker, ToWorker } from "./messages";

function post(message: FromWorker, transfer: ArrayBuffer[] = []): void {
  self.postMessage(message, { transfer });
}

const files = new RemoteFiles(post);
const runner = new GameRunner(files, post);

self.addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if (data.type === "fileReply") files.receive(data);
  else runner.enqueue(data);
});
