import { setTimeout as delay } from "node:timers/promises";
import * as vscode from "vscode";
import type { AdjustLaunch } from "../../host/project/launch";
import type { PlayerEvent } from "../../protocol/player";
import type { CallView } from "../../runtime/session/gameDebugger";
import type { Ask } from "../../runtime/session/requests";
import { REACTION_MS } from "../run/panelKeyboard";
import type { RunController } from "../run/runController";
import type { DebugTarget, TargetEvent } from "./debugTarget";
import { sourceOf } from "./requestHandlers";

const STOPPED: PlayerEvent = { type: "ended", outcome: { reason: "stopped" } };

/** The window's run panel, for as long as the game in it is the one that this debug session started. */
export class PanelTarget implements DebugTarget {
  readonly ask: Ask;
  private subscription: vscode.Disposable | undefined;
  private events = Promise.resolve();
  /** Of the last halt. It is aborted when the game goes on. */
  private halt: AbortController | undefined;

  constructor(
    private readonly session: RunController,
    private readonly debugSession: vscode.DebugSession,
  ) {
    this.ask = session.ask;
  }

  async run(path: string, adjust: AdjustLaunch, listener: (event: TargetEvent) => void): Promise<boolean> {
    const { session } = this;
    if (!(await session.run(vscode.Uri.file(path), adjust))) return false;

    const forward = (event: PlayerEvent): void => {
      const isOver = event.type === "ended" || session.adjust !== adjust;
      if (isOver) this.letGo();
      if (event.type === "resumed") this.halt?.abort();
      if (event.type === "halted" && !isOver) {
        const { signal } = (this.halt = new AbortController());
        this.events = this.events.then(() => this.showHalt(event, listener, signal));
      } else {
        // The editor brings its window to the front for a stop, even that of a game which was merely hidden.
        const keepsFocus = !vscode.window.state.focused;
        this.events = this.events.then(() => listener(isOver ? STOPPED : { ...event, keepsFocus }));
      }
    };
    this.subscription = vscode.Disposable.from(
      session.onDidReceive(forward),
      session.onDidChangeState((state) => {
        if (state === "loading") this.halt?.abort();
        if (state === "ended") forward(STOPPED);
      }),
      // A restart after the debug session must not stop at its breakpoints.
      { dispose: () => session.adjust === adjust && session.forgetAdjustment() },
    );
    return true;
  }

  play(): void {
    this.session.uncover();
    this.session.control({ action: "play" });
  }

  pause(): void {
    this.session.control({ action: "pause" });
  }

  focus(): Promise<void> {
    this.halt?.abort();
    return this.session.focus();
  }

  stop(): void {
    if (this.subscription) this.session.stop();
    this.letGo();
  }

  private async showCall(call: CallView): Promise<void> {
    const source = sourceOf(call, this.session.folder);
    const uri = source.sourceReference
      ? vscode.debug.asDebugSourceUri(source, this.debugSession)
      : vscode.Uri.file(source.path);
    const start = new vscode.Position((call.line || 1) - 1, 0);
    await this.session.show(uri, { selection: new vscode.Range(start, start), preserveFocus: true });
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
  private async showHalt(
    event: PlayerEvent,
    listener: (event: TargetEvent) => void,
    ended: AbortSignal,
  ): Promise<void> {
    const released = this.session.whenKeysAreReleased(REACTION_MS).then(() => true);
    // Left to itself, the editor would open the line over the game.
    const call = (await this.ask("stack").catch(() => [])).at(0);
    // If it cannot be opened, the stop is still shown, and the editor says why.
    if (call && !ended.aborted) await this.showCall(call).catch(() => undefined);

    const isReleased = await Promise.race([released, delay(REACTION_MS, false)]);
    if (ended.aborted) return;
    listener({ ...event, keepsFocus: !isReleased });
    if (!isReleased) void released.then(() => ended.aborted || listener(event));
  }
}
