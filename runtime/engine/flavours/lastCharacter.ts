import type { Input } from "../input/input";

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
