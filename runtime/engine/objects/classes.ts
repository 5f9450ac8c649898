import type { Traits } from "../../catalog/flavours";
import { CLASS_CALLBACKS } from "../../catalog/lstg/callbacks";
import { HostError } from "../../lua/errors";
import { isTruthy, LuaTable, type LuaValue } from "../../lua/values/values";
import type { GameObject } from "./gameObject";

// Bits of `GameObject.callbacks`.
export const INIT = 1 << CLASS_CALLBACKS.init.slot;
export const DEL = 1 << CLASS_CALLBACKS.del.slot;
export const FRAME = 1 << CLASS_CALLBACKS.frame.slot;
export const RENDER = 1 << CLASS_CALLBACKS.render.slot;
export const COLLI = 1 << CLASS_CALLBACKS.colli.slot;
export const KILL = 1 << CLASS_CALLBACKS.kill.slot;

/** As in Lua, which takes a longer chain of `__index` tables for a loop. */
const MAX_INHERITANCE = 100;

export function skippableIn({ skipsOnlyFrameAndRender }: Traits): number {
  return skipsOnlyFrameAndRender ? FRAME | RENDER : ~0;
}

export function isClass(value: LuaValue): value is LuaTable {
  return isTruthy(inheritedField(value, "is_class"));
}

/** The first argument of `New`. */
export function toClass(value: LuaValue): LuaTable {
  if (!isClass(value)) throw new HostError("invalid argument #1, luastg object class required for 'New'.");
  return value;
}

/** Numbers the classes that have had objects, in an order that every replay repeats. */
export class ClassList {
  readonly all: LuaTable[] = [];
  private readonly ids = new Map<LuaTable, number>();

  idOf(objectClass: LuaTable): number {
    const known = this.ids.get(objectClass);
    if (known !== undefined) return known;
    this.ids.set(objectClass, this.all.length);
    return this.all.push(objectClass) - 1;
  }
}

/**
 * Copies the class's flags, which later changes to the class do not reach.
 * @param skippable the callbacks that `default_function` can skip
 */
export function adoptClass(
  object: GameObject,
  objectClass: LuaTable,
  classes: ClassList,
  skippable: number,
): void {
  object.classId = classes.idOf(objectClass);
  const skipped = inheritedField(objectClass, "default_function");
  object.callbacks = ~(typeof skipped === "number" ? skipped & skippable : 0);
  object.isRenderClass = isTruthy(inheritedField(objectClass, ".render"));
}

/** Follows `__index` tables, and runs no script. */
export function inheritedField(start: LuaValue, key: string): LuaValue {
  let table = start;
  for (let depth = 0; table instanceof LuaTable && depth < MAX_INHERITANCE; depth++) {
    const value = table.get(key);
    if (value !== undefined) return value;
    table = table.getMetatable()?.get("__index");
  }
  return undefined;
}
