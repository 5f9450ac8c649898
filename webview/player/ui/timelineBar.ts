import { t } from "../../../l10n";
import { type Control, speedLabel, SPEEDS, type TimelineState } from "../../../protocol/player";
import type { Plot } from "../../../runtime/session/timeline/frameStatistics";
import { element } from "../../common/elements";
import { TimelinePlot } from "./timelinePlot";

const MS_BETWEEN_UPDATES = 100;
const MS_BETWEEN_PLOTS = 500;
/** How many frames a step takes with Shift held. */
const LONG_STEP = 10;

interface TimelineSource {
  timeline: TimelineState;
  isPlaying: boolean;
  playback: { speed: number };
  plot(columns: number): Promise<Plot>;
}

/** The row of controls that move a run through time. */
export class TimelineBar {
  private readonly root = element("timeline");
  private readonly slider = element<HTMLInputElement>("scrubber");
  private readonly frameField = element<HTMLInputElement>("frame-field");
  private readonly speeds = element<HTMLSelectElement>("speed");
  private readonly plot = new TimelinePlot(element<HTMLCanvasElement>("plot"));
  private shown: TimelineState | undefined;
  private source: TimelineSource | undefined;
  /** Whether the frame field holds what the user has typed and not yet entered. */
  private isTyping = false;
  private isDragging = false;
  private updatedAt = -Infinity;
  private plottedAt = -Infinity;

  constructor(private readonly control: (control: Control) => void) {
    const stepper = (direction: number) => (event: MouseEvent) =>
      control({ action: "step", count: direction * (event.shiftKey ? LONG_STEP : 1) });
    element("step-back").onclick = stepper(-1);
    element("step").onclick = stepper(1);
    element("toggle-pause").onclick = () => control({ action: "togglePause" });
    element("loop").onclick = () => control({ action: "toggleLoop" });
    element("take-over").onclick = () => control({ action: "takeOver" });
    element("cancel").onclick = () => control({ action: "cancel" });

    this.speeds.append(...SPEEDS.map((speed) => new Option(speedLabel(speed), String(speed))));
    this.speeds.onchange = () => control({ action: "setSpeed", speed: Number(this.speeds.value) });
    this.listenToFrameField();
    this.slider.oninput = () => control({ action: "goTo", frame: this.slider.valueAsNumber });
    this.slider.onpointerdown = (event) => this.beginDrag(event);
    this.slider.onlostpointercapture = this.slider.onpointerup = () => (this.isDragging = false);
  }

  /** Cheap to call at every refresh. Without a source, the controls are out of use. */
  show(nowMs: number, source: TimelineSource | undefined): void {
    if (this.root.inert !== !source) this.root.inert = !source;
    if (source !== this.source) this.changeSource(source);
    if (!source) return;
    const { timeline, isPlaying } = source;
    const isNews = !isPlaying && timeline !== this.shown;
    if (!isNews && nowMs - this.updatedAt < MS_BETWEEN_UPDATES) return;
    this.updatedAt = nowMs;
    this.shown = timeline;
    this.showControls(source);
    this.plot.draw(timeline);
    if (timeline.length === 0 || nowMs - this.plottedAt < MS_BETWEEN_PLOTS) return;
    this.plottedAt = nowMs;
    source.plot(this.plot.columns).then(
      (plot) => source === this.source && this.plot.update(plot, timeline.length),
      // The run has ended meanwhile.
      () => undefined,
    );
  }

  /** A run that has ended leaves its last frame in the controls, and a new one starts with none of the old. */
  private changeSource(source: TimelineSource | undefined): void {
    this.isTyping = false;
    if (source) this.plot.clear();
    else if (this.source) this.showControls(this.source);
    this.source = source;
    this.updatedAt = this.plottedAt = -Infinity;
  }

  /** Only Enter and the arrow keys jump, so that half a number is never taken for a frame. */
  private listenToFrameField(): void {
    const field = this.frameField;
    const commit = (frame: number): void => {
      this.isTyping = false;
      this.control({ action: "goTo", frame });
      field.select();
    };
    const giveUp = (): void => {
      this.isTyping = false;
      field.ariaInvalid = null;
      this.showFrame();
    };
    field.onfocus = () => field.select();
    field.onblur = giveUp;
    field.oninput = () => {
      this.isTyping = true;
      field.ariaInvalid = null;
    };
    field.onkeydown = (event) => {
      if (event.isComposing) return;
      if (event.key === "Escape") return giveUp();
      const step = { Enter: 0, ArrowUp: 1, ArrowDown: -1 }[event.key];
      if (step === undefined) return;
      event.preventDefault();
      const frame = parseFrame(field.value);
      field.ariaInvalid = frame === undefined ? "true" : null;
      if (frame !== undefined) commit(frame + step);
    };
  }

  private showFrame(): void {
    const field = this.frameField;
    const text = String(this.source?.timeline.frame || "");
    if (this.isTyping || field.value === text) return;
    field.value = text;
    // What the user types next must replace the number, and not be added to it.
    if (document.activeElement === field) field.select();
  }

  private showControls({ timeline: { frame, length, loop }, isPlaying, playback }: TimelineSource): void {
    const toggle = element("toggle-pause");
    this.root.dataset.paused = String(!isPlaying);
    toggle.ariaLabel = isPlaying ? t`Pause` : t`Play`;
    toggle.title = `${toggle.ariaLabel} (Alt+P)`;
    element("loop").ariaPressed = String(loop !== undefined);
    element("take-over").hidden = frame >= length;
    this.speeds.value = String(playback.speed);
    this.showFrame();
    if (this.isDragging) return;
    this.slider.max = String(Math.max(length, 1));
    this.slider.value = String(frame);
  }

  /** A drag scrubs, or with Shift marks a loop. */
  private beginDrag(down: PointerEvent): void {
    this.isDragging = !down.shiftKey;
    if (!down.shiftKey) return;
    down.preventDefault();
    const { left, width } = this.slider.getBoundingClientRect();
    const frameAt = (x: number): number =>
      1 + Math.round(Math.min(Math.max((x - left) / width, 0), 1) * (Number(this.slider.max) - 1));
    const mark = ({ clientX }: PointerEvent): void => {
      const ends = [frameAt(down.clientX), frameAt(clientX)];
      this.control({ action: "setLoop", from: Math.min(...ends), to: Math.max(...ends) });
    };
    window.addEventListener("pointermove", mark);
    window.addEventListener("pointerup", () => window.removeEventListener("pointermove", mark), {
      once: true,
    });
  }
}

/** A whole number from 1, which may be written as the footer does, or in full-width digits. */
function parseFrame(text: string): number | undefined {
  const plain = text.normalize("NFKC").trim();
  return /^[1-9](\d{0,8}|\d{0,2}(,\d{3}){1,2})$/.test(plain) ? Number(plain.replaceAll(",", "")) : undefined;
}

/** By `KeyboardEvent.code`, with Alt. The extension binds the same keys, for when an editor has the focus. */
const CONTROLS: Partial<Record<string, Control>> = {
  KeyP: { action: "togglePause" },
  Period: { action: "step", count: 1 },
  Comma: { action: "step", count: -1 },
  Equal: { action: "faster" },
  Minus: { action: "slower" },
};

/** Takes the timeline's keys before the game or the editor sees them. While paused, the step keys need no Alt. */
export function listenForTimelineKeys(isPaused: () => boolean, control: (control: Control) => void): void {
  const onKey = (event: KeyboardEvent): void => {
    const chosen = CONTROLS[event.code];
    const isBareStep = chosen?.action === "step" && isPaused() && !(event.target instanceof HTMLInputElement);
    if (!chosen || event.ctrlKey || event.metaKey || !(event.altKey || isBareStep)) return;
    event.preventDefault();
    if (event.altKey) anonymize(event);
    else event.stopPropagation();
    control(chosen);
  };
  window.addEventListener("keydown", onKey, { capture: true });
}

/**
 * Lets the event go on as a key that means nothing to the game or to VS Code. If it were stopped, VS Code would
 * see Alt pressed and released alone, and would move the focus to its menu bar.
 */
function anonymize(event: KeyboardEvent): void {
  Object.defineProperties(event, {
    key: { value: "Unidentified" },
    code: { value: "" },
    keyCode: { value: 0 },
  });
}
