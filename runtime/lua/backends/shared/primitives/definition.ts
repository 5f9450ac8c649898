import { CallFrame } from "../../../machine/callFrame";
import { Closure, native } from "../../../machine/closure";
import type { Outcome } from "../../../machine/driver";
import type { Machine } from "../../../machine/machine";
import { argumentError, type LuaError } from "../../../machine/raise";
import type { Returned } from "../../../machine/results";
import { Table } from "../../../machine/table";
import type { Value } from "../../../machine/value";
import { toNumber } from "../../../values/numbers";
import { typeName } from "../../../values/values";

/** A primitive that is not in a hurry: it gets its own frame, and its arguments with their checks. */
export function primitive(
  machine: Machine,
  run: (args: Arguments) => Returned,
  start?: (args: Arguments) => Outcome,
): Closure {
  const closure: Closure = native(
    machine,
    (caller, ...values) => run(new Arguments(new CallFrame(caller, closure), values)),
    start && ((caller, ...values) => start(new Arguments(new CallFrame(caller, closure), values))),
  );
  return closure;
}

export function defineAll(table: Table, values: Record<string, Value>): Table {
  for (const [name, value] of Object.entries(values)) table.set(name, value);
  return table;
}

/** Positions count from 1, as in Lua's messages. */
export class Arguments {
  constructor(
    readonly frame: CallFrame,
    readonly values: Value[],
  ) {}

  optional(position: number): Value {
    return this.values[position - 1];
  }

  any(position: number): Value {
    if (position > this.values.length) throw this.error(position, "value expected");
    return this.optional(position);
  }

  table(position: number): Table {
    const value = this.optional(position);
    if (value instanceof Table) return value;
    throw this.wrongType(position, "table");
  }

  closure(position: number): Closure {
    const value = this.optional(position);
    if (value instanceof Closure) return value;
    throw this.wrongType(position, "function");
  }

  integer(position: number, fallback?: number): number {
    const number = toNumber(this.optional(position) ?? fallback);
    if (number !== undefined) return number | 0;
    throw this.wrongType(position, "number");
  }

  metatable(position: number): Table | undefined {
    const value = this.optional(position);
    if (value instanceof Table || (value === undefined && position <= this.values.length)) return value;
    throw this.error(position, "nil or table expected");
  }

  wrongType(position: number, expected: string): LuaError {
    const got = position > this.values.length ? "no value" : typeName(this.optional(position));
    return this.error(position, `${expected} expected, got ${got}`);
  }

  error(position: number, message: string): LuaError {
    return argumentError(this.frame, position, message);
  }
}

/**
 * For a primitive that is in a hurry, and has found that its arguments are not the usual ones: they are
 * gathered only now.
 */
export function slowly(caller: CallFrame, callee: Closure, values: Value[], given: number): Arguments {
  return new Arguments(new CallFrame(caller, callee), values.slice(0, given));
}
