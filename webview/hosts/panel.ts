import { KeptFiles } from "../files/keptFiles";
import { RemoteFiles, type FileReply, type FileRequest } from "../files/remoteFiles";
import type { HostCommand, KeyboardNote, PlayerEvent, PlayerHost } from "../protocol";
import { reportKeyboard } from "./panelFocus";

/** Given to a webview by VS Code. */
declare function acquireVsCodeApi(): { postMessage(message: PlayerEvent | FileRequest | KeyboardNote): void };

export function connectToPanel(): PlayerHost {
  const vscode = acquireVsCodeApi();
  const remote = new RemoteFiles((request) => vscode.postMessage(request));
  const files = new KeptFiles(remote);
  reportKeyboard((note) => vscode.postMessage(note));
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
