import { pow } from "../../math";
import {
  checkDepth,
  isTooDeep,
  prepareTailCall,
  runDeep,
  runnable,
  startable,
} from "../../core/machine/calls";
import { Closure, NO_UPVALUES } from "../../core/machine/closure";
import { defer, deferred, pause } from "../../core/machine/driver";
import { Fields } from "../../core/machine/fields";
import { Frame, ScopedFrame } from "../../core/machine/frame";
import { index, rawSet, setIndex } from "../../core/machine/indexing";
import {
  arithmetic,
  concatenate,
  equals,
  lengthOf,
  lessOrEqual,
  lessThan,
  loopNumber,
  refuseLiteral,
} from "../../core/machine/operators";
import { all, many, results } from "../../core/machine/results";
import { listOf, NO_ITEMS, Table } from "../../core/machine/table";
import { Box } from "../../core/machine/value";

/** Everything that the code generated for a Lua function can name, beside its machine and constants. */
export const SUPPORT = {
  ...{ Box, Closure, Fields, Frame, ScopedFrame, Table, NO_ITEMS, NO_UPVALUES, listOf },
  ...{ results, all, many },
  ...{ runnable, startable, defer, deferred, pause, isTooDeep, runDeep, checkDepth, prepareTailCall },
  ...{ index, setIndex, rawSet },
  ...{ arithmetic, concatenate, equals, lengthOf, lessOrEqual, lessThan, loopNumber, pow, floor: Math.floor },
  refuseLiteral,
};

/** Turns the source of a function expression into the function. It sees nothing of ours but `scope`. */
export function evaluate<T>(source: string, scope: Record<string, unknown>): T {
  // The parentheses make V8 compile it at once, and not parse it twice.
  return new Function(...Object.keys(scope), `"use strict";\nreturn (${source});`)(
    ...Object.values(scope),
  ) as T;
}
