import { type LuaTable, Userdata } from "../../../lua/values/values";
import type { ObjectPool } from "../objectPool";
import type { Slots } from "../slots";

/**
 * A walk over the pool that stops wherever a callback is due, for passes.lua to call it. Calling from Lua
 * lets a script engine pause inside a callback.
 */
export abstract class Pass extends Userdata {
  constructor(protected readonly pool: ObjectPool) {
    super(undefined);
  }

  /**
   * Does the engine's work up to the next callback, and gives the object to call it on.
   * @param slots the pool's, which V8 can take for a constant in the caller
   */
  abstract advance(slots: Slots): LuaTable | undefined;
}
