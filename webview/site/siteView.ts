import { t } from "../../l10n";
import type { Outcome } from "../../protocol/player";
import type { Progress } from "../../protocol/worker";
import { formatTraceback } from "../../runtime/lua/errors";
import { element, make } from "../common/elements";

const ICONS = {
  restart: "M3.2 6A5.2 5.2 0 1 1 3 9.5M2.7 2.5V6.2H6.4",
  recording: "M8 2v8M4.8 7 8 10.2 11.2 7M3 13.5h10",
  gamepad:
    "M4.5 4.5h7a3.5 3.5 0 0 1 0 7c-1 0-1.5-1.3-2.3-1.3H6.8c-.8 0-1.3 1.3-2.3 1.3a3.5 3.5 0 0 1 0-7zM3.5 8h2.5M11.5 8h.1",
  fullScreen: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",
};
const MS_FOR_NOTICE = 6000;

export interface SiteActions {
  restart(): void;
  saveRecording(): void;
  /** @returns whether gamepads now press keys */
  togglePadKeys(): boolean;
}

/** Everything on a site's page but the game's canvas and the touch controls. */
export class SiteView {
  readonly stage = element("stage");
  readonly canvas = element<HTMLCanvasElement>("picture");
  private aspect = 0;
  private shownProgress: string | undefined;
  private noticeTimer = 0;

  constructor() {
    element("focus-hint").textContent = t`Click to play`;
    element("sound-hint").textContent = t`Click or press a key for sound`;
    // A laptop may have a touch screen too, so what was used last decides.
    const useTouch = (isTouch: boolean): boolean => document.body.classList.toggle("touch", isTouch);
    useTouch(matchMedia("(pointer: coarse)").matches);
    addEventListener("keydown", () => useTouch(false), { capture: true });
    addEventListener("pointerdown", ({ pointerType }) => {
      if (pointerType === "touch") useTouch(true);
      this.stage.focus();
    });
    // A click beside the game, or on a button, must not look to the game like a loss of focus.
    addEventListener(
      "mousedown",
      (event) => document.body.dataset.state === "running" && event.preventDefault(),
    );
    addEventListener("focus", () => document.activeElement === document.body && this.stage.focus());
  }

  addButtons(actions: SiteActions, padPressesKeys: boolean): void {
    const pad = iconButton(
      "gamepad",
      t`The gamepad presses keys`,
      () => (pad.ariaPressed = String(actions.togglePadKeys())),
    );
    Object.assign(pad, { hidden: true, ariaPressed: String(padPressesKeys) });
    addEventListener("gamepadconnected", () => (pad.hidden = false));
    const fullScreen = iconButton("fullScreen", t`Full screen`, () => void toggleFullScreen());
    fullScreen.hidden = !document.fullscreenEnabled;
    const restart = (): void => {
      if (confirm(t`Start the game again?`)) actions.restart();
    };
    element("buttons").append(
      pad,
      iconButton("restart", t`Restart`, restart),
      iconButton("recording", t`Download a recording of this run`, actions.saveRecording),
      fullScreen,
    );
    element("ending-buttons").append(
      make("button", { id: "play-again", onclick: actions.restart }, t`Play again`),
      make("button", { id: "ending-recording", onclick: actions.saveRecording }, t`Download a recording`),
    );
  }

  begin(): void {
    document.body.dataset.state = "loading";
    // In another site's frame, taking the focus would scroll that page, and take its keys.
    if (window === top || document.hasFocus()) this.stage.focus();
  }

  /** Cheap to call at every refresh. */
  showFrame(): void {
    const aspect = this.canvas.width / this.canvas.height;
    if (aspect !== this.aspect) document.body.style.setProperty("--aspect", String((this.aspect = aspect)));
    if (document.body.dataset.state !== "running") document.body.dataset.state = "running";
  }

  /** Cheap to call at every refresh. */
  showProgress(progress: Progress | undefined): void {
    const shown = JSON.stringify(progress) ?? "";
    if (shown === this.shownProgress) return;
    this.shownProgress = shown;
    element("loading").hidden = !progress;
    element("loading-label").textContent = progress?.label ?? "";
    const bar = element<HTMLProgressElement>("loading-bar");
    if (progress?.fraction === undefined) bar.removeAttribute("value");
    else bar.value = progress.fraction;
  }

  showNotice(text: string): void {
    const notice = Object.assign(element("notice"), { textContent: text, hidden: false });
    clearTimeout(this.noticeTimer);
    this.noticeTimer = window.setTimeout(() => (notice.hidden = true), MS_FOR_NOTICE);
  }

  showEnding(outcome: Outcome, { hasRun }: { hasRun: boolean }): void {
    const failure = outcome.reason === "failed" ? outcome.failure : undefined;
    const { message, stack = [] } = failure ?? {};
    this.showProgress(undefined);
    document.body.dataset.state = outcome.reason;
    element("ending-title").textContent = failure ? t`The game stopped with an error` : t`The game has ended`;
    element("ending-advice").textContent =
      failure && hasRun ? t`Send a recording to the game's author, who can then see what happened.` : "";
    element("failure").textContent = [message, stack.length > 0 && formatTraceback(stack)]
      .filter(Boolean)
      .join("\n");
  }
}

function iconButton(id: keyof typeof ICONS, label: string, onclick: () => void): HTMLButtonElement {
  const innerHTML = `<svg viewBox="0 0 16 16" aria-hidden="true"><path d="${ICONS[id]}"/></svg>`;
  return make("button", { id, title: label, ariaLabel: label, innerHTML, onclick });
}

async function toggleFullScreen(): Promise<void> {
  if (document.fullscreenElement) return document.exitFullscreen();
  await document.documentElement.requestFullscreen({ navigationUI: "hide" });
  // Esc pauses most games. Where a browser allows this, the player holds it down to leave.
  const { keyboard } = navigator as { keyboard?: { lock(keys: string[]): Promise<void> } };
  await keyboard?.lock(["Escape"]).catch(() => undefined);
}
