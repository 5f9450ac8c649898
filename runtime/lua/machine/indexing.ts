import type { CallFrame } from "./callFrame";
import { callHandler } from "./calls";
import { Closure } from "./closure";
import type { Outcome } from "./driver";
import { Fields } from "./fields";
import { type Machine, metamethod } from "./machine";
import { locate, operandError, runtimeError } from "./raise";
import { Table } from "./table";
import type { Value } from "./value";

// Indexing in full. Generated code comes here when its inline fast paths do not apply.

const MAX_CHAIN = 100;
const NO_FIELDS = new Fields();

export function index(frame: CallFrame, site: number, object: Value, key: Value): Value | Outcome {
  if (object instanceof Table && object.metatable === undefined) return object.get(key);
  return indexWithMetatables(frame, site, object, key);
}

/** Where a method is looked for next, if the object lacks it and that is a table. Else there is nothing in it. */
export function inheritedFields(machine: Machine, object: Value): Fields {
  let metatable: Table | undefined;
  if (object instanceof Table) metatable = object.isPinned ? undefined : object.metatable;
  else if (typeof object === "string") metatable = machine.typeMetatables.string;
  const parent = metatable?.$fields?.__index;
  return (parent instanceof Table ? parent.$fields : undefined) ?? NO_FIELDS;
}

function indexWithMetatables(frame: CallFrame, site: number, object: Value, key: Value): Value | Outcome {
  frame.site = site;
  let isOfUserdata = false;
  for (let link = 0; link < MAX_CHAIN; link++) {
    let handler: Value;
    if (object instanceof Table) {
      const value = object.get(key);
      if (value !== undefined) return value;
      const { metatable } = object;
      handler = metatable && (metatable.$fields?.__index ?? metatable.get("__index"));
      if (handler === undefined) {
        if (isOfUserdata) frame.callee.code.machine.lastMissingMethod = { key, methods: object };
        return undefined;
      }
    } else {
      isOfUserdata = typeof object === "object";
      handler = metamethod(frame, object, "__index");
      if (handler === undefined) throw operandError(frame, "index", object, link === 0 ? 0 : undefined);
    }
    if (handler instanceof Closure) return callHandler(frame, handler, object, key);
    object = handler;
  }
  throw runtimeError(frame, "loop in gettable");
}

export function setIndex(
  frame: CallFrame,
  site: number,
  object: Value,
  key: Value,
  value: Value,
): undefined | Outcome {
  if (!(object instanceof Table) || object.metatable !== undefined)
    return setIndexWithMetatables(frame, site, object, key, value);
  rawSet(frame, site, object, key, value);
  return undefined;
}

/** Stores a field just as inline code does, where even a nil takes its place in the order of `pairs`. */
export function setField(
  frame: CallFrame,
  site: number,
  object: Value,
  key: string,
  value: Value,
): undefined | Outcome {
  if (!(object instanceof Table && (object.$isPlain || object.$fields?.[key] !== undefined)))
    return setIndex(frame, site, object, key, value);
  (object.$fields ??= new Fields())[key] = value;
  return undefined;
}

function setIndexWithMetatables(
  frame: CallFrame,
  site: number,
  object: Value,
  key: Value,
  value: Value,
): undefined | Outcome {
  frame.site = site;
  for (let link = 0; link < MAX_CHAIN; link++) {
    let handler: Value;
    if (object instanceof Table) {
      const { metatable } = object;
      handler = metatable?.isPinned ? metatable.get("__newindex") : metatable?.$fields?.__newindex;
      if (handler === undefined || object.get(key) !== undefined) {
        rawSet(frame, site, object, key, value);
        return undefined;
      }
    } else {
      handler = metamethod(frame, object, "__newindex");
      if (handler === undefined) throw operandError(frame, "index", object, link === 0 ? 0 : undefined);
    }
    if (handler instanceof Closure) return callHandler(frame, handler, object, key, value);
    object = handler;
  }
  throw runtimeError(frame, "loop in settable");
}

export function rawSet(frame: CallFrame, site: number, table: Table, key: Value, value: Value): void {
  if (key === undefined || Number.isNaN(key)) {
    frame.site = site;
    throw runtimeError(frame, `table index is ${key === undefined ? "nil" : "NaN"}`);
  }
  try {
    table.set(key, value);
  } catch (thrown) {
    throw locate(thrown, frame, site);
  }
}
