import type { ObjectLabel } from "../../../runtime/session/inspector/outline";
import type { Point } from "../../../runtime/session/inspector/worldView";
import { element } from "../../common/elements";
import { showNameTag } from "./nameTag";

interface PointerListener {
  pick(point: Point): Promise<ObjectLabel | undefined>;
  hover(object: ObjectLabel | undefined): void;
  choose(object: ObjectLabel | undefined): void;
  follow(object: ObjectLabel): void;
}

/** The mouse over a game that stands still. The game hears nothing of it, so its next step is unchanged. */
export class Pointer {
  private readonly surface = element("overlay");
  private isEnabled = false;
  private lastMove: MouseEvent | undefined;
  private isAsking = false;

  constructor(private readonly listener: PointerListener) {
    const { surface } = this;
    surface.addEventListener("mousemove", (event) => {
      event.stopPropagation();
      this.lastMove = event;
      void this.track();
    });
    surface.addEventListener("mouseleave", () => this.leave());
    surface.addEventListener("wheel", (event) => event.stopPropagation(), { passive: true });
    surface.addEventListener("mousedown", (event) => {
      event.stopPropagation();
      if (event.button === 0) void this.press(event);
    });
  }

  /** Also for each new frame, in which something else may be under the pointer. */
  setEnabled(isEnabled: boolean): void {
    if (isEnabled !== this.isEnabled) this.surface.classList.toggle("pickable", isEnabled);
    if (this.isEnabled && !this.lastMove) showNameTag(undefined);
    this.isEnabled = isEnabled;
    if (isEnabled) void this.track();
    else if (this.lastMove) this.leave();
  }

  private async press(event: MouseEvent): Promise<void> {
    const object = await this.pick(event);
    if (event.detail === 2 && object) this.listener.follow(object);
    else this.listener.choose(object);
  }

  /** One question at a time, and always one about the last position. */
  private async track(): Promise<void> {
    const event = this.lastMove;
    if (!event || this.isAsking) return;
    this.isAsking = true;
    const object = await this.pick(event);
    this.isAsking = false;
    if (!this.lastMove) return;
    this.listener.hover(object);
    showNameTag(object, event);
    if (this.lastMove !== event) await this.track();
  }

  private pick({ clientX, clientY }: MouseEvent): Promise<ObjectLabel | undefined> {
    const { left, top, width, height } = element("picture").getBoundingClientRect();
    return this.listener.pick([(clientX - left) / width, (clientY - top) / height]);
  }

  private leave(): void {
    this.lastMove = undefined;
    showNameTag(undefined);
    this.listener.hover(undefined);
  }
}
