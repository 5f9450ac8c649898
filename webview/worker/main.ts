import { RemoteFiles } from "../files/remoteFiles";
import { GameRunner } from "./gameRunner";
import type { FromWorker, ToWorker } from "./messages";

function post(message: FromWorker, transfer: ArrayBuffer[] = []): void {
  self.postMessage(message, { transfer });
}

/** By a message, since a timer would cost 4 ms each time. */
function breathe(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = () => resolve(port1.close())));
}

const files = new RemoteFiles(post);
const runner = new GameRunner({ files, post, breathe });

self.addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if (data.type === "fileReply") files.receive(data);
  else runner.obey(data);
});
setInterval(() => post({ type: "alive" }), 1000);
