/**
 * A Lua value as code outside a script engine sees it. `nil` is `undefined`, and a string holds one
 * byte in each character (see bytes.ts).
 */
export type LuaValue = undefined | boolean | number | string | LuaTable | LuaFunction | LuaThread | Userdata;

/** A handle on a table. Every access is raw, and one table always has the same handle. */
export abstract class LuaTable {
  abstract get(key: LuaValue): LuaValue;
  /** The key may be neither nil nor NaN. */
  abstract set(key: LuaValue, value: LuaValue): void;
  abstract length(): number;
  /** These two move the later items up or down. The position must be from 1 to the length. */
  abstract insertItem(position: number, value: LuaValue): void;
  abstract removeItem(position: number): LuaValue;
  abstract entries(): Iterable<[LuaValue, LuaValue]>;
  /** In no particular order, and much quicker than `entries`. */
  abstract forEachStringKey(visit: (key: string, value: LuaValue) => void): void;
  abstract getMetatable(): LuaTable | undefined;
  abstract setMetatable(metatable: LuaTable | undefined): void;
}

/** A handle on a function, to store, return or give to `ScriptEngine.call`. */
export abstract class LuaFunction {
  declare private readonly isFunction: true;
}

/** A handle on a coroutine. */
export abstract class LuaThread {
  declare private readonly isThread: true;
}

/** A host object that scripts can hold. They see nothing of it but what its metatable offers. */
export class Userdata {
  /** What `tostring` shows in place of a made-up address. */
  declare shownAddress?: string;

  constructor(public metatable: LuaTable | undefined) {}
}

/** A bare address, such as `cjson.null`. */
export class LightUserdata extends Userdata {
  constructor(readonly address: bigint) {
    super(undefined);
    if (address === 0n) this.shownAddress = "NULL";
  }
}

/** A value of the `ffi` module. */
export class CData extends Userdata {
  /** What `tonumber` gives. */
  toNumber(): number | undefined {
    return undefined;
  }
}

export type TypeName =
  | "nil"
  | "boolean"
  | "number"
  | "string"
  | "table"
  | "function"
  | "thread"
  | "userdata"
  | "cdata";

export function typeName(value: LuaValue): TypeName {
  if (typeof value === "number") return "number";
  if (typeof value === "string") return "string";
  if (typeof value === "boolean") return "boolean";
  if (value === undefined) return "nil";
  if (value instanceof LuaTable) return "table";
  if (value instanceof LuaFunction) return "function";
  if (value instanceof LuaThread) return "thread";
  return value instanceof CData ? "cdata" : "userdata";
}

export function isTruthy(value: LuaValue): boolean {
  return value !== undefined && value !== false;
}
