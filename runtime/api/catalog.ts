// Every name of every flavour, and which of them one flavour has.

import { FLAVOUR_FUNCTIONS, FOREIGN_GLOBALS, isIn, X_FUNCTION_CHANGES } from "./flavours";
import { CONSTANTS, FUNCTIONS, OTHER_FORMS } from "./lstg";
import { withSubHistory } from "./lstg/history";
import { LUA_CONSTANTS, LUA_FUNCTIONS } from "./lua";
import type { ConstantEntry, Flavour, FunctionEntry } from "./types";

/** A name that differs between flavours stands once for each form. The last that a flavour has counts. */
export const ALL_FUNCTIONS: readonly (readonly [string, FunctionEntry])[] = [
  withSubHistory(LUA_FUNCTIONS),
  FUNCTIONS,
  ...OTHER_FORMS,
  FLAVOUR_FUNCTIONS,
  X_FUNCTION_CHANGES,
].flatMap((entries) => Object.entries<FunctionEntry>(entries));

export const ALL_CONSTANTS: readonly (readonly [string, ConstantEntry])[] = [
  FOREIGN_GLOBALS,
  withSubHistory(LUA_CONSTANTS),
  CONSTANTS,
].flatMap((entries) => Object.entries<ConstantEntry>(entries));

/** The functions and constants that only other flavours have. */
export function namesMissingFrom(flavour: Flavour): string[] {
  const entries = [...ALL_FUNCTIONS, ...ALL_CONSTANTS];
  const present = new Set(entries.filter(([, entry]) => isIn(flavour, entry)).map(([name]) => name));
  return entries.map(([name]) => name).filter((name) => !present.has(name));
}
