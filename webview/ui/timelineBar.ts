import { t } from "../../l10n";
import type { Plot } from "../../runtime/debug/timeline/measures";
import { type Control, speedLabel, SPEEDS, type TimelineState } from "../protocol";
import { element } from "./elements";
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
    this.frameField.onchange = () => {
      if (this.frameField.validity.valid) control({ action: "goTo", frame: this.frameField.valueAsNumber });
    };
    this.slider.oninput = () => control({ action: "goTo", frame: this.slider.valueAsNumber });
    this.slider.onpointerdown = (event) => this.beginDrag(event);
    this.slider.onlostpointercapture = this.slider.onpointerup = () => (this.isDragging = false);
  }

  /** Cheap to call at every refresh. Without a source, the controls are out of use. */
  show(nowMs: number, source: TimelineSource | undefined): void {
    if (this.root.inert !== !source) this.root.inert = !source;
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
      (plot) => this.plot.update(plot, timeline.length),
      // The run has ended meanwhile.
      () => undefined,
    );
  }

  private showControls({ timeline: { frame, length, loop }, isPlaying, playback }: TimelineSource): void {
    const toggle = element("toggle-pause");
    this.root.dataset.paused = String(!isPlaying);
    toggle.ariaLabel = isPlaying ? t`Pause` : t`Play`;
    toggle.title = `${toggle.ariaLabel} (Alt+P)`;
    element("loop").ariaPressed = String(loop !== undefined);
    element("take-over").hidden = frame >= length;
    this.speeds.value = String(playback.speed);
    if (document.activeElement !== this.frameField) this.frameField.value = String(frame);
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
