import { KeptFiles } from "../files/keptFiles";
import { RemoteFiles, type FileReply, type FileRequest } from "../files/remoteFiles";
import type { HostCommand, PlayerEvent, PlayerHost } from "../protocol";

/** Given to a webview by VS Code. */
declare function acquireVsCodeApi(): { postMessage(message: PlayerEvent | FileRequest): void };

export function connectToPanel(): PlayerHost {
  const vscode = acquireVsCodeApi();
  const remote = new RemoteFiles((request) => vscode.postMessage(request));
  const files = new KeptFiles(remote);
  return {
    files,
    canOpenFiles: true,
    send: (event) => vscode.postMessage(event),
    listen(listener) {
      window.addEventListener("message", ({ data }: MessageEvent<HostCommand | FileReply>) => {
        if (data.type === "run") files.beginRun();
        if (data.type === "fileReply") remote.receive(data);
        else listener(data);
      });
    },
  };
}
