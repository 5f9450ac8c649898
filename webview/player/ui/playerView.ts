import { t, tParts } from "../../../l10n";
import type { Outcome, RunState } from "../../../protocol/player";
import type { GameStatus, Progress } from "../../../protocol/worker";
import { element, make } from "../../common/elements";
import type { PlayerHost } from "../hosts/playerHost";

const MS_BETWEEN_UPDATES = 100;
const RATE_WINDOW_MS = 2000;

/** The game's title, frame number, object count and step rate in the status bar. */
class StatusLine {
  private samples: { ms: number; frame: number }[] = [];

  /** A jump made while paused is no part of the rate. */
  restartRate(): void {
    this.samples = [];
  }

  reset(): void {
    this.restartRate();
    element("figures").hidden = true;
  }

  /** Cheap to call at every refresh. `isFinal` figures are shown whenever they come. */
  show(nowMs: number, { frame, objectCount, title }: GameStatus, isFinal: boolean): void {
    if (!isFinal && nowMs - (this.samples.at(-1)?.ms ?? -Infinity) < MS_BETWEEN_UPDATES) return;
    // A loop or a rewind starts the count again.
    const recent = this.samples.filter(
      (sample) => nowMs - sample.ms <= RATE_WINDOW_MS && sample.frame <= frame,
    );
    this.samples = [...recent, { ms: nowMs, frame }];
    const [oldest] = this.samples;
    const rate = ((frame - oldest.frame) * 1000) / (nowMs - oldest.ms);

    if (title) element("name").textContent = title;
    element("figures").hidden = false;
    element("frame").textContent = frame.toLocaleString("en");
    const count = objectCount.toLocaleString("en");
    element("objects").replaceChildren(
      ...tParts`${count} objects`.map((part) => (part === count ? make("b", {}, count) : part)),
    );
    element("rate").textContent = Number.isFinite(rate) ? rate.toFixed(0) : "–";
  }
}

const stateLabels = (): Record<Exclude<RunState, "ended"> | Outcome["reason"], string> => ({
  loading: t`Loading`,
  running: t`Running`,
  paused: t`Paused`,
  stopped: t`Stopped`,
  finished: t`Finished`,
  failed: t`Error`,
});

/** Everything on the page but the game's canvas and its error. */
export class PlayerView {
  readonly stage = element("stage");
  readonly canvas = element<HTMLCanvasElement>("picture");
  private readonly loading = element("loading");
  private readonly stopButton = element<HTMLButtonElement>("stop");
  private readonly figures = new StatusLine();
  private aspect = 0;
  private shownProgress: string | undefined;

  constructor(host: PlayerHost) {
    document.body.classList.toggle("in-editor", host.isEditor);
    element("restart").onclick = () => {
      host.restart();
      this.stage.focus();
    };
    // Coming back from another editor focuses the page, but no element in it.
    window.addEventListener("focus", () => this.keepFocusOnGame());
    // A click on a button must not look to the game like a loss of focus.
    for (const part of document.querySelectorAll<HTMLElement>("footer, button")) {
      part.addEventListener("mousedown", (event) => {
        event.preventDefault();
        event.stopPropagation();
        this.stage.focus();
      });
    }
  }

  onStop(listener: () => void): void {
    this.stopButton.onclick = listener;
  }

  begin(name: string): void {
    element("name").textContent = name;
    document.title = `${name} · LuaSTG`;
    this.figures.reset();
    // The canvas still holds the last run's frame.
    this.canvas.hidden = true;
    this.aspect = 0;
    this.keepFocusOnGame();
  }

  showState(state: RunState, outcome: Outcome | undefined): void {
    const shown = outcome?.reason ?? (state === "ended" ? "stopped" : state);
    document.body.dataset.state = shown;
    element("state").textContent = stateLabels()[shown];
    this.figures.restartRate();
    this.stopButton.disabled = state === "ended";
  }

  /** After a control that sets the game going, its keys should reach the game. */
  focusGameIfOnPage(): void {
    if (document.hasFocus()) this.stage.focus();
  }

  /** Cheap to call at every refresh. */
  showActivity(nowMs: number, run: { status?: GameStatus; progress?: Progress; outcome?: Outcome }): void {
    this.showProgress(run.progress);
    if (!run.status) return;
    this.figures.show(nowMs, run.status, run.outcome !== undefined);

    const aspect = this.canvas.width / this.canvas.height;
    if (aspect === this.aspect) return;
    this.aspect = aspect;
    this.canvas.style.setProperty("--aspect", String(aspect));
    this.canvas.hidden = false;
  }

  showProgress(progress: Progress | undefined): void {
    // Writing even the same text makes the page lay itself out again, which slows a load.
    const shown = JSON.stringify(progress);
    if (shown === this.shownProgress) return;
    this.shownProgress = shown;
    this.loading.hidden = !progress;
    if (!progress) return;
    element("cancel").hidden = !progress.canCancel;
    element("loading-label").textContent = progress.label;
    const bar = element<HTMLProgressElement>("loading-bar");
    if (progress.fraction === undefined) bar.removeAttribute("value");
    else bar.value = progress.fraction;
  }

  /** Never takes the focus from outside the page: the user may be typing. */
  private keepFocusOnGame(): void {
    if (document.hasFocus() && document.activeElement === document.body) this.stage.focus();
  }
}
