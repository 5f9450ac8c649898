import type { LuaTable } from "../../../lua/values/values";
import type { HitTest } from "../../collision/intersection";
import { COLLI } from "../classes";
import { findGameObject, type GameObject } from "../gameObject";
import type { ObjectPool } from "../objectPool";
import { NO_SLOT } from "../slots";
import { BroadPhase } from "./broadPhase";
import { ObjectPass } from "./pass";

export type GroupPair = readonly [number, number];

export interface CollisionRules {
  test: HitTest;
  /** Whose `group` a callback may not change: its own two objects', or that of the two that follow them. */
  locks: "colliding" | "next" | "none";
}

/** `CollisionCheck` of two groups. The other object of each hit is left in the pool's `collidee`. */
export class CollisionPass extends ObjectPass {
  private object: GameObject | undefined = undefined;
  // Both links are read before the callback, which decides what the walk meets after a change of group.
  private nextObject: GameObject | undefined = undefined;
  private nextOther = NO_SLOT;
  private readonly broadPhase: BroadPhase;

  constructor(
    pool: ObjectPool,
    private readonly groups: GroupPair,
    private readonly rules: CollisionRules,
  ) {
    super(pool);
    this.nextObject = pool.groups[groups[0]].first;
    this.broadPhase = new BroadPhase(pool, groups[1]);
  }

  advance(): LuaTable | undefined {
    const { pool, broadPhase } = this;
    const { test, locks } = this.rules;
    const { objects, inGroup } = pool.slots;
    for (;;) {
      const { object } = this;
      while (object?.table !== undefined && object.callbacks & COLLI && object.colli) {
        const slot = broadPhase.firstNear(object, this.nextOther);
        if (slot === NO_SLOT) break;
        const other = objects[slot];
        this.nextOther = inGroup.next[slot];
        if (!test(object, other) || other.table === undefined) continue;
        if (!pool.worlds.areShared(object.world, other.world)) continue;
        object.watcher?.("collide");
        other.watcher?.("collide");
        if (locks === "colliding") lock(pool, object.slot, slot);
        else if (locks === "next") lock(pool, this.nextObject?.slot ?? NO_SLOT, this.nextOther);
        return report(pool, object, other);
      }
      this.object = this.nextObject;
      if (this.object === undefined) return finish(pool);
      this.nextObject = this.object.nextInGroup;
      this.nextOther = pool.groups[this.groups[1]].firstSlot;
    }
  }
}

/** `CollisionCheck` of a list of pairs, which finds all the hits before the first callback. */
export class BatchedCollisionPass extends ObjectPass {
  /** Two tables for each hit. */
  private readonly hits: (LuaTable | undefined)[] = [];
  private position = 0;

  constructor(pool: ObjectPool, pairs: readonly GroupPair[], test: HitTest) {
    super(pool);
    for (const pair of pairs) {
      const walk = new CollisionPass(pool, pair, { test, locks: "none" });
      for (let table = walk.advance(); table; table = walk.advance())
        this.hits.push(table, pool.collidee?.table);
    }
  }

  advance(): LuaTable | undefined {
    while (this.position < this.hits.length) {
      const object = findGameObject(this.hits[this.position++]);
      const other = findGameObject(this.hits[this.position++]);
      if (!object || !other) continue;
      lock(this.pool, object.slot, other.slot);
      return report(this.pool, object, other);
    }
    return finish(this.pool);
  }
}

function lock({ lockedSlots }: ObjectPool, first: number, second: number): void {
  lockedSlots[0] = first;
  lockedSlots[1] = second;
}

function report(pool: ObjectPool, object: GameObject, other: GameObject): LuaTable | undefined {
  pool.slots.running = object.slot;
  pool.collidee = other;
  pool.isColliding = true;
  return object.table;
}

function finish(pool: ObjectPool): undefined {
  lock(pool, NO_SLOT, NO_SLOT);
  pool.slots.running = NO_SLOT;
  pool.collidee = undefined;
  pool.isColliding = false;
}
