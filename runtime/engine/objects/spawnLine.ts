import type { StackEntry } from "../../lua/errors";

/** The level of a spawn stack that its author would look for: in a THlib mod, the mod's line and not THlib's helper. */
export function spawnLineOf(stack: readonly StackEntry[]): StackEntry | undefined {
  return stack.find(({ file }) => file?.startsWith("mod/")) ?? stack.at(0);
}
