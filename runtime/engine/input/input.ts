import { MOUSE_CODES } from "../../catalog/lstg/keys";
import { type InputState, NO_INPUT } from "./inputState";

/** The keyboard and mouse, as sampled at the start of the frame. */
export class Input {
  /** What the game sees. */
  state = NO_INPUT;
  /** The same, with what has been withheld. */
  sampled = NO_INPUT;
  /** Whether a text field has the keyboard in this frame. */
  wantsText = false;
  /** The keys that went down in this frame. */
  pressed: readonly number[] = [];
  /** For a flavour that builds up state of its own from each frame's input. */
  onUpdate: (() => void) | undefined;

  /** The last key that went down in this frame, or 0. */
  get lastKey(): number {
    return this.pressed.at(-1) ?? 0;
  }

  update(state: InputState): void {
    this.pressed = state.keys.filter((key) => isKey(key) && !this.sampled.keys.includes(key));
    // A copy, as the host may go on changing its list.
    this.state = this.sampled = { ...state, keys: [...state.keys] };
    this.wantsText = false;
    this.onUpdate?.();
  }

  /** Keeps a device from the game for the rest of the frame. */
  withhold({ keyboard, mouse }: Record<"keyboard" | "mouse", boolean>): void {
    const { keys, wheel } = this.state;
    const kept = keys.filter((code) => !(isKey(code) ? keyboard : mouse));
    this.state = { ...this.state, keys: kept, wheel: mouse ? 0 : wheel };
    if (keyboard) this.pressed = [];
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

const SHIFT = 16;

/** Runs of keys on a US keyboard: the first one's code, and what they type without and with Shift. */
const RUNS: [code: number, plain: string, shifted?: string][] = [
  [8, "\b\t"],
  [13, "\r"],
  [32, " "],
  [48, "0123456789", ")!@#$%^&*("],
  [65, "abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"],
  [96, "0123456789*+,-./"],
  [186, ";=,-./`", ":+<_>?~"],
  [219, "[\\]'", '{|}"'],
];

/** What the key that went down in this frame types. A run's input has only keys, and no layout. */
export function lastCharacter(input: Input): string {
  for (const [code, plain, shifted = plain] of RUNS) {
    const character = (input.isKeyDown(SHIFT) ? shifted : plain)[input.lastKey - code];
    if (character) return character;
  }
  return "";
}
