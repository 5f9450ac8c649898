import { t } from "../../../l10n";
import type { TimelineState } from "../../../protocol/player";
import type { Plot } from "../../../runtime/session/timeline/frameStatistics";
import { make } from "../../common/elements";

const PIXELS_PER_COLUMN = 2;
/** The top of the scale is at least one frame's time, so that a quick game shows as a low line. */
const MIN_TOP_MS = 1000 / 60;
/** The top of the strip's scale. A bullet that is further away puts no pressure on the player. */
const MAX_CLEARANCE = 48;
const NO_PLOT: Plot = { objectCounts: [], milliseconds: [], bulletCounts: [], clearances: [] };

/**
 * The graph behind the scrubber: objects as an area, frame time as a line, the loop and the present frame. The strip
 * under it has bullets as an area, and the player's clearance as a line.
 */
export class TimelinePlot {
  private plot: Plot = NO_PLOT;
  /** The frames that `plot` covers. */
  private plottedLength = 0;

  private readonly strip = make("canvas", { id: "pressure", role: "img" });

  constructor(private readonly canvas: HTMLCanvasElement) {
    canvas.after(this.strip);
  }

  get columns(): number {
    return Math.max(2, Math.round(this.canvas.clientWidth / PIXELS_PER_COLUMN));
  }

  clear(): void {
    this.plot = NO_PLOT;
    this.plottedLength = 0;
  }

  update(plot: Plot, length: number): void {
    this.plot = plot;
    this.plottedLength = length;
    const [objects, time] = [Math.max(...plot.objectCounts), Math.max(...plot.milliseconds)];
    const legend = t`Area: objects, at most ${objects.toLocaleString("en")}. Line: frame time, at most ${time.toFixed(1)} ms.`;
    this.canvas.parentElement?.setAttribute("title", `${legend}\n${t`Drag to scrub; Shift+drag to loop.`}`);
    const bullets = Math.max(...plot.bulletCounts).toLocaleString("en");
    const least = Math.min(...plot.clearances.filter((clearance) => clearance !== null));
    this.strip.title = t`Area: bullets, at most ${bullets}. Line: the player's clearance, at least ${least < Infinity ? least.toFixed(1) : "–"}.`;
  }

  draw({ frame, length, loop }: TimelineState): void {
    const { canvas, strip, plot } = this;
    // Sizing a canvas empties it. With nothing to draw, that needs no layout of the page.
    if (length === 0) return void (canvas.width = strip.width = 0);
    const share = this.plottedLength / length;
    const clearances = plot.clearances.map((clearance) => Math.min(clearance ?? Infinity, MAX_CLEARANCE));
    drawGraph(strip, share, plot.bulletCounts, clearances, MAX_CLEARANCE);
    const pen = drawGraph(canvas, share, plot.objectCounts, plot.milliseconds, MIN_TOP_MS);
    if (!pen) return;

    const { width, height } = canvas;
    const mark = 2 * devicePixelRatio;
    const xOf = (at: number): number => (length > 1 ? ((at - 1) / (length - 1)) * (width - mark) : 0);
    pen.fillRect(xOf(frame), 0, mark, height);
    if (!loop) return;
    pen.globalAlpha = 0.18;
    pen.fillRect(xOf(loop.from), 0, xOf(loop.to) - xOf(loop.from) + mark, height);
  }
}

/**
 * Gives the canvas's pen, set to fill with the colour of its text.
 * @param share how much of the width the values cover
 * @param minTop of the line's scale
 */
function drawGraph(
  canvas: HTMLCanvasElement,
  share: number,
  area: readonly number[],
  line: readonly number[],
  minTop: number,
): CanvasRenderingContext2D | null {
  const width = (canvas.width = Math.round(canvas.clientWidth * devicePixelRatio));
  const height = (canvas.height = Math.round(canvas.clientHeight * devicePixelRatio));
  const pen = canvas.getContext("2d");
  if (!pen) return null;
  // The style sheet lends its colours through properties that a canvas has no other use for.
  const { color, fill, stroke } = getComputedStyle(canvas);
  const trace = (values: readonly number[], top: number): void => {
    const step = (width * share) / (values.length - 1);
    pen.beginPath();
    values.forEach((value, i) => pen.lineTo(i * step, height - 1 - (value / top) * (height - 3)));
  };

  trace(area, Math.max(1, ...area));
  pen.lineTo(width * share, height);
  pen.lineTo(0, height);
  Object.assign(pen, { fillStyle: fill, strokeStyle: stroke, lineWidth: devicePixelRatio, globalAlpha: 0.4 });
  pen.fill();
  pen.globalAlpha = 1;
  trace(line, Math.max(minTop, ...line));
  pen.stroke();
  pen.fillStyle = color;
  return pen;
}
