import type { FunctionEntries } from "../types";
import { BASE } from "./base";
import { BIT } from "./bit";
import { STRING_BUFFER } from "./buffer";
import { COROUTINE } from "./coroutine";
import { DEBUG, DEBUG_PRIMITIVES } from "./debug";
import { IO } from "./io";
import { JIT, JIT_PROFILE, JIT_UTIL } from "./jit";
import { MATH } from "./math";
import { OS } from "./os";
import { PACKAGE } from "./package";
import { PRIMITIVES } from "./primitives";
import { STRING } from "./string";
import { SUB_EXTENSIONS } from "./subExtensions";
import { TABLE, TABLE_EXTENSIONS } from "./table";

export { LUA_CONSTANTS } from "./constants";

/** The whole standard library. */
export const LUA_FUNCTIONS: FunctionEntries = {
  ...BASE,
  ...BIT,
  ...COROUTINE,
  ...DEBUG,
  ...DEBUG_PRIMITIVES,
  ...IO,
  ...JIT,
  ...MATH,
  ...OS,
  ...PACKAGE,
  ...PRIMITIVES,
  ...STRING,
  ...SUB_EXTENSIONS,
  ...TABLE,
  ...TABLE_EXTENSIONS,
};

/** The modules that only `require` gives. Their names are not those of fields: `string` has no `buffer`. */
export const LUA_MODULES: Readonly<Record<string, FunctionEntries>> = {
  "string.buffer": STRING_BUFFER,
  "jit.util": JIT_UTIL,
  "jit.profile": JIT_PROFILE,
};
