import * as vscode from "vscode";
import { playerPage } from "../../host/pages/page";
import { t } from "../../l10n";
import { Caller, notRunning } from "../../protocol/calls";
import type { FileService } from "../../protocol/files/fileService";
import { answerFileRequest, type FileReply, type FileRequest } from "../../protocol/files/remoteFiles";
import type {
  ActivityMessage,
  HostCommand,
  KeyboardMessage,
  Launch,
  PlayerEvent,
} from "../../protocol/player";
import { addressesIn, bundlesOf, webviewOptions } from "../common/webviews";
import { Heartbeat, MS_BETWEEN_PINGS } from "./heartbeat";
import { PanelKeyboard } from "./panelKeyboard";

type PageMessage = PlayerEvent | FileRequest | KeyboardMessage;

export interface PanelListener {
  event(event: PlayerEvent): void;
  closed(): void;
}

/** The webview that the player lives in, and the host's end of their protocol. */
export class GamePanel implements vscode.Disposable {
  /** Its page has failed to start or has crashed, and can run nothing. */
  isBroken = false;
  readonly keyboard = new PanelKeyboard(() => this.refocus());
  private readonly panel: vscode.WebviewPanel;
  /** What the page is to play. VS Code loads it afresh when the panel moves to another window. */
  private current: { launch: Launch; files: FileService } | undefined;
  private readonly caller = new Caller((call) => this.post(call));
  private isReady = false;
  private isActive = true;
  private isClosed = false;
  private isPlaying = false;
  /** From a `run` until the page's next message. */
  private isAnswerDue = false;
  private readonly heartbeat = new Heartbeat(
    () => this.panel.webview.postMessage({ type: "ping" } satisfies HostCommand),
    () => this.giveUpDeadPage(),
  );

  constructor(
    private readonly extensionUri: vscode.Uri,
    private readonly listener: PanelListener,
    replaced?: GamePanel,
  ) {
    const column = replaced?.panel.viewColumn ?? vscode.ViewColumn.Beside;
    this.panel = vscode.window.createWebviewPanel("luastg.game", "LuaSTG", column, {
      ...webviewOptions(extensionUri),
      retainContextWhenHidden: true,
    });
    this.panel.iconPath = vscode.Uri.joinPath(bundlesOf(extensionUri), "icon.svg");
    this.panel.webview.onDidReceiveMessage((message: PageMessage) => this.receive(message));
    this.panel.onDidChangeViewState(() => this.reportViewState());
    const pings = setInterval(
      () => (this.isPlaying || this.isAnswerDue) && void this.heartbeat.beat(),
      MS_BETWEEN_PINGS,
    );
    this.panel.onDidDispose(() => {
      this.isClosed = true;
      this.keyboard.reset();
      clearInterval(pings);
      this.caller.failAll(notRunning());
      listener.closed();
    });
  }

  /** A column for source files that leaves the game in view. */
  get columnBeside(): vscode.ViewColumn {
    const other = vscode.window.tabGroups.all.find(({ viewColumn }) => viewColumn !== this.panel.viewColumn);
    return other?.viewColumn ?? vscode.ViewColumn.Beside;
  }

  run(launch: Launch, files: FileService, preserveFocus: boolean): void {
    if (launch.engine !== this.current?.launch.engine) this.loadPage(launch);
    this.current = { launch, files };
    this.panel.title = launch.name;
    if (!this.isReady) return;
    this.panel.reveal(undefined, preserveFocus);
    this.post({ type: "run", launch });
    this.isAnswerDue = true;
  }

  /** Calls one of the game's `Requests`, or of the page's `ExportRequests`. */
  call<Result>(name: string, args: unknown[]): Promise<Result> {
    return this.isReady ? this.caller.call(name, args) : Promise.reject(new Error(notRunning()));
  }

  post(message: HostCommand | FileReply | ActivityMessage): void {
    if (!this.isClosed) void this.panel.webview.postMessage(message);
  }

  uncover(): void {
    if (!this.panel.visible) this.panel.reveal(undefined, true);
  }

  /** Resolves once keys go to the game. */
  focus(): Promise<void> {
    this.panel.reveal();
    return this.keyboard.whenFocused();
  }

  stop(): void {
    // A page that is still loading has nothing to keep.
    if (this.isReady) this.post({ type: "stop" });
    else this.dispose();
  }

  dispose(): void {
    this.panel.dispose();
  }

  private refocus(): boolean {
    const isPossible = this.panel.visible && vscode.window.state.focused;
    if (isPossible) this.panel.reveal();
    return isPossible;
  }

  private reportViewState(): void {
    const { visible, active } = this.panel;
    // A covered webview still believes that it is visible.
    this.post({ type: "setVisible", visible });
    if (active !== this.isActive) this.post({ type: "setActive", isActive: active });
    this.isActive = active;
  }

  /**
   * A worker that runs out of memory takes its page with it, and VS Code does not say so. The panel stays open:
   * closing it would move the focus to an editor, and a dead page cannot tell whether keys are held.
   */
  private giveUpDeadPage(): void {
    this.isBroken = true;
    this.isReady = this.isPlaying = this.isAnswerDue = false;
    this.current = undefined;
    this.keyboard.reset();
    this.caller.failAll(notRunning());
    this.listener.event({ type: "ended", outcome: { reason: "stopped" } });
    void vscode.window.showErrorMessage(
      t`The game's panel has crashed, perhaps for lack of memory. Run again for a new one.`,
    );
  }

  /** A page's content security policy is fixed, and depends on the script engine. */
  private loadPage({ engine }: Launch): void {
    const { webview } = this.panel;
    this.isReady = this.isPlaying = false;
    this.keyboard.reset();
    this.caller.failAll(notRunning());
    webview.html = playerPage({ ...addressesIn(webview, this.extensionUri), engine });
  }

  private async receive(message: PageMessage): Promise<void> {
    this.heartbeat.noteAnswer();
    this.isAnswerDue = false;
    if (!this.current) return;
    if (message.type === "fileRequest") {
      this.post(await answerFileRequest(this.current.files, message));
    } else if (message.type === "keyboard") {
      this.keyboard.note(message.state);
    } else if (message.type === "reply") {
      this.caller.receive(message);
    } else if (message.type === "ready") {
      this.isReady = true;
      this.post({ type: "setVisible", visible: this.panel.visible });
      this.post({ type: "run", launch: this.current.launch });
    } else if (message.type !== "pong") {
      if (message.type === "state") this.isPlaying = message.state === "running";
      if (message.type === "ended") {
        this.isPlaying = false;
        this.isBroken = !this.isReady;
      }
      this.listener.event(message);
    }
  }
}
