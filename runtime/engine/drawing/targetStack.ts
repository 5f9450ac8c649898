import type { ImageSize } from "../../files/projectFiles";
import type { Display } from "../framework/display";
import type { Reporter } from "../framework/reporter";
import type { TargetIds } from "./drawList";

/** Beyond what any game nests. */
const MAX_DEPTH = 1024;

/** The render targets that are pushed. It can change only while a frame is being drawn. */
export class TargetStack {
  private readonly pushed: { size: ImageSize; ids: TargetIds }[] = [];
  /** Whether a frame is being drawn. */
  isOpen = false;
  /** What was asked for outside `RenderFunc`, and opens the next frame. */
  private readonly waiting: (() => void)[] = [];

  constructor(
    private readonly display: Display,
    private readonly reporter: Reporter,
    private readonly onChange: (target: TargetIds | undefined) => void,
  ) {}

  get isOnCanvas(): boolean {
    return this.pushed.length === 0;
  }

  /** Of what is drawn on now. */
  get size(): ImageSize {
    return this.pushed.at(-1)?.size ?? this.display;
  }

  open(): void {
    this.isOpen = true;
    for (const draw of this.waiting.splice(0)) draw();
  }

  /** Draws now if a frame is being drawn, and otherwise as the next one opens. `draw` may capture only constants. */
  whenOpen(draw: () => void, isFirst = false): void {
    if (this.isOpen) draw();
    else this.waiting[isFirst ? "unshift" : "push"](draw);
  }

  close(): void {
    if (!this.isOnCanvas)
      this.reporter.warnOnce("RenderFunc ends with a render target pushed; lstg.PopRenderTarget is missing.");
    this.pushed.length = 0;
    this.isOpen = false;
  }

  /** These two say whether they could. */
  push(size: ImageSize, ids: TargetIds): boolean {
    if (!this.isOpen || this.pushed.length === MAX_DEPTH) return false;
    this.pushed.push({ size, ids });
    this.onChange(ids);
    return true;
  }

  pop(): boolean {
    if (!this.pushed.pop()) return false;
    this.onChange(this.pushed.at(-1)?.ids);
    return true;
  }
}
