import type { LuaTable } from "../../../lua/values/values";
import { FRAME } from "../classes";
import type { Motion } from "../motion";
import type { ObjectPool } from "../objectPool";
import { HAS_EMITTER, IS_PAUSED, IS_SUSPENDED, NAVI, NO_SLOT, RMOVE, type Slots } from "../slots";
import { ObjectPass } from "./pass";

/** An object with none of these needs only its slot to move. */
const UNUSUAL = HAS_EMITTER | IS_PAUSED | RMOVE;

/** `ObjFrame`. It reads each link after the callback, so it reaches the objects born on the way. */
export class FramePass extends ObjectPass {
  private readonly awake: number;
  private readonly motion: Motion;
  private current = NO_SLOT;

  constructor(
    pool: ObjectPool,
    private readonly isVersion2: boolean,
    ticksSuperPause = !isVersion2,
  ) {
    super(pool);
    if (ticksSuperPause) pool.tickSuperPause();
    this.awake = pool.awakeFlags();
    this.motion = pool.motion;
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
        if (flags[slot] & UNUSUAL) this.step(slot);
        else this.motion.move(slots, slot);
      }
      slot = slot === NO_SLOT ? this.pool.all.firstSlot : next[slot];
      if (slot === NO_SLOT) return this.finish(slots);
      isMoving = (flags[slot] & (awake | IS_SUSPENDED)) === awake;
      if (isMoving && flags[slot] & FRAME) break;
    }
    return slots.tables[(slots.running = this.current = slot)];
  }

  private finish(slots: Slots): undefined {
    const { awake, motion } = this;
    const { flags, inOrder } = slots;
    slots.running = NO_SLOT;
    // Moving does not stop to tell each group.
    slots.touchAllGroups();
    if (!this.isVersion2) return;
    for (let slot = this.pool.all.firstSlot; slot !== NO_SLOT; slot = inOrder.next[slot]) {
      if ((flags[slot] & (awake | IS_SUSPENDED)) !== awake) continue;
      if (flags[slot] & (UNUSUAL | NAVI)) this.step(slot);
      else motion.move(slots, slot);
    }
  }

  private step(slot: number): void {
    const object = this.pool.slots.objects[slot];
    if (!this.motion.step(object)) return;
    if (this.isVersion2 && object.navi) this.motion.faceMovement(object);
    object.emitter?.follow(object);
  }
}
