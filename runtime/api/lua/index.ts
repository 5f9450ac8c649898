import type { FunctionEntries } from "../types";
import { BASE } from "./base";
import { BIT } from "./bit";
import { COROUTINE } from "./coroutine";
import { DEBUG, DEBUG_PRIMITIVES } from "./debug";
import { IO } from "./io";
import { JIT } from "./jit";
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
