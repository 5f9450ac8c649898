import { element } from "../../common/elements";

/** A press that moves less than this is a click. */
const THRESHOLD_PIXELS = 3;

export interface DragListener {
  /** By how many pixels the pointer has moved since the last call. */
  move(dx: number, dy: number, isFine: boolean): void;
  end(isCancelled: boolean): void;
}

/**
 * Follows the pointer from a press on an element to its release. Escape cancels. The element never gets the focus:
 * that goes to the game, so that the arrow keys cannot change a number.
 */
export function onDrag(target: HTMLElement, start: () => DragListener | undefined): void {
  target.addEventListener("mousedown", keepFromGame);
  target.addEventListener("pointerdown", (down) => {
    const listener = down.button === 0 ? start() : undefined;
    if (!listener) return;
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const end = (isCancelled: boolean): void => {
      listening.abort();
      listener.end(isCancelled);
    };
    let last = down;
    const onMove = (event: PointerEvent): void => {
      const [dx, dy] = [event.clientX - last.clientX, event.clientY - last.clientY];
      if (last === down && Math.hypot(dx, dy) < THRESHOLD_PIXELS) return;
      last = event;
      listener.move(dx, dy, event.shiftKey);
    };
    target.setPointerCapture(down.pointerId);
    window.addEventListener("pointermove", onMove, options);
    window.addEventListener("pointerup", () => end(false), options);
    window.addEventListener("pointercancel", () => end(true), options);
    onEscape(() => end(true), listening.signal);
  });
}

export function keepFromGame(event: MouseEvent): void {
  event.preventDefault();
  event.stopPropagation();
  element("stage").focus();
}

/** The game would open its pause menu, so it does not hear this press. */
export function onEscape(listener: () => void, signal: AbortSignal): void {
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    listener();
  };
  window.addEventListener("keydown", onKey, { signal, capture: true });
}
