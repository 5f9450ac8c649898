import { EventEmitter, once } from "node:events";
import type { KeyboardState } from "../../protocol/hosts";

/** The focus never arrives in a window that is in the background. */
const MAX_FOCUS_MS = 1000;
/** With a key perhaps held, giving up too soon would type it into a script, so a busy machine gets longer. */
const MAX_REFOCUS_MS = 5000;
/** A key that was only just pressed may take a second to repeat, and the page's message takes time too. */
const FIRST_REPEAT_MS = 1500;

/** A player goes on pressing keys for this long after the game has stopped. A held key repeats well within it. */
export const REACTION_MS = 400;

/** What the page says of the keyboard. Whatever takes the focus from the game must wait for `whenReleased`. */
export class PanelKeyboard {
  private state: KeyboardState = "elsewhere";
  private readonly changes = new EventEmitter().setMaxListeners(0);

  /** The focus left while a key was down, as at a click on a notification, so the page missed any release. */
  private mayBeHeld = false;

  /** @param refocus gives the page the focus, where a key that is still down repeats. False if it cannot. */
  constructor(private readonly refocus: () => boolean) {}

  /** For a page that is gone, and will say no more. */
  reset(): void {
    this.note("elsewhere");
    this.mayBeHeld = false;
  }

  note(state: KeyboardState): void {
    if (this.state === "held") this.mayBeHeld = state === "elsewhere";
    this.state = state;
    this.changes.emit("change");
  }

  /** Resolves once no key has been down in the page for this long, or the focus has left it with none down. */
  async whenReleased(quietMs = 0): Promise<void> {
    for (;;) {
      if (this.state === "held") await once(this.changes, "change");
      else if (this.state === "elsewhere") {
        if (!this.mayBeHeld || !this.refocus() || !(await this.changesWithin(MAX_REFOCUS_MS))) break;
      } else if (!(await this.changesWithin(Math.max(quietMs, this.mayBeHeld ? FIRST_REPEAT_MS : 0)))) break;
    }
    this.mayBeHeld = false;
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
