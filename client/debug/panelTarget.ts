import * as vscode from "vscode";
import type { Ask } from "../../runtime/debug/requests";
import type { PlayerEvent } from "../../webview/protocol";
import type { AdjustLaunch } from "../project/launch";
import type { RunSession } from "../run/runSession";
import type { DebugTarget } from "./debugTarget";

const STOPPED: PlayerEvent = { type: "ended", outcome: { reason: "stopped" } };

/** The window's run panel, for as long as the game in it is the one that this debug session started. */
export class PanelTarget implements DebugTarget {
  readonly ask: Ask;
  private subscription: vscode.Disposable | undefined;
  private events = Promise.resolve();

  constructor(private readonly session: RunSession) {
    this.ask = session.ask;
  }

  async run(path: string, adjust: AdjustLaunch, listener: (event: PlayerEvent) => void): Promise<boolean> {
    const { session } = this;
    if (!(await session.run(vscode.Uri.file(path), adjust))) return false;

    const forward = (event: PlayerEvent): void => {
      const isOver = event.type === "ended" || session.adjust !== adjust;
      if (isOver) this.letGo();
      this.events = this.events.then(async () => {
        if (event.type === "halted") await this.showStop();
        listener(isOver ? STOPPED : event);
      });
    };
    this.subscription = vscode.Disposable.from(
      session.onDidReceive(forward),
      session.onDidChangeState((state) => state === "ended" && forward(STOPPED)),
      // A restart after the debug session must not stop at its breakpoints.
      { dispose: () => session.adjust === adjust && session.forgetAdjustment() },
    );
    return true;
  }

  readonly play = (): void => {
    this.session.uncover();
    this.session.control({ action: "play" });
  };

  stop(): void {
    if (this.subscription) this.session.stop();
    this.letGo();
  }

  private letGo(): void {
    this.subscription?.dispose();
    this.subscription = undefined;
  }

  /** Left to itself, the editor would open the line over the game, as that has the focus. */
  private async showStop(): Promise<void> {
    const [{ file, line } = {}] = await this.ask("stack").catch(() => []);
    if (file !== undefined && line) await this.session.open({ file, line });
  }
}
