import { EventEmitter, once } from "node:events";
import type { KeyboardNote } from "../../webview/protocol";

/** The focus never arrives in a window that is in the background. */
const MAX_FOCUS_MS = 1000;

/** What the page says of the keyboard. Whatever takes the focus from the game must wait for `whenReleased`. */
export class PanelKeyboard {
  private state: KeyboardNote["state"] = "elsewhere";
  private readonly changes = new EventEmitter().setMaxListeners(0);

  note(state: KeyboardNote["state"]): void {
    this.state = state;
    this.changes.emit("change");
  }

  /** Resolves once no key has been down in the page for this long, or the page does not have the focus. */
  async whenReleased(quietMs = 0): Promise<void> {
    while (this.state !== "elsewhere") {
      if (this.state === "held") await once(this.changes, "change");
      else if (!(await this.changesWithin(quietMs))) return;
    }
  }

  async whenFocused(): Promise<void> {
    if (this.state === "elsewhere") await this.changesWithin(MAX_FOCUS_MS);
  }

  private changesWithin(ms: number): Promise<boolean> {
    return once(this.changes, "change", { signal: AbortSignal.timeout(ms) }).then(
      () => true,
      () => false,
    );
  }
}
