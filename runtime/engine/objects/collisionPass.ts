import type { LuaTable } from "../../lua/values";
import { collides } from "../collision/intersection";
import { BroadPhase } from "./broadPhase";
import { COLLI } from "./classes";
import { findGameObject, type GameObject } from "./gameObject";
import type { ObjectPool } from "./objectPool";
import { Pass } from "./pass";
import { NO_SLOT } from "./slots";

export type GroupPair = readonly [number, number];

/** `CollisionCheck` of two groups. Each hit is left in the pool's `collider` and `collidee`. */
export class CollisionPass extends Pass {
  private object: GameObject | undefined = undefined;
  // Both links are read before the callback, which decides what the walk meets after a change of group.
  private nextObject: GameObject | undefined = undefined;
  private nextOther = NO_SLOT;
  private readonly broadPhase: BroadPhase;

  constructor(
    pool: ObjectPool,
    private readonly groups: GroupPair,
  ) {
    super(pool);
    this.nextObject = pool.groups[groups[0]].first;
    this.broadPhase = new BroadPhase(pool, groups[1]);
  }

  advance(): LuaTable | undefined {
    const { pool, broadPhase } = this;
    const { objects, inGroup } = pool.slots;
    for (;;) {
      const { object } = this;
      while (object?.table !== undefined && object.callbacks & COLLI && object.colli) {
        const slot = broadPhase.firstNear(object, this.nextOther);
        if (slot === NO_SLOT) break;
        const other = objects[slot];
        this.nextOther = inGroup.next[slot];
        if (!collides(object, other) || other.table === undefined) continue;
        object.watcher?.("collide");
        other.watcher?.("collide");
        return report(pool, object, other);
      }
      this.object = this.nextObject;
      if (this.object === undefined) return report(pool, undefined, undefined);
      this.nextObject = this.object.nextInGroup;
      this.nextOther = pool.groups[this.groups[1]].firstSlot;
    }
  }
}

/** `CollisionCheck` of a list of pairs, which finds all the hits before the first callback. */
export class BatchedCollisionPass extends Pass {
  /** Two tables for each hit. */
  private readonly hits: (LuaTable | undefined)[] = [];
  private position = 0;

  constructor(pool: ObjectPool, pairs: readonly GroupPair[]) {
    super(pool);
    for (const pair of pairs) {
      const walk = new CollisionPass(pool, pair);
      for (let table = walk.advance(); table; table = walk.advance())
        this.hits.push(table, pool.collidee?.table);
    }
  }

  advance(): LuaTable | undefined {
    while (this.position < this.hits.length) {
      const object = findGameObject(this.hits[this.position++]);
      const other = findGameObject(this.hits[this.position++]);
      if (object && other) return report(this.pool, object, other);
    }
    return report(this.pool, undefined, undefined);
  }
}

function report(
  pool: ObjectPool,
  object: GameObject | undefined,
  other: GameObject | undefined,
): LuaTable | undefined {
  pool.collider = object;
  pool.collidee = other;
  pool.isColliding = object !== undefined;
  return object?.table;
}
