import * as vscode from "vscode";
import { playerPage } from "../../host/pages/page";
import { t } from "../../l10n";
import { type FileService, serveFiles } from "../../protocol/files/fileService";
import type { PageServices, PanelServices } from "../../protocol/hosts";
import type { Launch, PlayerEvents } from "../../protocol/player";
import { connect, type Connection, Listeners, type Offered } from "../../protocol/rpc";
import type { TuningHost } from "../../protocol/tuning";
import { addressesIn, bundlesOf, webviewOptions } from "../common/webviews";
import { Heartbeat, MS_BETWEEN_PINGS } from "./heartbeat";
import { PanelKeyboard } from "./panelKeyboard";

/** The webview that the player lives in, which it opens when it is needed, and the connection to its page. */
export class GamePanel implements vscode.Disposable {
  readonly events = new Listeners<PlayerEvents>();
  /** Without a page that is ready, calls reject and notifications are dropped. */
  readonly call: Connection<PageServices>["call"];
  readonly notify: Connection<PageServices>["notify"];
  readonly keyboard = new PanelKeyboard(() => this.refocus());
  private readonly offered: Offered<PanelServices>;
  private readonly connection: Connection<PageServices>;
  private panel: vscode.WebviewPanel | undefined;
  /** What the page is to play. VS Code loads it afresh when the panel moves to another window. */
  private launch: Launch | undefined;
  /** A page is `broken` if it has failed to start or has crashed. */
  private page: "loading" | "ready" | "broken" = "loading";
  private isActive = true;
  private isPlaying = false;
  private answersDue = 0;
  /** Resolves once the window has passed the last message on to the page. */
  private delivery: Thenable<unknown> = Promise.resolve();
  private readonly heartbeat = new Heartbeat(
    () => this.ping(),
    () => this.giveUpDeadPage(),
  );

  constructor(
    private readonly extensionUri: vscode.Uri,
    restart: () => void,
    private readonly kind: "game" | "compare" = "game",
  ) {
    this.offered = {
      events: this.events.emit,
      files: undefined,
      tuning: undefined,
      panel: { ready: () => this.begin(), restart, keyboard: (state) => this.keyboard.note(state) },
    };
    this.connection = connect<PageServices, PanelServices>((message) => this.post(message), this.offered);
    ({ call: this.call, notify: this.notify } = this.connection);
    this.events.add({
      state: (state) => (this.isPlaying = state === "running"),
      ended: () => {
        this.isPlaying = false;
        if (this.page === "loading") this.page = "broken";
      },
    });
  }

  /** A message that came just before the page was lost may still be delivered. */
  get hasPage(): boolean {
    return this.page !== "broken";
  }

  get tuning(): Offered<PanelServices>["tuning"] {
    return this.offered.tuning;
  }

  set tuning(host: TuningHost) {
    this.offered.tuning = host;
  }

  /** A column for source files that leaves the game in view. */
  get columnBeside(): vscode.ViewColumn | undefined {
    const { panel } = this;
    const other = vscode.window.tabGroups.all.find(({ viewColumn }) => viewColumn !== panel?.viewColumn);
    return panel && (other?.viewColumn ?? vscode.ViewColumn.Beside);
  }

  run(launch: Launch, files: FileService, preserveFocus: boolean): void {
    const panel = this.panel && this.page !== "broken" ? this.panel : this.open();
    // A page's content security policy is fixed, and depends on the script engine.
    if (launch.engine !== this.launch?.engine) {
      this.losePage("loading");
      panel.webview.html = playerPage({
        ...addressesIn(panel.webview, this.extensionUri),
        engine: launch.engine,
        isComparison: this.kind === "compare",
      });
    }
    this.launch = launch;
    this.offered.files = serveFiles(files);
    panel.title = launch.name;
    if (this.page !== "ready") return;
    panel.reveal(undefined, preserveFocus);
    void this.whileAlive(this.call.player.run(launch));
  }

  /** Waits for what `GameExit` saves. The page sets the time limit. */
  letGameExit(): Promise<void> {
    return this.whileAlive(this.call.player.exit());
  }

  /** Brings the panel into view, and leaves the focus where it is. */
  uncover(): void {
    if (!this.panel?.visible) this.panel?.reveal(undefined, true);
  }

  /** Resolves once keys go to the game. */
  async focus(): Promise<void> {
    this.panel?.reveal();
    if (this.panel) await this.keyboard.whenFocused();
  }

  stop(): void {
    // A page that is still loading has nothing to keep.
    if (this.page === "ready") this.notify.player.stop();
    else this.dispose();
  }

  dispose(): void {
    this.panel?.dispose();
  }

  /** A broken one is closed only once the new one has its place, so that no editor gets the focus in between. */
  private open(): vscode.WebviewPanel {
    const broken = this.panel;
    const column = broken?.viewColumn ?? vscode.ViewColumn.Beside;
    const options = { ...webviewOptions(this.extensionUri), retainContextWhenHidden: true };
    const panel = (this.panel = vscode.window.createWebviewPanel(
      `luastg.${this.kind}`,
      "LuaSTG",
      column,
      options,
    ));
    broken?.dispose();
    this.launch = undefined;
    this.isActive = true;
    panel.iconPath = vscode.Uri.joinPath(bundlesOf(this.extensionUri), "icon.svg");
    panel.webview.onDidReceiveMessage((message) => {
      this.heartbeat.noteAnswer();
      if (this.page !== "broken") this.connection.receive(message);
    });
    panel.onDidChangeViewState(() => this.reportViewState(panel));
    const pings = setInterval(
      () => (this.isPlaying || this.answersDue > 0) && void this.heartbeat.beat(),
      MS_BETWEEN_PINGS,
    );
    panel.onDidDispose(() => {
      clearInterval(pings);
      if (this.panel !== panel) return;
      this.panel = undefined;
      this.losePage("broken");
      this.events.emit.ended({ reason: "stopped" });
    });
    return panel;
  }

  private begin(): void {
    this.page = "ready";
    this.notify.player.setVisible(this.panel?.visible ?? false);
    if (this.launch) this.notify.player.run(this.launch);
  }

  private post(message: object): void {
    if (this.panel && this.page === "ready") this.delivery = this.panel.webview.postMessage(message);
    else this.connection.rejectPending();
  }

  /** Resolves when the page answers, or turns out to be gone. */
  private async whileAlive(answer: Promise<void>): Promise<void> {
    this.answersDue++;
    await answer.catch(() => undefined);
    this.answersDue--;
  }

  private ping(): Thenable<unknown> {
    this.call.player.ping().catch(() => undefined);
    return this.delivery;
  }

  private refocus(): boolean {
    const isPossible = this.panel?.visible === true && vscode.window.state.focused;
    if (isPossible) this.panel?.reveal();
    return isPossible;
  }

  private reportViewState({ visible, active }: vscode.WebviewPanel): void {
    // A covered webview still believes that it is visible.
    this.notify.player.setVisible(visible);
    if (active !== this.isActive) this.notify.focus.setActive(active);
    this.isActive = active;
  }

  /**
   * A worker that runs out of memory takes its page with it, and VS Code does not say so. The panel stays open:
   * closing it would move the focus to an editor, and a dead page cannot tell whether keys are held.
   */
  private giveUpDeadPage(): void {
    this.losePage("broken");
    this.events.emit.ended({ reason: "stopped" });
    void vscode.window.showErrorMessage(
      t`The game's panel has crashed, perhaps for lack of memory. Run again for a new one.`,
    );
  }

  private losePage(next: "loading" | "broken"): void {
    this.page = next;
    this.isPlaying = false;
    this.keyboard.reset();
    this.heartbeat.noteAnswer();
    this.connection.rejectPending();
  }
}
