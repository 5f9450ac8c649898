// Every name of every flavour, and which of them one flavour has.

import { FLAVOUR_AREAS, FOREIGN_GLOBALS, isIn, X_FUNCTION_CHANGES } from "./flavours";
import { TOML_CONSTANTS } from "./flavours/evo/toml";
import { CONSTANTS, FUNCTIONS, OTHER_FORMS } from "./lstg";
import { EVO_INPUT_CONSTANTS } from "./lstg/constants";
import { withSubHistory } from "./lstg/history";
import { LUA_CONSTANTS, LUA_FUNCTIONS } from "./lua";
import type { ConstantEntry, Flavour, FunctionEntry } from "./types";

/** A name that differs between flavours stands once for each form. The last that a flavour has counts. */
export const ALL_FUNCTIONS: readonly (readonly [string, FunctionEntry])[] = [
  withSubHistory(LUA_FUNCTIONS),
  FUNCTIONS,
  ...OTHER_FORMS,
  ...Object.values(FLAVOUR_AREAS),
  X_FUNCTION_CHANGES,
].flatMap((entries) => Object.entries<FunctionEntry>(entries));

export const ALL_CONSTANTS: readonly (readonly [string, ConstantEntry])[] = [
  FOREIGN_GLOBALS,
  withSubHistory(LUA_CONSTANTS),
  CONSTANTS,
  EVO_INPUT_CONSTANTS,
  TOML_CONSTANTS,
].flatMap((entries) => Object.entries<ConstantEntry>(entries));

const missingNames = new Map<Flavour, readonly string[]>();

/** The functions and constants that only other flavours have. Every boot asks, so the answer is kept. */
export function namesMissingFrom(flavour: Flavour): readonly string[] {
  const names = missingNames.get(flavour) ?? findMissingNames(flavour);
  missingNames.set(flavour, names);
  return names;
}

function findMissingNames(flavour: Flavour): string[] {
  const entries = [...ALL_FUNCTIONS, ...ALL_CONSTANTS];
  const names = entries.filter(([, entry]) => isIn(flavour, entry)).map(([name]) => name);
  // One flavour's function may be another's module, or a method that is kept in one.
  const present = new Set(
    names.flatMap((name) => [name, name.replace(":", "."), name.replace(/\.\w+$/, "")]),
  );
  return entries.map(([name]) => name).filter((name) => !present.has(name));
}
