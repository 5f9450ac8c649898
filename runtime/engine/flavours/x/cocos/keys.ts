import { KEYBOARD_CODES } from "../../../../catalog/lstg/keys";
import { words } from "../../../../catalog/parameters";
import type { Input } from "../../../input/input";

/** Runs of `cc.KeyCode`, each from its first code, by the names of the Windows keys that give them. */
const RUNS: Record<number, string> = {
  1: "Pause Scroll PrintScreen",
  6: "Escape Back Tab",
  11: "CapsLock LeftShift RightShift LeftControl RightControl LeftAlt RightAlt Apps LeftWindows",
  20: "Insert Home PageUp Delete End PageDown Left Right Up Down NumLock Add Subtract Multiply Divide NumPadEnter",
  47: "F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 Space",
  67: "Quotes",
  72: "Comma Minus Period Question D0 D1 D2 D3 D4 D5 D6 D7 D8 D9",
  87: "Semicolon",
  89: "Plus",
  119: "OpenBrackets Pipe CloseBrackets",
  123: "Tilde A B C D E F G H I J K L M N O P Q R S T U V W X Y Z",
  164: "Enter",
};
/** The keys that share a code with another. */
const SHARED: Record<number, string> = {
  19: "RightWindows",
  74: "Decimal",
  76: "NumPad0 NumPad1 NumPad2 NumPad3 NumPad4 NumPad5 NumPad6 NumPad7 NumPad8 NumPad9",
};
const MODIFIERS = ["Shift", "Control", "Alt"];

const CODES = new Map(
  [...Object.entries(RUNS), ...Object.entries(SHARED)].flatMap(([first, names]) =>
    words(names).map((name, i) => [KEYBOARD_CODES[name], Number(first) + i] as const),
  ),
);

/** The Cocos2d-x codes of the keys that are down. A modifier whose side is not known counts as the left one. */
export function cocosKeysDown(input: Input): number[] {
  return [...new Set(input.state.keys.flatMap((key) => toCocosKey(input, key) || []))];
}

/** 0 for a key that has no code. */
export function toCocosKey(input: Input, key: number): number {
  const modifier = MODIFIERS.find((name) => KEYBOARD_CODES[name] === key);
  if (!modifier) return CODES.get(key) ?? 0;
  const side = input.isKeyDown(KEYBOARD_CODES[`Right${modifier}`]) ? "Right" : "Left";
  return CODES.get(KEYBOARD_CODES[side + modifier]) ?? 0;
}
