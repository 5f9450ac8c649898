import { type LuaTable, Userdata } from "../../../lua/values/values";
import { findGameObject } from "../gameObject";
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

export type PassName = "ObjFrame" | "ObjRender" | "BoundCheck" | "CollisionCheck";

/** A profiler's ear: it hears whenever a frame's time starts to go to something else. */
export interface Meter {
  /** The engine's own work in a pass, or with none, whatever comes between passes. No callback is running. */
  work(pass: PassName | undefined): void;
  /** A class's callback begins, perhaps within another. */
  enter(classId: number, slot: number): void;
  leave(): void;
  finishFrame(milliseconds: number): void;
}

/** Starts a pass, which reports to the pool's meter if there is one. */
export function metered(pool: ObjectPool, name: PassName, slot: number, start: () => Pass): Pass {
  if (!pool.meter) return start();
  pool.meter.work(name);
  return new MeteredPass(pool, name, slot, start());
}

class MeteredPass extends Pass {
  constructor(
    pool: ObjectPool,
    private readonly name: PassName,
    private readonly slot: number,
    private readonly pass: Pass,
  ) {
    super(pool);
  }

  advance(slots: Slots): LuaTable | undefined {
    const { meter } = this.pool;
    meter?.work(this.name);
    const table = this.pass.advance(slots);
    const object = findGameObject(table);
    if (object) meter?.enter(object.classId, this.slot);
    else meter?.work(undefined);
    return table;
  }
}
