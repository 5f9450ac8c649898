import { element } from "../../common/elements";
import { followPointer } from "../../common/pointer";

/** A press that moves less than this is a click. */
const THRESHOLD_PIXELS = 3;

export interface DragListener {
  /** By how many pixels the pointer has moved since the last call. */
  move(dx: number, dy: number, isFine: boolean): void;
  end: (isCancelled: boolean) => void;
}

/** The element never gets the focus: that goes to the game, so that the arrow keys cannot change a number. */
export function onDrag(target: HTMLElement, start: () => DragListener | undefined): void {
  target.addEventListener("mousedown", keepFromGame);
  target.addEventListener("pointerdown", (down) => {
    const listener = down.button === 0 ? start() : undefined;
    if (!listener) return;
    let last = down;
    const onMove = (event: PointerEvent): void => {
      const [dx, dy] = [event.clientX - last.clientX, event.clientY - last.clientY];
      if (last === down && Math.hypot(dx, dy) < THRESHOLD_PIXELS) return;
      last = event;
      listener.move(dx, dy, event.shiftKey);
    };
    followPointer(down, target, onMove, listener.end);
  });
}

export function keepFromGame(event: MouseEvent): void {
  event.preventDefault();
  event.stopPropagation();
  element("stage").focus();
}
