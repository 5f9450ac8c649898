import { MOUSE_CODES } from "../../catalog/lstg/keys";
import { type InputState, NO_INPUT } from "./inputState";

/** The keyboard and mouse, as sampled at the start of the frame. */
export class Input {
  state = NO_INPUT;
  /** The keys that went down in this frame. */
  pressed: readonly number[] = [];
  /** For a flavour that builds up state of its own from each frame's input. */
  onUpdate: (() => void) | undefined;

  /** The last key that went down in this frame, or 0. */
  get lastKey(): number {
    return this.pressed.at(-1) ?? 0;
  }

  update(state: InputState): void {
    this.pressed = state.keys.filter((key) => isKey(key) && !this.state.keys.includes(key));
    // A copy, as the host may go on changing its list.
    this.state = { ...state, keys: [...state.keys] };
    this.onUpdate?.();
  }

  isKeyDown(code: number): boolean {
    return isKey(code) && this.state.keys.includes(code);
  }

  isButtonDown(code: number): boolean {
    return !isKey(code) && this.state.keys.includes(code);
  }
}

function isKey(code: number): boolean {
  return code > MOUSE_CODES.X2;
}
