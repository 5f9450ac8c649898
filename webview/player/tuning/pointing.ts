import { t } from "../../../l10n";
import type { TuningHost } from "../../../protocol/tuning";
import type { Point } from "../../../runtime/session/inspector/worldView";
import { element, make } from "../../common/elements";
import { onEscape } from "../../common/pointer";
import type { Pen } from "../overlay/pen";
import { keepFromGame } from "./drag";

const ICON = "M4 8a4 4 0 1 0 8 0a4 4 0 1 0-8 0M8 1.5V6M8 10v4.5M1.5 8H6M10 8h4.5";
/** A field that is drawn larger than this many pixels to a unit needs decimals. */
const MAX_PIXELS_PER_STEP = 8;

/** Turns the next click in the field into coordinates. The game hears nothing of it. */
export class Pointing {
  pen: Pen | undefined;
  readonly button = make("button", {
    id: "insert-coordinates",
    title: t`Insert coordinates: click here, and then in the field`,
    ariaLabel: t`Insert coordinates`,
    ariaPressed: "false",
    disabled: true,
    innerHTML: `<svg viewBox="0 0 16 16" aria-hidden="true"><path d="${ICON}"/></svg>`,
  });
  private readonly readout = make("output");
  private readonly surface = make("div", { id: "pointing", hidden: true }, this.readout);
  private listening: AbortController | undefined;
  private wasAsked = false;

  constructor(
    insert: TuningHost["insert"],
    private readonly onSwitch: () => void,
  ) {
    const { surface, readout } = this;
    element("stage").append(surface);
    this.button.onclick = () => (this.isOn ? this.stop() : this.start({ wasAsked: false }));
    surface.onmousedown = keepFromGame;
    surface.onmousemove = (event) => {
      event.stopPropagation();
      readout.textContent = this.pointAt(event)?.join(", ") ?? "";
      readout.style.left = `${Math.min(event.offsetX + 12, surface.offsetWidth - readout.offsetWidth)}px`;
      readout.style.top = `${Math.max(0, event.offsetY - 28)}px`;
    };
    surface.onclick = (event) => {
      const point = this.pointAt(event);
      if (!point) return;
      insert(point, this.wasAsked && !event.shiftKey);
      if (!event.shiftKey) this.stop();
    };
  }

  get isOn(): boolean {
    return this.listening !== undefined;
  }

  start({ wasAsked }: { wasAsked: boolean }): void {
    this.listening?.abort();
    this.wasAsked = wasAsked;
    this.listening = new AbortController();
    onEscape(() => this.stop(), this.listening.signal);
    this.mark();
  }

  stop(): void {
    if (!this.listening) return;
    this.listening.abort();
    this.listening = undefined;
    this.mark();
  }

  private mark(): void {
    this.surface.hidden = !this.isOn;
    this.button.ariaPressed = String(this.isOn);
    this.readout.textContent = "";
    this.onSwitch();
  }

  private pointAt({ offsetX, offsetY }: MouseEvent): Point | undefined {
    const { pen } = this;
    const point = pen?.locate(offsetX, offsetY);
    return pen && point?.every(Number.isFinite)
      ? [roundFor(pen, point[0]), roundFor(pen, point[1])]
      : undefined;
  }
}

/** As finely as the pointer can tell: to whole units in an ordinary field. */
export function roundFor({ scale }: Pen, value: number): number {
  const decimals = Math.ceil(Math.log10(scale / MAX_PIXELS_PER_STEP));
  return Number(value.toFixed(Math.max(0, Math.min(decimals, 6)))) + 0;
}
