import type { KeyboardState, PageServices } from "../../../protocol/hosts";

/** VS Code's own handover takes 50 ms and a message. No event says that it has given one up. */
const MS_FOR_FOCUS_TO_ARRIVE = 200;

/** These type nothing, and systems lose some of their key-up events. */
const SILENT_KEYS = /^(Shift|Control|Alt|Meta|CapsLock|F\d+)/;

/** A held key repeats into whatever gets the focus next, so the extension must know of one before it moves the focus. */
export function reportKeyboard(send: (state: KeyboardState) => void): void {
  const held = new Set<string>();
  let reported: KeyboardState = "elsewhere";
  const report = (): void => {
    const keys = held.size > 0 ? "held" : "released";
    const state = document.hasFocus() ? keys : "elsewhere";
    if (state !== reported) send((reported = state));
  };
  const onKey = ({ type, code, metaKey }: KeyboardEvent): void => {
    if (type === "keyup") held.delete(code);
    else if (!SILENT_KEYS.test(code)) held.add(code);
    // macOS sends no key-up while Command is down. A key that is still held soon repeats.
    if (metaKey || code.startsWith("Meta")) held.clear();
    report();
  };
  window.addEventListener("keydown", onKey, { capture: true });
  window.addEventListener("keyup", onKey, { capture: true });
  window.addEventListener("focus", report);
  window.addEventListener("blur", () => {
    held.clear();
    report();
  });
  report();
}

/**
 * Takes the focus when VS Code means to give it, but does not. It focuses a frame around the page, and a moment
 * later passes the focus in, unless it has heard meanwhile that the frame lost it. The frame reports a loss up to
 * 250 ms late, so after a quick visit to another editor the focus can stay in that frame, where no key is heard.
 */
export function completeFocusHandovers(): PageServices["focus"] {
  let timer = 0;
  let frame: Window;
  // VS Code hides `window.parent`, but it is that frame which passes messages on.
  window.addEventListener("message", ({ source }) => (frame = source as Window));
  return {
    setActive(isActive) {
      clearTimeout(timer);
      if (isActive) timer = window.setTimeout(() => takeFocusFrom(frame), MS_FOR_FOCUS_TO_ARRIVE);
    },
  };
}

/** From nowhere else: by now the user may have gone on, say to the command palette, which would close. */
function takeFocusFrom(frame: Window): void {
  if (frame.document.hasFocus() && !document.hasFocus()) window.focus();
}
