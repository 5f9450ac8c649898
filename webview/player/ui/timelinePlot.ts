import { t } from "../../../l10n";
import type { TimelineState } from "../../../protocol/player";
import type { Plot } from "../../../runtime/session/timeline/frameStatistics";

const PIXELS_PER_COLUMN = 2;
/** The top of the scale is at least one frame's time, so that a quick game shows as a low line. */
const MIN_TOP_MS = 1000 / 60;

/** The graph behind the scrubber: objects as an area, frame time as a line, the loop and the present frame. */
export class TimelinePlot {
  private plot: Plot = { objectCounts: [], milliseconds: [] };
  /** The frames that `plot` covers. */
  private plottedLength = 0;

  constructor(private readonly canvas: HTMLCanvasElement) {}

  get columns(): number {
    return Math.max(2, Math.round(this.canvas.clientWidth / PIXELS_PER_COLUMN));
  }

  clear(): void {
    this.plot = { objectCounts: [], milliseconds: [] };
    this.plottedLength = 0;
  }

  update(plot: Plot, length: number): void {
    this.plot = plot;
    this.plottedLength = length;
    const [objects, time] = [Math.max(...plot.objectCounts), Math.max(...plot.milliseconds)];
    const legend = t`Area: objects, at most ${objects.toLocaleString("en")}. Line: frame time, at most ${time.toFixed(1)} ms.`;
    this.canvas.parentElement?.setAttribute("title", `${legend}\n${t`Drag to scrub; Shift+drag to loop.`}`);
  }

  draw({ frame, length, loop }: TimelineState): void {
    const { canvas, plot } = this;
    // Sizing a canvas empties it. With nothing to draw, that needs no layout of the page.
    if (length === 0) return void (canvas.width = 0);
    const width = (canvas.width = Math.round(canvas.clientWidth * devicePixelRatio));
    const height = (canvas.height = Math.round(canvas.clientHeight * devicePixelRatio));
    const pen = canvas.getContext("2d");
    if (!pen) return;
    // The style sheet lends its colours through properties that a canvas has no other use for.
    const { color, fill, stroke } = getComputedStyle(canvas);
    const mark = 2 * devicePixelRatio;
    const xOf = (at: number): number => (length > 1 ? ((at - 1) / (length - 1)) * (width - mark) : 0);
    const trace = (values: readonly number[], top: number): void => {
      const step = (width * this.plottedLength) / length / (values.length - 1);
      pen.beginPath();
      values.forEach((value, i) => pen.lineTo(i * step, height - 1 - (value / top) * (height - 3)));
    };

    trace(plot.objectCounts, Math.max(1, ...plot.objectCounts));
    pen.lineTo((width * this.plottedLength) / length, height);
    pen.lineTo(0, height);
    Object.assign(pen, {
      fillStyle: fill,
      strokeStyle: stroke,
      lineWidth: devicePixelRatio,
      globalAlpha: 0.4,
    });
    pen.fill();
    pen.globalAlpha = 1;
    trace(plot.milliseconds, Math.max(MIN_TOP_MS, ...plot.milliseconds));
    pen.stroke();

    pen.fillStyle = color;
    pen.fillRect(xOf(frame), 0, mark, height);
    if (!loop) return;
    pen.globalAlpha = 0.18;
    pen.fillRect(xOf(loop.from), 0, xOf(loop.to) - xOf(loop.from) + mark, height);
  }
}
