import { ALL_CONTROLS, type ControlName, type Controls } from "../../../protocol/controls";
import { element } from "../../common/elements";

/** The `KeyboardEvent.code` of each key that is not a letter. */
const PUNCTUATION: Partial<Record<string, string>> = {
  ".": "Period",
  ",": "Comma",
  "=": "Equal",
  "-": "Minus",
};

/** Connects the controls' buttons, and takes their keys before the game or the editor sees them. */
export function bindControls(controls: Controls, isEditor: boolean, isPaused: () => boolean): void {
  const run = (name: ControlName, argument?: number): void =>
    Reflect.apply(controls[name], controls, [argument]);
  for (const [name, { button, needsEditor }] of ALL_CONTROLS) {
    if (button && needsEditor && !isEditor) element(button.id).remove();
    else if (button)
      element(button.id).onclick = ({ shiftKey }) => run(name, shiftKey ? button.withShift : undefined);
  }

  const byCode = new Map(
    ALL_CONTROLS.flatMap(([name, { key, isKeyBareWhilePaused, needsEditor }]) =>
      key && (isEditor || !needsEditor)
        ? [[PUNCTUATION[key] ?? `Key${key.toUpperCase()}`, { name, isKeyBareWhilePaused }] as const]
        : [],
    ),
  );
  const onKey = (event: KeyboardEvent): void => {
    const chosen = byCode.get(event.code);
    const isBare = chosen?.isKeyBareWhilePaused && isPaused() && !(event.target instanceof HTMLInputElement);
    if (!chosen || event.ctrlKey || event.metaKey || !(event.altKey || isBare)) return;
    event.preventDefault();
    if (event.altKey) anonymize(event);
    else event.stopPropagation();
    run(chosen.name);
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
