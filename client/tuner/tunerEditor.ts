import * as vscode from "vscode";
import { tunerPage } from "../../host/pages/page";
import { connect, type Connection } from "../../protocol/rpc";
import type { TunerHost, TunerPage } from "../../protocol/tuner";
import { scriptEngineFor } from "../common/settings";
import { addressesIn, webviewOptions } from "../common/webviews";
import type { RunController } from "../run/runController";

export const TUNER_VIEW_TYPE = "luastg.patternTuner";

export function registerTuner(context: vscode.ExtensionContext, session: RunController): void {
  const { extensionUri, subscriptions } = context;
  const provider: vscode.CustomTextEditorProvider = {
    resolveCustomTextEditor(document, panel) {
      const { webview } = panel;
      const editor = new TunerEditor(document, webview, session);
      panel.onDidDispose(() => editor.dispose());
      webview.options = webviewOptions(extensionUri);
      webview.html = tunerPage({
        ...addressesIn(webview, extensionUri),
        engine: scriptEngineFor(document.uri),
      });
    },
  };
  subscriptions.push(
    vscode.window.registerCustomEditorProvider(TUNER_VIEW_TYPE, provider, {
      webviewOptions: { retainContextWhenHidden: true },
    }),
  );
}

/** Keeps one page and its text document in step. Undo, redo and saving are the document's own. */
class TunerEditor implements vscode.Disposable {
  private readonly listeners: vscode.Disposable;
  private readonly page: Connection<TunerPage>;
  private revision = 0;
  /** The text that the page knows the document to have, or has asked it to have. */
  private knownText = "";
  private edits = Promise.resolve();

  constructor(
    private readonly document: vscode.TextDocument,
    webview: vscode.Webview,
    private readonly session: RunController,
  ) {
    this.page = connect<TunerPage, TunerHost>((message) => webview.postMessage(message), { editor: this });
    this.listeners = vscode.Disposable.from(
      webview.onDidReceiveMessage((message) => this.page.receive(message)),
      vscode.workspace.onDidChangeTextDocument((event) => {
        if (event.document === document && this.text !== this.knownText) this.sendDocument();
      }),
      vscode.workspace.onWillSaveTextDocument((event) => {
        if (event.document === document) event.waitUntil(this.edits);
      }),
    );
  }

  dispose(): void {
    this.listeners.dispose();
  }

  private get text(): string {
    return this.document.getText().replaceAll("\r\n", "\n");
  }

  ready(): void {
    this.sendDocument();
  }

  edit(text: string, revision: number): void {
    this.edits = this.edits.then(() => this.write(text, revision));
  }

  async showLua(content: string): Promise<void> {
    const lua = await vscode.workspace.openTextDocument({ language: "lua", content });
    await this.session.panel.keyboard.whenReleased();
    await vscode.window.showTextDocument(lua);
  }

  async openAsText(): Promise<void> {
    await this.session.panel.keyboard.whenReleased();
    await vscode.commands.executeCommand("vscode.openWith", this.document.uri, "default");
  }

  private async write(text: string, revision: number): Promise<void> {
    if (revision !== this.revision) return;
    this.knownText = text;
    const edit = new vscode.WorkspaceEdit();
    edit.replace(this.document.uri, new vscode.Range(0, 0, this.document.lineCount, 0), text);
    const isApplied = await vscode.workspace.applyEdit(edit).then(undefined, () => false);
    if (!isApplied) this.sendDocument();
  }

  private sendDocument(): void {
    this.knownText = this.text;
    this.page.notify.document.receive(this.knownText, ++this.revision);
  }
}
