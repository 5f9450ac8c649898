import type { ActivityNote } from "../protocol";

/** VS Code's own way takes 50 ms and a message. */
const MS_FOR_FOCUS_TO_ARRIVE = 200;

/**
 * Takes the focus when VS Code means to give it, but does not. It focuses a frame around the page, and a moment
 * later passes the focus in, unless it has heard meanwhile that the frame lost it. The frame reports a loss up to
 * 250 ms late, so after a quick visit to another editor the focus can stay in that frame, where no key is heard.
 */
export function completeFocusHandovers(): void {
  let timer = 0;
  window.addEventListener("message", ({ data, source }: MessageEvent<Partial<ActivityNote>>) => {
    if (data.type !== "setActive") return;
    clearTimeout(timer);
    // VS Code hides `window.parent`, but it is that frame which passes messages on.
    if (data.isActive)
      timer = window.setTimeout(() => takeFocusFrom(source as Window), MS_FOR_FOCUS_TO_ARRIVE);
  });
}

/** From nowhere else: by now the user may have gone on, say to the command palette, which would close. */
function takeFocusFrom(frame: Window): void {
  if (frame.document.hasFocus() && !document.hasFocus()) window.focus();
}
