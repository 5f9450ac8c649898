import { setTimeout as delay } from "node:timers/promises";
import * as vscode from "vscode";
import type { AdjustLaunch } from "../../host/project/launch";
import type { Remote } from "../../protocol/rpc";
import type { CallView, StopReason } from "../../runtime/session/gameDebugger";
import type { Requests } from "../../runtime/session/requests";
import { REACTION_MS } from "../run/panelKeyboard";
import type { RunController } from "../run/runController";
import type { DebugTarget, TargetListener } from "./debugTarget";
import { sourceOf } from "./requestHandlers";

/** The window's run panel, for as long as the game in it is the one that this debug session started. */
export class PanelTarget implements DebugTarget {
  readonly game: Remote<Requests>;
  private subscription: vscode.Disposable | undefined;
  private events: Promise<unknown> = Promise.resolve();
  /** Of the last halt. It is aborted when the game goes on. */
  private halt: AbortController | undefined;

  constructor(
    private readonly session: RunController,
    private readonly debugSession: vscode.DebugSession,
  ) {
    this.game = session.game;
  }

  async run(path: string, adjust: AdjustLaunch, listener: TargetListener): Promise<boolean> {
    const { session } = this;
    if (!(await session.run(vscode.Uri.file(path), adjust))) return false;

    // A halt takes a while to show, and what comes after it must wait.
    const inTurn = (tell: () => unknown): void => {
      this.events = this.events.then(tell);
    };
    const end = (): void => {
      this.letGo();
      inTurn(() => listener.ended());
    };
    // The editor brings its window to the front for a stop, even that of a game which was merely hidden.
    const keepsFocus = (): boolean => !vscode.window.state.focused;
    this.subscription = vscode.Disposable.from(
      session.listen({
        halted: (stop) => {
          const { signal } = (this.halt = new AbortController());
          inTurn(() => this.showHalt(stop, listener, signal));
        },
        resumed: () => {
          this.halt?.abort();
          inTurn(() => listener.resumed());
        },
        state: (state) => inTurn(() => listener.state(state, keepsFocus())),
        moved: (frame, length) => inTurn(() => listener.moved(frame, length, keepsFocus())),
        output: (entries) => inTurn(() => listener.output(entries)),
        failure: (failure) => inTurn(() => listener.failure(failure)),
        ended: end,
      }),
      session.onWillRun(() => (session.adjust === adjust ? this.halt?.abort() : end())),
      // A restart after the debug session must not stop at its breakpoints.
      { dispose: () => session.adjust === adjust && (session.adjust = undefined) },
    );
    return true;
  }

  play(): void {
    this.session.panel.uncover();
    this.session.controls.play();
  }

  pause(): void {
    this.session.controls.pause();
  }

  focus(): Promise<void> {
    this.halt?.abort();
    return this.session.panel.focus();
  }

  stop(): void {
    if (this.subscription) this.session.panel.stop();
    this.letGo();
  }

  private async showCall(call: CallView): Promise<void> {
    const source = sourceOf(call, this.session.folder);
    const uri = source.sourceReference
      ? vscode.debug.asDebugSourceUri(source, this.debugSession)
      : vscode.Uri.file(source.path);
    const start = new vscode.Position((call.line || 1) - 1, 0);
    await this.session.navigation.show(uri, {
      selection: new vscode.Range(start, start),
      preserveFocus: true,
    });
  }

  private letGo(): void {
    this.halt?.abort();
    this.subscription?.dispose();
    this.subscription = undefined;
  }

  /**
   * At a stop the editor moves the focus to the script, where a key that the player holds would be typed. So
   * while keys are in use the stop is shown without that, and shown again once they are released.
   */
  private async showHalt(stop: StopReason, listener: TargetListener, ended: AbortSignal): Promise<void> {
    const released = this.session.panel.keyboard.whenReleased(REACTION_MS).then(() => true);
    // Left to itself, the editor would open the line over the game.
    const call = (await this.game.stack().catch(() => [])).at(0);
    // If it cannot be opened, the stop is still shown, and the editor says why.
    if (call && !ended.aborted) await this.showCall(call).catch(() => undefined);

    const isReleased = await Promise.race([released, delay(REACTION_MS, false)]);
    if (ended.aborted) return;
    listener.halted(stop, !isReleased);
    if (!isReleased) void released.then(() => ended.aborted || listener.halted(stop));
  }
}
