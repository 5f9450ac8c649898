import type { LuaTable } from "../../lua/values/values";
import { RENDER } from "../objects/classes";
import type { GameObject } from "../objects/gameObject";
import type { ObjectPool } from "../objects/objectPool";
import { ObjectPass } from "../objects/passes/pass";
import { NO_SLOT, type Slots } from "../objects/slots";

// The passes that Plus, ExPlus and LuaSTG-x share. Each yields the objects whose callback is due.

export type Steps = Generator<GameObject, void>;
export type PairTest = (object: GameObject, other: GameObject) => boolean;
export type Hit = [object: GameObject, other: GameObject];

export class Walk extends ObjectPass {
  constructor(
    pool: ObjectPool,
    private readonly steps: Steps,
  ) {
    super(pool);
  }

  advance(slots: Slots): LuaTable | undefined {
    for (let step = this.steps.next(); !step.done; step = this.steps.next())
      if (step.value.table) return slots.tables[(slots.running = step.value.slot)];
    slots.running = NO_SLOT;
    return undefined;
  }
}

/** A change of `layer` on the way takes effect in the next pass. */
export function* renderSteps(
  pool: ObjectPool,
  draw: (object: GameObject) => void,
  isShown: (object: GameObject) => boolean = () => true,
): Steps {
  for (const slot of pool.renderOrder.settle()) {
    const object = pool.slots.objects[slot];
    if (object.hide || !object.table || !isShown(object)) continue;
    if (object.callbacks & RENDER) yield object;
    else draw(object);
  }
}

export function* boundsSteps(pool: ObjectPool, hasLeft: (object: GameObject) => boolean): Steps {
  for (let object = pool.all.first; object; object = object.next) {
    if (!object.bound || !hasLeft(object)) continue;
    object.status = "del";
    object.watcher?.("del");
    yield object;
  }
}

/** Tests each pair of two groups only when the callback of the last hit has run. */
export function* hitsBetween(
  pool: ObjectPool,
  group: number,
  otherGroup: number,
  test: PairTest,
): Generator<Hit> {
  for (let object = pool.groups[group].first, next; object; object = next) {
    next = object.nextInGroup;
    for (let other = pool.groups[otherGroup].first, nextOther; other; other = nextOther) {
      nextOther = other.nextInGroup;
      if (test(object, other)) yield [object, other];
    }
  }
}

export function* collisionSteps(pool: ObjectPool, hits: Iterable<Hit>): Steps {
  for (const [object, other] of hits) {
    if (!other.table) continue;
    object.watcher?.("collide");
    other.watcher?.("collide");
    pool.collidee = other;
    yield object;
  }
  pool.collidee = undefined;
}
