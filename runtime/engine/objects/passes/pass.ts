import { type LuaTable, Userdata } from "../../../lua/values/values";
import { findGameObject } from "../gameObject";
import type { ObjectPool } from "../objectPool";
import type { Slots } from "../slots";

/**
 * A walk over the pool that stops wherever a callback is due, for passes.lua to call it. Calling from Lua
 * lets a script engine pause inside a callback.
 */
export abstract class ObjectPass extends Userdata {
  constructor(protected readonly pool: ObjectPool) {
    super(undefined);
  }

  /**
   * Does the engine's work up to the next callback, and gives the object to call it on.
   * @param slots the pool's, which V8 can take for a constant in the caller
   */
  abstract advance(slots: Slots): LuaTable | undefined;
}

export type PassName = "ObjFrame" | "ObjRender" | "BoundCheck" | "CollisionCheck";

/** Tells a profiler whenever a frame's time starts to go to something else. */
export interface ProfilerHooks {
  /** The engine's own work in a pass, or with none, whatever comes between passes. No callback is running. */
  work(pass: PassName | undefined): void;
  /** A class's callback begins, perhaps within another. */
  enter(classId: number, slot: number): void;
  leave(): void;
  finishFrame(milliseconds: number): void;
}

/** Starts a pass, which reports to the profiler if there is one. */
export function profiled(
  pool: ObjectPool,
  name: PassName,
  slot: number,
  start: () => ObjectPass,
): ObjectPass {
  if (!pool.profilerHooks) return start();
  pool.profilerHooks.work(name);
  return new ProfiledPass(pool, name, slot, start());
}

class ProfiledPass extends ObjectPass {
  constructor(
    pool: ObjectPool,
    private readonly name: PassName,
    private readonly slot: number,
    private readonly pass: ObjectPass,
  ) {
    super(pool);
  }

  advance(slots: Slots): LuaTable | undefined {
    const { profilerHooks } = this.pool;
    profilerHooks?.work(this.name);
    const table = this.pass.advance(slots);
    const object = findGameObject(table);
    if (object) profilerHooks?.enter(object.classId, this.slot);
    else profilerHooks?.work(undefined);
    return table;
  }
}
