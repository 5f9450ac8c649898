import * as vscode from "vscode";
import { t } from "../../l10n";
import { type Description, playablePage, problemPage } from "./playablePage";

/** A kind of file that is opened in order to be played. Each is known by its path. */
export interface PlayableKind {
  viewType: string;
  /** The key under which the workspace keeps those that have a tab. */
  tabsKey: string;
  /** Labels by command, each of which takes the path. The first plays the file. */
  buttons(): Record<string, string>;
  /** @throws Error that says why the file cannot be played */
  describe(path: string): Description;
}

/** Shows what such files hold, on a page with no script, and plays each as it is opened. */
export class PlayableEditors implements vscode.CustomReadonlyEditorProvider {
  private readonly panels = new Map<string, vscode.WebviewPanel>();
  /** A new window restores these, but does not play them. */
  private readonly restored: Set<string>;

  constructor(
    private readonly kind: PlayableKind,
    private readonly context: vscode.ExtensionContext,
  ) {
    this.restored = new Set(context.workspaceState.get<string[]>(kind.tabsKey, []));
    context.subscriptions.push(vscode.window.registerCustomEditorProvider(kind.viewType, this));
  }

  openCustomDocument(uri: vscode.Uri): vscode.CustomDocument {
    return { uri, dispose: () => undefined };
  }

  resolveCustomEditor({ uri }: vscode.CustomDocument, panel: vscode.WebviewPanel): void {
    // Such as the old side of a comparison, whose path is that of the present file.
    if (uri.scheme !== "file") {
      panel.webview.html = problemPage(t`${uri.toString(true)} is not a file on disk.`);
      return;
    }
    const path = uri.fsPath;
    const isRestored = this.restored.delete(path);
    this.panels.set(path, panel);
    this.rememberTabs();
    panel.onDidDispose(() => {
      this.panels.delete(path);
      this.rememberTabs();
    });
    const commands = Object.keys(this.kind.buttons());
    panel.webview.options = { enableCommandUris: commands };
    const canPlay = this.show(path);
    if (canPlay && !isRestored && !vscode.debug.activeDebugSession)
      void vscode.commands.executeCommand(commands[0], path);
  }

  isVisible(path: string): boolean {
    return this.panels.get(path)?.visible ?? false;
  }

  /** False if the file has no editor, cannot be read, or has no game. */
  show(path: string): boolean {
    const webview = this.panels.get(path)?.webview;
    if (!webview) return false;
    try {
      const description = this.kind.describe(path);
      webview.html = playablePage(description, path, this.kind.buttons());
      return description.hasGame;
    } catch (error) {
      webview.html = problemPage((error as Error).message);
      return false;
    }
  }

  private rememberTabs(): void {
    void this.context.workspaceState.update(this.kind.tabsKey, [...this.restored, ...this.panels.keys()]);
  }
}
