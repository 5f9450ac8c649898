import type { Display } from "../framework/display";
import type { Reporter } from "../framework/reporter";
import type { PixelRectangle, ViewCommand } from "./drawList";

export type Edges = [left: number, right: number, bottom: number, top: number];

/** The viewport, scissor and projection, which last from frame to frame. */
export class Camera {
  /** Whether the draw list lacks the present view. */
  hasChanged = true;
  private viewport: PixelRectangle | undefined;
  private scissor: PixelRectangle | undefined;
  private projection = orthographic([0, 1, 1, 0], 0, 1);

  constructor(
    private readonly display: Display,
    private readonly reporter: Reporter,
  ) {}

  setViewport(edges: Edges): void {
    this.viewport = this.fromTopLeft(edges);
    this.hasChanged = true;
  }

  setScissor(edges: Edges): void {
    const { left, top, right, bottom } = this.fromTopLeft(edges);
    this.scissor = { left: left | 0, top: top | 0, right: right | 0, bottom: bottom | 0 };
    this.hasChanged = true;
  }

  setOrtho(edges: Edges, near: number, far: number): void {
    this.projection = orthographic(edges, near, far);
    this.hasChanged = true;
  }

  takeView(): ViewCommand {
    this.hasChanged = false;
    return {
      kind: "view",
      viewport: this.viewport ?? this.wholeCanvasForLackOf("SetViewport"),
      scissor: this.scissor ?? this.wholeCanvasForLackOf("SetScissorRect"),
      projection: this.projection,
    };
  }

  /** Showing the picture with a warning helps more than the real engine's empty window. */
  private wholeCanvasForLackOf(call: string): PixelRectangle {
    this.reporter.warnOnce(
      `The game draws without calling lstg.${call}. Here it gets the whole canvas, but LuaSTG Sub would show one pixel.`,
    );
    return this.fromTopLeft([0, this.display.width, 0, this.display.height]);
  }

  private fromTopLeft([left, right, bottom, top]: Edges): PixelRectangle {
    const { height } = this.display;
    return { left, top: height - top, right, bottom: height - bottom };
  }
}

/** Left-handed, unlike those of the OpenGL libraries. */
function orthographic([left, right, bottom, top]: Edges, near: number, far: number): number[] {
  const width = right - left;
  const height = top - bottom;
  const depth = far - near;
  return [
    [2 / width, 0, 0, 0],
    [0, 2 / height, 0, 0],
    [0, 0, 1 / depth, 0],
    [-(left + right) / width, -(bottom + top) / height, -near / depth, 1],
  ].flat();
}
