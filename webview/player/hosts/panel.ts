import type { PageServices, PanelServices } from "../../../protocol/hosts";
import { connect } from "../../../protocol/rpc";
import { FileCache } from "./fileCache";
import { completeFocusHandovers, reportKeyboard } from "./panelFocus";
import type { PlayerHost } from "./playerHost";

/** Given to a webview by VS Code. */
declare function acquireVsCodeApi(): { postMessage(message: object): void };

export function connectToPanel(): PlayerHost {
  const vscode = acquireVsCodeApi();
  const page: PlayerHost["page"] = { focus: completeFocusHandovers() };
  const { call, notify, receive } = connect<PanelServices, Partial<PageServices>>(
    (message) => vscode.postMessage(message),
    page,
  );
  window.addEventListener("message", ({ data }) => receive(data));
  const { ready, restart, keyboard } = notify.panel;
  reportKeyboard(keyboard);
  return {
    files: new FileCache(call.files),
    events: notify.events,
    isEditor: true,
    tuning: call.tuning,
    page,
    ready,
    restart,
  };
}
