import * as vscode from "vscode";
import { viewPage } from "../../host/pages/page";
import type { ViewHost, ViewName, ViewPage } from "../../protocol/inspector";
import { connect, type Connection, type Remote } from "../../protocol/rpc";
import { addressesIn, webviewOptions } from "../common/webviews";
import type { RunController } from "../run/runController";
import type { Subject } from "./subject";

/** The host's end of one of the pages in the side bar. */
export class SideView implements vscode.WebviewViewProvider, vscode.Disposable {
  private readonly subscriptions: vscode.Disposable;
  private readonly page: Connection<ViewPage>;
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
    const { game } = session;
    this.page = connect<ViewPage, ViewHost>((message) => this.view?.webview.postMessage(message), {
      game: {
        inspect: game.inspect,
        listResources: game.listResources,
        profile: game.profile,
        profileLive: game.profileLive,
        edits: game.edits,
        edit: (serial, lua) => subject.change(game.edit(serial, lua)),
        assign: (serial, path, source) => subject.change(game.assign(serial, path, source)),
        removeEdit: (edit) => subject.change(game.removeEdit(edit)),
      } satisfies Remote<ViewHost["game"]>,
      editor: {
        ready: () => this.sendState(),
        select: (serial) => subject.select(serial),
        goTo: (frame) => session.controls.goToFrame(frame),
        open: (position) => session.navigation.open(position),
        readAsset: (id) => this.readAsset(id),
      } satisfies ViewHost["editor"],
    });
  }

  resolveWebviewView(view: vscode.WebviewView): void {
    const { webview } = (this.view = view);
    webview.options = webviewOptions(this.extensionUri);
    webview.html = viewPage(this.name, addressesIn(webview, this.extensionUri));
    webview.onDidReceiveMessage((message) => this.page.receive(message));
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
    const source = await this.session.game.assetSource(id);
    return source
      ? (source.bytes ?? (await this.session.current?.files.read([source.path]))?.[0] ?? null)
      : null;
  }

  private sendState(): void {
    this.page.notify.view.show({ ...this.subject.state, isVisible: this.view?.visible ?? false });
  }
}
