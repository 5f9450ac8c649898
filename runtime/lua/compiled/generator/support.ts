import { rotateLeft, toBits } from "../../bits";
import { pow } from "../../math";
import { meter } from "../../meter";
import { substring } from "../../shortStrings";
import { typeName } from "../../values";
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
import { index, inheritedFields, rawSet, setIndex } from "../../core/machine/indexing";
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
import { arrayOf, listOf, NO_ITEMS, Table } from "../../core/machine/table";
import { Box } from "../../core/machine/value";

/** Everything that the code generated for a Lua function can name, beside its machine and constants. */
const SUPPORT = Object.entries({
  ...{ Box, Closure, Fields, Frame, ScopedFrame, Table, NO_ITEMS, NO_UPVALUES, arrayOf, listOf },
  ...{ results, all, many },
  ...{
    runnable,
    startable,
    defer,
    deferred,
    resumed,
    pause,
    isTooDeep,
    runDeep,
    checkDepth,
    prepareTailCall,
  },
  ...{ index, inheritedFields, setIndex, rawSet },
  ...{ arithmetic, concatenate, equals, lengthOf, lessOrEqual, lessThan, loopNumber },
  ...{ pow, floor: Math.floor, abs: Math.abs, sqrt: Math.sqrt, toBits, rotateLeft, substring, typeName },
  ...{ refuseLiteral, meter },
});

/** Only what a function may use, as each name costs time to compile. */
export function supportFor(source: string): [string, unknown][] {
  return SUPPORT.filter(([name]) => source.includes(name));
}

/** V8 drops a path with a call that has never run. Without one, it would allow for any value from a `yield`. */
function resumed(value: unknown): unknown {
  return value;
}

/** Turns the source of a function expression into the function. It sees nothing of ours but `scope`. */
export function evaluate<T>(source: string, scope: Iterable<readonly [string, unknown]>): T {
  const entries = [...scope];
  // Not as parameters, of which there can be only so many. The parentheses make V8 compile it at once.
  const declarations = entries.map(([name], i) => `var ${name} = scope[${i}][1];\n`).join("");
  return new Function("scope", `"use strict";\n${declarations}return (${source});`)(entries) as T;
}
