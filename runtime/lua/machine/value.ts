import type { Userdata } from "../values/values";
import type { Closure } from "./closure";
import type { Coroutine } from "./coroutine";
import type { Table } from "./table";

/**
 * A `LuaValue` as this engine makes them. Generated code reads members that begin with `$` from any
 * value without checking its type first, so no other class may have a member of such a name.
 */
export type Value = undefined | boolean | number | string | Table | Closure | Coroutine | Userdata;

/** Holds a local variable that a nested function uses. */
export class Box {
  constructor(public value: Value) {}
}
