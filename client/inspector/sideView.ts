import * as vscode from "vscode";
import { viewPage } from "../../host/pages/page";
import { answer, handlerOf } from "../../protocol/calls";
import type { FromView, ToView, ViewName, ViewServices } from "../../protocol/inspector";
import type { Requests } from "../../runtime/session/requests";
import { addressesIn, webviewOptions } from "../common/webviews";
import type { RunController } from "../run/runController";
import type { Subject } from "./subject";

/** The host's end of one of the pages in the side bar. */
export class SideView implements vscode.WebviewViewProvider, vscode.Disposable {
  private readonly subscriptions: vscode.Disposable;
  private readonly services: ViewServices;
  private view: vscode.WebviewView | undefined;

  constructor(
    private readonly name: ViewName,
    private readonly extensionUri: vscode.Uri,
    private readonly session: RunController,
    private readonly subject: Subject,
  ) {
    this.subscriptions = vscode.Disposable.from(
      vscode.window.registerWebviewViewProvider(`luastg.${name}`, this, {
        webviewOptions: { retainContextWhenHidden: true },
      }),
      subject.onDidChange(() => this.view?.visible && this.sendState()),
    );
    this.services = {
      ask: (request: keyof Requests, ...args: unknown[]) =>
        Reflect.apply(session.ask, session, [request, ...args]),
      change: (request, ...args) => subject.change(Reflect.apply(session.ask, session, [request, ...args])),
      select: (serial) => subject.select(serial),
      goTo: (frame) => session.control({ action: "goTo", frame }),
      open: (position) => session.open(position),
      readAsset: (id) => this.readAsset(id),
    };
  }

  resolveWebviewView(view: vscode.WebviewView): void {
    const { webview } = (this.view = view);
    webview.options = webviewOptions(this.extensionUri);
    webview.html = viewPage(this.name, addressesIn(webview, this.extensionUri));
    webview.onDidReceiveMessage(async (message: FromView) => {
      if (message.type === "ready") this.sendState();
      else this.post(await answer(message, handlerOf(this.services)));
    });
    view.onDidChangeVisibility(() => this.sendState());
    view.onDidDispose(() => (this.view = undefined));
  }

  /** Leaves the focus where it is. */
  reveal(): void {
    if (!this.view?.visible)
      void vscode.commands.executeCommand(`luastg.${this.name}.focus`, { preserveFocus: true });
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private async readAsset(id: number): Promise<Uint8Array | null> {
    const source = await this.session.ask("assetSource", id);
    return source ? (source.bytes ?? this.session.readFile(source.path)) : null;
  }

  private sendState(): void {
    this.post({ type: "state", state: this.subject.state, isVisible: this.view?.visible ?? false });
  }

  private post(message: ToView): void {
    void this.view?.webview.postMessage(message);
  }
}
