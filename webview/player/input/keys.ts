import { KEYBOARD_CODES as KEY, MOUSE_CODES as MOUSE } from "../../../runtime/catalog/lstg/keys";

// A browser's `keyCode` is the Windows virtual-key code, and like it follows the keyboard's layout.

const SIDES: Partial<Record<number, number[]>> = {
  [KEY.Shift]: [KEY.LeftShift, KEY.RightShift],
  [KEY.Control]: [KEY.LeftControl, KEY.RightControl],
  [KEY.Alt]: [KEY.LeftAlt, KEY.RightAlt],
};
const FROM_FIREFOX: Partial<Record<number, number>> = { 59: KEY.Semicolon, 61: KEY.Plus, 173: KEY.Minus };

/** What nearly every game is played with. Games skip dialogue while Ctrl is held, so these come with it. */
const PLAYING_KEYS: number[] = [
  ...[KEY.Left, KEY.Up, KEY.Right, KEY.Down],
  ...[KEY.Z, KEY.X, KEY.C, KEY.Space, KEY.Enter, KEY.Escape],
];

/** By `MouseEvent.button`. */
export const MOUSE_BUTTONS = [MOUSE.Left, MOUSE.Middle, MOUSE.Right, MOUSE.X1, MOUSE.X2];

/** The virtual keys that a key holds down: for a modifier, both the general one and that of its side. */
export function virtualKeys({ keyCode, code }: Pick<KeyboardEvent, "keyCode" | "code">): number[] {
  // An input method hides the key it takes, but a letter or digit is still known by its place.
  if (keyCode === KEY.ProcessKey)
    return /^(Key|Digit).$/.test(code) ? [code.charCodeAt(code.length - 1)] : [];
  if (code === "NumpadEnter") return [KEY.Enter, KEY.NumPadEnter];
  const sides = SIDES[keyCode];
  if (sides) return [keyCode, sides[code.endsWith("Right") ? 1 : 0]];
  return keyCode ? [FROM_FIREFOX[keyCode] ?? keyCode] : [];
}

/**
 * Whether the editor or the browser should act on this key as well as the game.
 * @param isPlaying whether a key other than a modifier is being held for the game alone
 */
export function isShortcut(event: KeyboardEvent, isPlaying: boolean): boolean {
  // It opens THlib's debug menu, and a browser would take the focus for its search.
  if (event.code === "F3" && !event.altKey && !event.ctrlKey && !event.metaKey) return false;
  if (event.altKey || event.metaKey || /^(F\d+|Tab)$/.test(event.code)) return true;
  return event.ctrlKey && !isPlaying && !virtualKeys(event).some((key) => PLAYING_KEYS.includes(key));
}

export function isModifier({ keyCode }: KeyboardEvent): boolean {
  return keyCode in SIDES;
}
