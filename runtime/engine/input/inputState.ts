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
}

export const NO_INPUT: InputState = { keys: [], mouseX: 0, mouseY: 0, wheel: 0, focused: true };
