/** Everything the player does in one frame. */
export interface InputState {
  /** The Windows virtual-key codes that are down, mouse buttons included. */
  keys: readonly number[];
  /** Canvas pixels from the top left. */
  mouseX: number;
  mouseY: number;
  /** Notches turned since the last frame, positive away from the user. */
  wheel: number;
  focused: boolean;
  /** What was typed, and what was pasted. The host gives these only while the game `wantsText`. */
  text?: string;
  pasted?: string;
  /** Absent when there is none. */
  gamepads?: readonly GamepadState[];
}

/** A pad as the web's Gamepad API describes it, but in whole numbers. */
export interface GamepadState {
  name: string;
  /** Whether it has the standard layout, that of an Xbox pad. */
  isStandard: boolean;
  /** From 0 to 255. */
  buttons: readonly number[];
  /** From -32767 to 32767. */
  axes: readonly number[];
}

export const NO_INPUT: InputState = { keys: [], mouseX: 0, mouseY: 0, wheel: 0, focused: true };

/** For a frame that follows one with this input: the keys stay down, but nothing is turned or typed again. */
export function heldOn({ text: _text, pasted: _pasted, ...input }: InputState): InputState {
  return { ...input, wheel: 0 };
}
