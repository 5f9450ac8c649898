import type { Control } from "../../../protocol/player";

/** By `KeyboardEvent.code`, with Alt. The extension binds the same keys, for when an editor has the focus. */
const CONTROLS: Partial<Record<string, Control>> = {
  KeyP: { action: "togglePause" },
  Period: { action: "step", count: 1 },
  Comma: { action: "step", count: -1 },
  Equal: { action: "faster" },
  Minus: { action: "slower" },
};

/** Takes the timeline's keys before the game or the editor sees them. While paused, the step keys need no Alt. */
export function listenForTimelineKeys(isPaused: () => boolean, control: (control: Control) => void): void {
  const onKey = (event: KeyboardEvent): void => {
    const chosen = CONTROLS[event.code];
    const isBareStep = chosen?.action === "step" && isPaused() && !(event.target instanceof HTMLInputElement);
    if (!chosen || event.ctrlKey || event.metaKey || !(event.altKey || isBareStep)) return;
    event.preventDefault();
    if (event.altKey) anonymize(event);
    else event.stopPropagation();
    control(chosen);
  };
  window.addEventListener("keydown", onKey, { capture: true });
}

/**
 * Lets the event go on as a key that means nothing to the game or to VS Code. If it were stopped, VS Code would
 * see Alt pressed and released alone, and would move the focus to its menu bar.
 */
function anonymize(event: KeyboardEvent): void {
  Object.defineProperties(event, {
    key: { value: "Unidentified" },
    code: { value: "" },
    keyCode: { value: 0 },
  });
}
