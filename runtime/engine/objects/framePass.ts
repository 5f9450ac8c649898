import type { LuaTable } from "../../lua/values";
import { FRAME } from "./classes";
import type { GameObject } from "./gameObject";
import { faceMovement, move } from "./motion";
import type { ObjectPool } from "./objectPool";
import { Pass } from "./pass";
import { GROUP_COUNT, HAS_EMITTER, IS_SUSPENDED, NAVI, NO_SLOT, type Slots } from "./slots";

/** `ObjFrame`. It reads each link after the callback, so it reaches the objects born on the way. */
export class FramePass extends Pass {
  private readonly awake: number;
  private current = NO_SLOT;

  constructor(
    pool: ObjectPool,
    private readonly isVersion2: boolean,
  ) {
    super(pool);
    if (!isVersion2) pool.tickSuperPause();
    this.awake = pool.awakeFlags();
  }

  advance(slots: Slots): LuaTable | undefined {
    const { awake, isVersion2 } = this;
    const {
      flags,
      inOrder: { next },
    } = slots;
    let slot = this.current;
    for (let isMoving = slot !== NO_SLOT; ;) {
      if (isMoving && !isVersion2) {
        move(slots, slot);
        if (flags[slot] & HAS_EMITTER) emit(slots.objects[slot]);
      }
      slot = slot === NO_SLOT ? this.pool.all.firstSlot : next[slot];
      if (slot === NO_SLOT) return this.finish(slots);
      isMoving = (flags[slot] & (awake | IS_SUSPENDED)) === awake;
      if (isMoving && flags[slot] & FRAME) break;
    }
    return slots.tables[(this.current = slot)];
  }

  private finish(slots: Slots): undefined {
    const { awake } = this;
    const { flags, inOrder } = slots;
    // `move` does not stop to tell each group.
    for (let group = 0; group < GROUP_COUNT; group++) slots.groupRevisions[group]++;
    if (!this.isVersion2) return;
    for (let slot = this.pool.all.firstSlot; slot !== NO_SLOT; slot = inOrder.next[slot]) {
      if ((flags[slot] & (awake | IS_SUSPENDED)) !== awake) continue;
      move(slots, slot);
      if (flags[slot] & NAVI) faceMovement(slots.objects[slot]);
      if (flags[slot] & HAS_EMITTER) emit(slots.objects[slot]);
    }
  }
}

function emit(object: GameObject): void {
  object.emitter?.follow(object);
}
