import type { ObjectLabel } from "../../runtime/debug/inspection/outline";
import type { Point } from "../../runtime/debug/inspection/worldView";
import { element, textElement } from "../ui/elements";
import { GROUP_COLORS } from "./layers";

const TAG_GAP = 14;

export interface PointerListener {
  pick(point: Point): Promise<ObjectLabel | undefined>;
  hover(object: ObjectLabel | undefined): void;
  choose(object: ObjectLabel | undefined): void;
  follow(object: ObjectLabel): void;
}

/** The mouse over a game that stands still. The game hears nothing of it, so its next step is unchanged. */
export class Pointer {
  private readonly surface = element("overlay");
  private readonly tag = element("name-tag");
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
    this.name(object, event);
    if (this.lastMove !== event) await this.track();
  }

  private pick({ clientX, clientY }: MouseEvent): Promise<ObjectLabel | undefined> {
    const { left, top, width, height } = element("picture").getBoundingClientRect();
    return this.listener.pick([(clientX - left) / width, (clientY - top) / height]);
  }

  private leave(): void {
    this.lastMove = undefined;
    this.tag.hidden = true;
    this.listener.hover(undefined);
  }

  private name(object: ObjectLabel | undefined, { clientX, clientY }: MouseEvent): void {
    const { tag } = this;
    this.listener.hover(object);
    tag.hidden = !object;
    if (!object) return;
    const { className, serial, group, spawn } = object;
    tag.replaceChildren(textElement("b", className), textElement("span", ` #${serial}`));
    if (spawn) tag.append(textElement("div", `${spawn.source.split("/").pop()}:${spawn.line}`));
    tag.style.setProperty("--group", GROUP_COLORS[group]);

    const stage = this.surface.getBoundingClientRect();
    const beside = (at: number, size: number, room: number): string =>
      `${Math.max(0, at + TAG_GAP + size < room ? at + TAG_GAP : at - TAG_GAP - size)}px`;
    tag.style.left = beside(clientX - stage.left, tag.offsetWidth, stage.width);
    tag.style.top = beside(clientY - stage.top, tag.offsetHeight, stage.height);
  }
}
