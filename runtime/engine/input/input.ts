import { MOUSE_CODES } from "../../api/lstg/keys";
import { type InputState, NO_INPUT } from "./inputState";

/** The keyboard and mouse, as sampled at the start of the frame. */
export class Input {
  state = NO_INPUT;
  /** The key that went down in this frame, or 0. */
  lastKey = 0;

  update(state: InputState): void {
    this.lastKey = state.keys.findLast((key) => isKey(key) && !this.state.keys.includes(key)) ?? 0;
    // A copy, as the host may go on changing its list.
    this.state = { ...state, keys: [...state.keys] };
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
