import type { Traits } from "../../catalog/flavours";
import type { ImageSize } from "../../files/projectFiles";
import { HostError } from "../../lua/errors";
import { formatNumber } from "../../lua/values/numbers";
import type { Reporter } from "../framework/reporter";
import type { Fog, PixelRectangle, Vector, ViewCommand } from "./drawList";
import { type Edges, type Lens, orthographic, perspective } from "./matrices";
import type { TargetStack } from "./targetStack";

type FogSettings = Omit<Fog, "eye">;
type DepthLimits = ViewCommand["depthRange"];

const OPEN_GL_BLEND_TARGETS = { mul: "mulByAlpha", invert: "invertRev" } as const;

/** How the world lay on a target. Without a viewport it covered all of it. */
export interface ObjectView {
  target: ImageSize;
  viewport: PixelRectangle | undefined;
  projection: number[];
}

/** The viewport, scissor, projection, fog and use of depth, which last from frame to frame. */
export class Camera {
  /** Whether the draw list lacks the present view. */
  hasChanged = true;
  /** That of the last perspective, even under a flat camera. */
  private eye: Vector = [0, 0, 0];
  /** The view when `ObjRender` last began, for the tools that draw over objects. */
  objectView: ObjectView | undefined = undefined;
  private givenViewport: PixelRectangle | undefined;
  private scissor: PixelRectangle | undefined;
  private projection = orthographic([0, 1, 1, 0], 0, 1);
  private depthRange: DepthLimits;
  private usesDepth = false;
  private fog: FogSettings | undefined;

  constructor(
    private readonly targets: TargetStack,
    private readonly reporter: Reporter,
    private readonly traits: Traits,
  ) {}

  get hasViewport(): boolean {
    return this.givenViewport !== undefined;
  }

  get viewport(): PixelRectangle {
    return this.givenViewport ?? this.wholeTargetForLackOf("SetViewport");
  }

  /** Flips by the height of the target in use now, whichever is drawn on later. */
  fromBottomLeft([left, right, bottom, top]: Edges): PixelRectangle {
    const { height } = this.targets.size;
    return { left, top: height - top, right, bottom: height - bottom };
  }

  setViewport(viewport: PixelRectangle, depthRange?: DepthLimits): void {
    this.givenViewport = viewport;
    this.depthRange = depthRange;
    this.hasChanged = true;
  }

  setScissor({ left, top, right, bottom }: PixelRectangle): void {
    const [width, height] = [(right - left) | 0, (bottom - top) | 0];
    this.scissor = { left: left | 0, top: top | 0, right: (left | 0) + width, bottom: (top | 0) + height };
    this.hasChanged = true;
  }

  setOrtho(edges: Edges, near: number, far: number): void {
    this.projection = orthographic(edges, near, far);
    this.hasChanged = true;
  }

  setPerspective(lens: Lens): void {
    checkLens(lens, this.traits);
    const [x, y, z] = lens.up;
    this.projection = perspective(this.traits.drawsWithOpenGl ? { ...lens, up: [-x, y, -z] } : lens);
    this.eye = lens.eye;
    this.hasChanged = true;
  }

  setFog(fog: FogSettings | undefined): void {
    this.hasChanged ||= fog !== this.fog;
    this.fog = fog;
  }

  setDepth(usesDepth: boolean): void {
    this.hasChanged ||= usesDepth !== this.usesDepth;
    this.usesDepth = usesDepth;
  }

  noteObjectView(): void {
    const { width, height } = this.targets.size;
    this.objectView = {
      target: { width, height },
      viewport: this.givenViewport,
      projection: this.projection,
    };
  }

  takeView(): ViewCommand {
    const { viewport, projection, depthRange, usesDepth, fog, eye } = this;
    const scissor = this.traits.drawsWithOpenGl
      ? viewport
      : (this.scissor ?? this.wholeTargetForLackOf("SetScissorRect"));
    const view: ViewCommand = { kind: "view", viewport, scissor, projection };
    if (this.traits.drawsWithOpenGl) {
      view.projection = withDepthFromMinusOne(projection);
      view.blendTargets = OPEN_GL_BLEND_TARGETS;
    } else if (depthRange) view.depthRange = depthRange;
    if (usesDepth) view.usesDepth = true;
    if (fog) view.fog = { ...fog, eye };
    this.hasChanged = false;
    return view;
  }

  /** Showing the picture with a warning helps more than the real engine's empty window. */
  private wholeTargetForLackOf(call: string): PixelRectangle {
    this.reporter.warnOnce(
      `The game draws without calling lstg.${call}. Here it gets the whole canvas, but LuaSTG Sub would show one pixel.`,
    );
    const { width, height } = this.targets.size;
    return { left: 0, top: 0, right: width, bottom: height };
  }
}

function withDepthFromMinusOne(projection: number[]): number[] {
  return projection.map((value, i) => (i % 4 === 2 ? (value + projection[i + 1]) / 2 : value));
}

export function isSameView(a: ViewCommand, b: ViewCommand): boolean {
  return (
    a.usesDepth === b.usesDepth &&
    isSameRectangle(a.viewport, b.viewport) &&
    isSameRectangle(a.scissor, b.scissor) &&
    a.projection.every((value, i) => value === b.projection[i]) &&
    // These are seldom there.
    JSON.stringify(a.depthRange) === JSON.stringify(b.depthRange) &&
    JSON.stringify(a.fog) === JSON.stringify(b.fog)
  );
}

function isSameRectangle(a: PixelRectangle, b: PixelRectangle): boolean {
  return a.left === b.left && a.top === b.top && a.right === b.right && a.bottom === b.bottom;
}

/** They count only if both are given. */
export function depthLimits(near: number | undefined, far: number | undefined): DepthLimits {
  return near === undefined || far === undefined ? undefined : [near, far];
}

/** What the arguments of `SetFog` mean. */
export function fogBetween(near: number, far: number, argb: number): FogSettings | undefined {
  if (Math.fround(near) === Math.fround(far)) return undefined;
  if (near !== -1 && near !== -2) return { curve: "linear", near, far, argb };
  return { curve: near === -1 ? "exp" : "exp2", near: far, far: 0, argb };
}

function checkLens(lens: Lens, { acceptsAnyFov, acceptsAnyDepths }: Traits): void {
  const [fov, near, far] = [lens.fov, lens.near, lens.far].map(Math.fround);
  if (!acceptsAnyFov && (fov < 0 || fov >= Math.fround(Math.PI))) {
    throw new HostError(
      `invalid parameters, require (0 < fov < pi ~= 3.1415...), receive (fov = ${formatNumber(fov)})`,
    );
  }
  if (!acceptsAnyDepths && (near <= 0 || far <= near)) {
    throw new HostError(
      `invalid parameters, require (0 < z_near < z_far), receive (z_near = ${formatNumber(near)}, z_far = ${formatNumber(far)})`,
    );
  }
}
