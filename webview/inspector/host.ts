import { Caller } from "../../protocol/calls";
import type { FromView, SubjectState, ToView, ViewServices } from "../../protocol/inspector";
import type { Ask } from "../../runtime/session/requests";

/** Given to a webview by VS Code. */
declare function acquireVsCodeApi(): { postMessage(message: FromView): void };

/** Looking at a past frame takes a replay, which is not worth starting in the middle of a scrub. */
const MS_BEFORE_LOOKING_BACK = 150;

export interface View {
  /** Asks the game for what it shows. It is called again only once it has finished. */
  update(state: SubjectState): Promise<void>;
  hide?(): void;
}

/** The extension, as a page in the side bar sees it. */
export class Host {
  private readonly vscode = acquireVsCodeApi();
  private readonly caller = new Caller((call) => this.vscode.postMessage(call));
  readonly ask: Ask = (name, ...args) => this.caller.call("ask", [name, ...args]);
  private view: View | undefined;
  private state: SubjectState | undefined;
  private isUpdating = false;
  private isDue = false;
  private timer = 0;

  start(view: View): void {
    this.view = view;
    window.addEventListener("message", ({ data }: MessageEvent<ToView>) => {
      if (data.type === "reply") return this.caller.receive(data);
      this.state = data.isVisible ? data.state : undefined;
      if (!data.isVisible) view.hide?.();
      this.schedule(data.state);
    });
    this.vscode.postMessage({ type: "ready" });
  }

  call<Name extends Exclude<keyof ViewServices, "ask">>(
    name: Name,
    ...args: Parameters<ViewServices[Name]>
  ): Promise<Awaited<ReturnType<ViewServices[Name]>>> {
    return this.caller.call(name, args);
  }

  async refresh(): Promise<void> {
    this.isDue = this.isUpdating;
    if (this.isUpdating || !this.state) return;
    this.isUpdating = true;
    // A refusal means that the game has moved on or ended, of which a new state will tell.
    await this.view?.update(this.state).catch(() => undefined);
    this.isUpdating = false;
    if (this.isDue) await this.refresh();
    else if (this.timer === 0) document.body.classList.remove("stale");
  }

  private schedule({ isRunning, isPlaying, frame, length }: SubjectState): void {
    clearTimeout(this.timer);
    this.timer = 0;
    const isPast = isRunning && frame < length;
    document.body.classList.toggle("stale", isPast);
    if (!isPast) void this.refresh();
    else if (!isPlaying) {
      this.timer = setTimeout(() => {
        this.timer = 0;
        void this.refresh();
      }, MS_BEFORE_LOOKING_BACK);
    }
  }
}
