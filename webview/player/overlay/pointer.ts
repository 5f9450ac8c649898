import { GROUP_COLORS } from "../../../protocol/overlayLayers";
import type { ObjectLabel } from "../../../runtime/session/inspector/outline";
import type { Point } from "../../../runtime/session/inspector/worldView";
import { element, make } from "../../common/elements";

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

const GAP = 14;

/** Names an object beside a point of the page, or without one in the corner of the stage. */
function showNameTag(object: ObjectLabel | undefined, point?: { clientX: number; clientY: number }): void {
  const tag = element("name-tag");
  tag.hidden = !object;
  if (!object) return;
  const { className, serial, group, spawn } = object;
  // What the keyboard selects is read aloud, but not all that the pointer crosses.
  tag.ariaLive = point ? "off" : "polite";
  tag.replaceChildren(make("b", {}, className), make("span", {}, ` #${serial}`));
  if (spawn) tag.append(make("div", {}, `${spawn.source.split("/").pop()}:${spawn.line}`));
  tag.style.setProperty("--group", GROUP_COLORS[group]);

  const stage = element("stage").getBoundingClientRect();
  const beside = (at: number, size: number, room: number): string =>
    `${Math.max(0, at + GAP + size < room ? at + GAP : at - GAP - size)}px`;
  tag.style.left = beside(point ? point.clientX - stage.left : 0, tag.offsetWidth, stage.width);
  tag.style.top = beside(point ? point.clientY - stage.top : 0, tag.offsetHeight, stage.height);
}

/** By `KeyboardEvent.code`: how far each key goes through the objects, oldest first. */
const DIRECTIONS: Partial<Record<string, number>> = { BracketLeft: -1, BracketRight: 1 };
/** How many objects it passes with Shift held. */
const LONG_STRIDE = 10;

interface SelectionListener {
  isStill(): boolean;
  /** Selects the object that is this many after the selection. */
  move(by: number): Promise<ObjectLabel | undefined>;
}

/** Lets the keyboard select in a game that stands still. The game hears nothing of it. */
export function listenForSelectionKeys(listener: SelectionListener): void {
  let moves = Promise.resolve();
  const onKey = (event: KeyboardEvent): void => {
    const direction = DIRECTIONS[event.code];
    if (!direction || event.ctrlKey || event.metaKey || event.altKey || !listener.isStill()) return;
    event.preventDefault();
    event.stopPropagation();
    // Each press goes on from where the one before it ended.
    moves = moves.then(async () =>
      showNameTag(await listener.move(direction * (event.shiftKey ? LONG_STRIDE : 1))),
    );
  };
  element("stage").addEventListener("keydown", onKey, { capture: true });
}
