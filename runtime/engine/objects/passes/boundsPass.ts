import type { LuaTable } from "../../../lua/values/values";
import { DEL } from "../classes";
import { findGameObject, type GameObject } from "../gameObject";
import type { ObjectPool } from "../objectPool";
import { baseOf, BOUND, NO_SLOT, X, Y } from "../slots";
import { ObjectPass } from "./pass";

/** `BoundCheck`. It ignores an object's status, so one that is already marked gets `del` again. */
export class BoundsPass extends ObjectPass {
  private readonly isInWorld: (object: GameObject) => boolean;
  private current = NO_SLOT;

  constructor(
    pool: ObjectPool,
    private readonly keepsNaN: boolean,
  ) {
    super(pool);
    this.isInWorld = pool.worlds.testForCurrent();
  }

  advance(): LuaTable | undefined {
    const { pool } = this;
    for (;;) {
      pool.slots.running = this.current = this.nextOutside();
      const object = pool.slots.objectIn(this.current);
      if (object === undefined) return undefined;
      if (!this.isInWorld(object) || (this.keepsNaN && !object.isBeyond(pool.bounds))) continue;
      object.status = "del";
      object.watcher?.("del");
      if (object.callbacks & DEL) return object.table;
    }
  }

  private nextOutside(): number {
    const { all, bounds, slots } = this.pool;
    const { left, right, bottom, top } = bounds;
    const { numbers, flags } = slots;
    const { next } = slots.inOrder;
    let slot = this.current === NO_SLOT ? all.firstSlot : next[this.current];
    for (; slot !== NO_SLOT; slot = next[slot]) {
      const x = numbers[baseOf(slot) + X];
      const y = numbers[baseOf(slot) + Y];
      if (!(x >= left && x <= right && y >= bottom && y <= top) && flags[slot] & BOUND) break;
    }
    return slot;
  }
}

/** `BoundCheck(2)`, which marks all the objects before the first callback. */
export class BatchedBoundsPass extends ObjectPass {
  private readonly marked: LuaTable[] = [];
  private position = 0;

  constructor(pool: ObjectPool) {
    super(pool);
    const walk = new BoundsPass(pool, false);
    for (let table = walk.advance(); table; table = walk.advance()) this.marked.push(table);
  }

  advance(): LuaTable | undefined {
    while (this.position < this.marked.length) {
      const table = this.marked[this.position++];
      const object = findGameObject(table);
      if (!object) continue;
      this.pool.slots.running = object.slot;
      return table;
    }
    this.pool.slots.running = NO_SLOT;
    return undefined;
  }
}
