import { t } from "../../../l10n";
import { type Controls, speedLabel, SPEEDS } from "../../../protocol/controls";
import type { TimelineState } from "../../../protocol/player";
import { element } from "../../common/elements";
import { EventMarks, type MarkedRun } from "./eventMarks";
import { TimelineMarks } from "./timelineMarks";
import { TimelinePlot } from "./timelinePlot";

const MS_BETWEEN_UPDATES = 100;
const MS_BETWEEN_PLOTS = 500;

type TimelineSource = MarkedRun & { readonly isPlaying: boolean };

/** The row of controls that move a run through time. */
export class TimelineBar {
  private readonly root = element("timeline");
  private readonly slider = element<HTMLInputElement>("scrubber");
  private readonly frameField = element<HTMLInputElement>("frame-field");
  private readonly speeds = element<HTMLSelectElement>("speed");
  private readonly plot = new TimelinePlot(element<HTMLCanvasElement>("plot"));
  private readonly marks: TimelineMarks;
  private readonly events: EventMarks;
  private shown: TimelineState | undefined;
  private source: TimelineSource | undefined;
  /** Whether the frame field holds what the user has typed and not yet entered. */
  private isTyping = false;
  private isDragging = false;
  private updatedAt = -Infinity;
  private plottedAt = -Infinity;

  constructor(private readonly controls: Controls) {
    this.marks = new TimelineMarks(controls);
    this.events = new EventMarks(controls);
    this.speeds.append(...SPEEDS.map((speed) => new Option(speedLabel(speed), String(speed))));
    this.speeds.onchange = () => controls.setSpeed(Number(this.speeds.value));
    this.listenToFrameField();
    this.slider.oninput = () => controls.goToFrame(this.slider.valueAsNumber);
    this.slider.onpointerdown = (event) => {
      this.isDragging = !event.shiftKey;
      if (event.shiftKey) this.marks.dragNewLoop(event);
    };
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
    this.marks.show(source);
    if (timeline.length === 0 || nowMs - this.plottedAt < MS_BETWEEN_PLOTS) return;
    this.plottedAt = nowMs;
    this.events.update(source).catch(() => undefined);
    source.game.plot(this.plot.columns).then(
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
      this.controls.goToFrame(frame);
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

  private showControls({ timeline: { frame, length, loop }, isPlaying, speed }: TimelineSource): void {
    const toggle = element("toggle-pause");
    this.root.dataset.paused = String(!isPlaying);
    toggle.ariaLabel = isPlaying ? t`Pause` : t`Play`;
    toggle.title = `${toggle.ariaLabel} (Alt+P)`;
    element("loop").ariaPressed = String(loop !== undefined);
    element("take-over").hidden = frame >= length;
    this.speeds.value = String(speed);
    this.showFrame();
    if (this.isDragging) return;
    this.slider.max = String(Math.max(length, 1));
    this.slider.value = String(frame);
  }
}

/** A whole number from 1, which may be written as the footer does, or in full-width digits. */
function parseFrame(text: string): number | undefined {
  const plain = text.normalize("NFKC").trim();
  return /^[1-9](\d{0,8}|\d{0,2}(,\d{3}){1,2})$/.test(plain) ? Number(plain.replaceAll(",", "")) : undefined;
}
