import { CallFrame } from "../../../machine/callFrame";
import { type Closure, native } from "../../../machine/closure";
import { rawSet } from "../../../machine/indexing";
import { type Machine, metatableOf } from "../../../machine/machine";
import { callerError, runtimeError } from "../../../machine/raise";
import { many, none, one, results, type Returned, two } from "../../../machine/results";
import { Table } from "../../../machine/table";
import type { Value } from "../../../machine/value";
import { typeName } from "../../../values/values";
import { type Arguments, primitive, slowly } from "./definition";

/** LuaJIT's limit on the results of a C function. */
const MAX_UNPACKED = 7999;

/** The primitives that inspect values and tables. Scripts call most of them for every object in every frame. */
export function tablePrimitives(machine: Machine): Record<string, Closure> {
  const next = (machine.keyIterator = native(machine, nextField));
  const nextItem = (machine.itemIterator = native(machine, nextIndex));
  return {
    next,
    pairs: native(machine, function (caller, table) {
      if (!(table instanceof Table)) slowly(caller, this, [table], arguments.length - 1).table(1);
      return iterate(next, table, undefined);
    }),
    ipairs: native(machine, function (caller, table) {
      if (table?.constructor !== Table) slowly(caller, this, [table], arguments.length - 1).table(1);
      return iterate(nextItem, table, 0);
    }),
    type: native(machine, type),
    rawget: native(machine, rawget),
    rawset: native(machine, rawset),
    setmetatable: native(machine, setmetatable),
    getmetatable: native(machine, getmetatable),
    rawequal: primitive(machine, (args) => one(args.any(1) === args.any(2))),
    select: primitive(machine, select),
    unpack: primitive(machine, unpack),
  };
}

function iterate(iterator: Closure, table: Value, control: Value): Returned {
  const returned = two(iterator, table);
  results.values[results.count++] = control;
  return returned;
}

function nextField(this: Closure, caller: CallFrame, table: Value, key: Value): Returned {
  const checked =
    table instanceof Table ? table : slowly(caller, this, [table], arguments.length - 1).table(1);
  const returned = checked.next(key);
  if (returned === null) throw runtimeError(new CallFrame(caller, this), "invalid key to 'next'");
  return returned;
}

function nextIndex(this: Closure, caller: CallFrame, table: Value, index: Value): Returned {
  if (!(table instanceof Table) || typeof index !== "number") {
    const args = slowly(caller, this, [table, index], arguments.length - 1);
    return nextIndex.call(this, caller, args.table(1), args.integer(2));
  }
  const value = table.get(index + 1);
  return value === undefined ? none() : two(index + 1, value);
}

function type(this: Closure, caller: CallFrame, value: Value): Returned {
  if (arguments.length < 2) slowly(caller, this, [], 0).any(1);
  return one(typeName(value));
}

function rawget(this: Closure, caller: CallFrame, table: Value, key: Value): Returned {
  if (table instanceof Table && arguments.length > 2) return one(table.get(key));
  const args = slowly(caller, this, [table, key], arguments.length - 1);
  return one(args.table(1).get(args.any(2)));
}

function rawset(this: Closure, caller: CallFrame, table: Value, key: Value, value: Value): Returned {
  if (table instanceof Table && typeof key === "string" && value !== undefined) {
    rawSet(caller, caller.site, table, key, value);
  } else {
    const args = slowly(caller, this, [table, key, value], arguments.length - 1);
    rawSet(args.frame, 0, args.table(1), args.any(2), args.any(3));
  }
  return one(table);
}

function setmetatable(this: Closure, caller: CallFrame, table: Value, metatable: Value): Returned {
  if (table instanceof Table && table.metatable === undefined && metatable instanceof Table) {
    table.setMetatable(metatable);
    return one(table);
  }
  const args = slowly(caller, this, [table, metatable], arguments.length - 1);
  const [checked, replacement] = [args.table(1), args.metatable(2)];
  if (checked.metatable?.get("__metatable") !== undefined)
    throw callerError(args.frame, "cannot change a protected metatable");
  checked.setMetatable(replacement);
  return one(table);
}

function getmetatable(this: Closure, caller: CallFrame, value: Value): Returned {
  if (arguments.length < 2) slowly(caller, this, [], 0).any(1);
  const metatable = metatableOf(caller, value);
  return one(metatable?.get("__metatable") ?? metatable);
}

function select(args: Arguments): Returned {
  const { values } = args;
  if (typeof values[0] === "string" && values[0].startsWith("#")) return one(values.length - 1);
  const index = args.integer(1);
  const start = index < 0 ? values.length + index : index;
  if (start < 1) throw args.error(1, "index out of range");
  return many(values.slice(start));
}

function unpack(args: Arguments): Returned {
  const table = args.table(1);
  const [start, end] = [args.integer(2, 1), args.integer(3, table.length())];
  if (end - start >= MAX_UNPACKED) throw callerError(args.frame, "too many results to unpack");
  if (end < start) return none();
  for (let i = start + 1; i <= end; i++) results.values[i - start] = table.get(i);
  results.count = end - start + 1;
  return table.get(start) as unknown as Returned;
}
