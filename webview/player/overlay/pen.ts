import type { Point } from "../../../runtime/session/inspector/worldView";

const CASING = "#000a";

/** A canvas, and where the world lies on it. Paths and widths are in pixels. */
export class Pen {
  /** Pixels to a world unit. */
  readonly scale: number;

  constructor(
    readonly context: CanvasRenderingContext2D,
    private readonly toStage: DOMMatrix,
  ) {
    this.scale = Math.hypot(toStage.a, toStage.b);
  }

  place(x: number, y: number): Point {
    const { a, b, c, d, e, f } = this.toStage;
    return [a * x + c * y + e, b * x + d * y + f];
  }

  /** The way back from `place`. */
  locate(x: number, y: number): Point {
    const point = this.toStage.inverse().transformPoint({ x, y });
    return [point.x, point.y];
  }

  /** Has the context itself take world units for a while. */
  inWorld(draw: () => void): void {
    const { a, b, c, d, e, f } = this.toStage;
    this.context.save();
    this.context.transform(a, b, c, d, e, f);
    draw();
    this.context.restore();
  }

  /** With a dark edge, so that it shows on any picture. */
  stroke(path: Path2D, color: string, width: number, dashes: number[] = []): void {
    this.outline(path, CASING, width + 1.5, dashes);
    this.outline(path, color, width, dashes);
  }

  outline(path: Path2D, color: string, width: number, dashes: number[] = []): void {
    const { context } = this;
    context.setLineDash(dashes);
    context.strokeStyle = color;
    context.lineWidth = width;
    context.stroke(path);
    context.setLineDash([]);
  }

  write(text: string, [x, y]: Point, color: string): void {
    const { context } = this;
    context.strokeStyle = CASING;
    context.lineWidth = 3;
    context.strokeText(text, x, y);
    context.fillStyle = color;
    context.fillText(text, x, y);
  }
}

export function addCircle(path: Path2D, [x, y]: Point, radius: number): void {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, 2 * Math.PI);
}
