/**
 * Follows the pointer from a press to its release. Escape cancels.
 * @param captor an element that will not be replaced meanwhile
 */
export function followPointer(
  down: PointerEvent,
  captor: Element,
  move: (event: PointerEvent) => void,
  end?: (isCancelled: boolean) => void,
): void {
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  const stop = (isCancelled: boolean): void => {
    listening.abort();
    end?.(isCancelled);
  };
  captor.setPointerCapture(down.pointerId);
  window.addEventListener("pointermove", move, options);
  window.addEventListener("pointerup", () => stop(false), options);
  window.addEventListener("pointercancel", () => stop(true), options);
  onEscape(() => stop(true), listening.signal);
}

/** Nothing else hears this press, since a game would open its pause menu. */
export function onEscape(listener: () => void, signal: AbortSignal): void {
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    listener();
  };
  window.addEventListener("keydown", onKey, { signal, capture: true });
}
