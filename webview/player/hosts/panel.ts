import { type FileReply, type FileRequest, RemoteFiles } from "../../../protocol/files/remoteFiles";
import type { HostCommand, KeyboardMessage, PlayerEvent, PlayerHost } from "../../../protocol/player";
import { FileCache } from "./fileCache";
import { reportKeyboard } from "./panelFocus";

/** Given to a webview by VS Code. */
declare function acquireVsCodeApi(): {
  postMessage(message: PlayerEvent | FileRequest | KeyboardMessage): void;
};

export function connectToPanel(): PlayerHost {
  const vscode = acquireVsCodeApi();
  const remote = new RemoteFiles((request) => vscode.postMessage(request));
  const files = new FileCache(remote);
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
