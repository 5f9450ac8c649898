import { CallFrame, ResumableFrame, ScopedFrame } from "../../../machine/callFrame";
import { isTooDeep, mustUnwind, runDeep, runnable, startable, tailCallee } from "../../../machine/calls";
import { Closure, NO_UPVALUES } from "../../../machine/closure";
import { beginPause, suspend } from "../../../machine/driver";
import { Fields } from "../../../machine/fields";
import { index, inheritedFields, rawSet, setField, setIndex } from "../../../machine/indexing";
import {
  arithmetic,
  concatenate,
  equals,
  equalsCData,
  lengthOf,
  lessOrEqual,
  lessThan,
  loopNumber,
  refuseLiteral,
} from "../../../machine/operators";
import { all, many, results } from "../../../machine/results";
import { arrayOf, listOf, NO_ITEMS, Table } from "../../../machine/table";
import { Box } from "../../../machine/value";
import { pow } from "../../../math";
import { rotateLeft, toBits } from "../../../values/bits";
import { budget } from "../../../values/budget";
import { substring } from "../../../values/shortStrings";
import { typeName } from "../../../values/values";

/** Everything that the code generated for a Lua function can name, beside its machine and constants. */
const SUPPORT = {
  ...{ Box, Closure, Fields, Table, NO_ITEMS, NO_UPVALUES, arrayOf, listOf, append },
  ...{ CallFrame, ResumableFrame, ScopedFrame, results, all, many },
  ...{ runnable, startable, tailCallee, suspend, beginPause, isTooDeep, runDeep, mustUnwind },
  ...{ index, inheritedFields, setField, setIndex, rawSet },
  ...{ arithmetic, concatenate, equals, equalsCData, lengthOf, lessOrEqual, lessThan, loopNumber },
  ...{ pow, floor: Math.floor, abs: Math.abs, sqrt: Math.sqrt, toBits, rotateLeft, substring, typeName },
  ...{ refuseLiteral, budget },
};

function append(list: unknown[], more: readonly unknown[]): unknown[] {
  for (const value of more) list.push(value);
  return list;
}

/** Makes a function, given the values of its parameters. */
export type Factory = (values: readonly unknown[]) => unknown;

/** Compiles the source of a function expression. It sees nothing of ours but `SUPPORT` and `parameters`. */
export function compileFactory(source: string, parameters: readonly string[]): Factory {
  // Not as real parameters, of which there can be only so many.
  const declarations = parameters.map((name, i) => `var ${name} = values[${i}];\n`).join("");
  const factory = compile([...Object.keys(SUPPORT), "values"], source, declarations);
  return (values) => factory(...Object.values(SUPPORT), values);
}

/** The value of an expression that sees nothing of ours but `scope`. */
export function evaluate<T>(source: string, scope: Record<string, unknown>): T {
  return compile(Object.keys(scope), source)(...Object.values(scope)) as T;
}

/** A parameter that the source does not use costs next to nothing. */
function compile(
  parameters: readonly string[],
  source: string,
  declarations = "",
): (...args: unknown[]) => unknown {
  // The parentheses make V8 compile the source at once.
  return new Function(
    parameters.join(),
    `"use strict";\n${declarations}return (${source});`,
  ) as () => unknown;
}
