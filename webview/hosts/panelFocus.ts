/** From the extension: whether the panel has become the active editor, or has ceased to be. */
export interface ActivityNote {
  type: "setActive";
  isActive: boolean;
}

/** VS Code's own way takes 50 ms and a message. */
const MS_FOR_FOCUS_TO_ARRIVE = 200;

/**
 * Takes the focus when VS Code means to give it, but does not. It focuses a frame around the page, and a moment
 * later passes the focus in, unless it has heard meanwhile that the frame lost it. The frame reports a loss up to
 * 250 ms late, so after a quick visit to another editor the focus can stay in that frame, where no key is heard.
 */
export function completeFocusHandovers(): void {
  let timer = 0;
  window.addEventListener("focus", () => clearTimeout(timer));
  window.addEventListener("message", ({ data }: MessageEvent<Partial<ActivityNote>>) => {
    if (data.type !== "setActive") return;
    clearTimeout(timer);
    if (data.isActive && !document.hasFocus())
      timer = window.setTimeout(() => window.focus(), MS_FOR_FOCUS_TO_ARRIVE);
  });
}
