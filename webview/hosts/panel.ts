import { RemoteFiles, type FileReply, type FileRequest } from "../files/remoteFiles";
import type { HostCommand, PlayerEvent, PlayerHost } from "../protocol";

/** Given to a webview by VS Code. */
declare function acquireVsCodeApi(): { postMessage(message: PlayerEvent | FileRequest): void };

export function connectToPanel(): PlayerHost {
  const vscode = acquireVsCodeApi();
  const files = new RemoteFiles((request) => vscode.postMessage(request));
  return {
    files,
    canOpenFiles: true,
    send: (event) => vscode.postMessage(event),
    listen(listener) {
      window.addEventListener("message", ({ data }: MessageEvent<HostCommand | FileReply>) => {
        if (data.type === "fileReply") files.receive(data);
        else listener(data);
      });
    },
  };
}
