import type { LuaTable } from "../../lua/values";
import { collides } from "../collision/intersection";
import { COLLI } from "./classes";
import { findGameObject, type GameObject } from "./gameObject";
import type { ObjectPool } from "./objectPool";
import { Pass } from "./pass";

export type GroupPair = readonly [number, number];

/** `CollisionCheck` of two groups. Each hit is left in the pool's `collider` and `collidee`. */
export class CollisionPass extends Pass {
  private object: GameObject | undefined = undefined;
  // Both links are read before the callback, which decides what the walk meets after a change of group.
  private nextObject: GameObject | undefined = undefined;
  private nextOther: GameObject | undefined = undefined;

  constructor(
    pool: ObjectPool,
    private readonly groups: GroupPair,
  ) {
    super(pool);
    this.nextObject = pool.groups[groups[0]].first;
  }

  advance(): LuaTable | undefined {
    for (;;) {
      const { object } = this;
      if (object?.table !== undefined && object.callbacks & COLLI && object.colli) {
        for (let other = this.nextOther; other !== undefined; other = other.nextInGroup) {
          if (!collides(object, other) || other.table === undefined) continue;
          this.nextOther = other.nextInGroup;
          object.watcher?.("collide");
          other.watcher?.("collide");
          return report(this.pool, object, other);
        }
      }
      this.object = this.nextObject;
      if (this.object === undefined) return report(this.pool, undefined, undefined);
      this.nextObject = this.object.nextInGroup;
      this.nextOther = this.pool.groups[this.groups[1]].first;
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
