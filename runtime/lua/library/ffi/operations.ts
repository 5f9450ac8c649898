// What operators do with C values, before a script's metamethods are asked. See scripts/library/ffi.lua.

import { any, string } from "../../../api/parameters";
import type { ScriptEngine } from "../../scriptEngine";
import type { LuaTable, LuaValue } from "../../values";
import { type Helper, returningMany, returningOne } from "../library";
import { nameOf, read, shifted, write } from "./conversions";
import { type Address, CObject, CTypeObject } from "./memory";
import { type CType, pointerTo, sizeOf, type StructType } from "./types";

export function operationHelpers(script: ScriptEngine, metatable: LuaTable): Record<string, Helper> {
  return {
    /** Gives whether the key names a member, and its value. */
    get: returningMany([any("object"), any("key")], (object, key) => {
      const member = memberOf(object, key);
      return member ? [true, read(metatable, ...member)] : [false];
    }),
    set: returningOne([any("object"), any("key"), any("value")], (object, key, value) => {
      const member = memberOf(object, key);
      if (member) write(...member, value);
      return member !== undefined;
    }),
    metamethod: returningOne([any("object"), string("event")], (object, event) =>
      structOf(object)?.metatable?.get(event),
    ),
    isType: returningOne([any("object")], (object) => object instanceof CTypeObject),
    nameOf: returningOne([any("value")], nameOf),
    describe: returningOne([any("object")], (object) =>
      object instanceof CObject
        ? `cdata<${nameOf(object)}>: ${script.addressOf(object.block)}`
        : `ctype<${nameOf(object)}>`,
    ),
    move: returningOne([any("pointer"), any("count")], (pointer, count) => {
      const element = elementOf(pointer);
      if (!element || typeof count !== "number") return undefined;
      const { block, offset } = shifted(pointer as CObject, Math.trunc(count) * sizeOf(element));
      return new CObject(metatable, pointerTo(element), block, offset);
    }),
    /** How many elements lie between two pointers into one allocation. */
    distance: returningOne([any("a"), any("b")], (a, b) => {
      const element = elementOf(a);
      if (!element || !elementOf(b) || (a as CObject).block !== (b as CObject).block) return undefined;
      return ((a as CObject).offset - (b as CObject).offset) / (element.size ?? 1);
    }),
    isSame: returningOne(
      [any("a"), any("b")],
      (a, b) => a instanceof CObject && b instanceof CObject && a.block === b.block && a.offset === b.offset,
    ),
  };
}

function memberOf(object: LuaValue, key: LuaValue): [CType, Address] | undefined {
  if (!(object instanceof CObject)) return undefined;
  if (typeof key === "string") {
    const field = structOf(object)?.fields.get(key);
    return field && [field.type, shifted(object, field.offset)];
  }
  const element = elementOf(object);
  const index = key instanceof CObject ? key.toNumber() : key;
  return element && typeof index === "number"
    ? [element, shifted(object, Math.trunc(index) * sizeOf(element))]
    : undefined;
}

function elementOf(value: LuaValue): CType | undefined {
  return value instanceof CObject && "element" in value.type ? value.type.element : undefined;
}

/** The struct that a value is, or points to. */
export function structOf(value: LuaValue): StructType | undefined {
  if (!(value instanceof CObject || value instanceof CTypeObject)) return undefined;
  const type = value.type.kind === "pointer" ? value.type.element : value.type;
  return type.kind === "struct" ? type : undefined;
}
