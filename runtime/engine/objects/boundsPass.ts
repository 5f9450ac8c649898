import type { LuaTable } from "../../lua/values";
import { DEL } from "./classes";
import { findGameObject, type GameObject } from "./gameObject";
import type { ObjectPool } from "./objectPool";
import { Pass } from "./pass";

/** `BoundCheck`. It ignores an object's status, so one that is already marked gets `del` again. */
export class BoundsPass extends Pass {
  private current: GameObject | undefined = undefined;

  advance(): LuaTable | undefined {
    const { all, bounds } = this.pool;
    const { left, right, bottom, top } = bounds;
    for (
      let object = this.current ? this.current.next : all.first;
      object !== undefined;
      object = object.next
    ) {
      if (!object.bound || object.isInside(left, right, bottom, top)) continue;
      object.status = "del";
      object.watcher?.("del");
      if (object.callbacks & DEL) return (this.current = object).table;
    }
    return undefined;
  }
}

/** `BoundCheck(2)`, which marks all the objects before the first callback. */
export class BatchedBoundsPass extends Pass {
  private readonly marked: LuaTable[] = [];
  private position = 0;

  constructor(pool: ObjectPool) {
    super(pool);
    const walk = new BoundsPass(pool);
    for (let table = walk.advance(); table; table = walk.advance()) this.marked.push(table);
  }

  advance(): LuaTable | undefined {
    while (this.position < this.marked.length) {
      const table = this.marked[this.position++];
      if (findGameObject(table)) return table;
    }
    return undefined;
  }
}
