import type { LuaTable } from "../../lua/values";
import { FRAME } from "./classes";
import type { GameObject } from "./gameObject";
import { faceMovement, move } from "./motion";
import type { ObjectPool } from "./objectPool";
import { Pass } from "./pass";

/** `ObjFrame`. It reads each link after the callback, so it reaches the objects born on the way. */
export class FramePass extends Pass {
  private current: GameObject | undefined = undefined;
  private isPaused = false;

  constructor(
    pool: ObjectPool,
    private readonly isVersion2: boolean,
  ) {
    super(pool);
    if (!isVersion2) pool.tickSuperPause();
    this.isPaused = pool.superPause > 0;
  }

  advance(): LuaTable | undefined {
    const { current, isPaused, isVersion2 } = this;
    if (current !== undefined && !isVersion2) moveAndEmit(current);
    for (
      let object = current === undefined ? this.pool.all.first : current.next;
      object !== undefined;
      object = object.next
    ) {
      if (object.isSuspended || (isPaused && !object.nopause)) continue;
      if (object.callbacks & FRAME) return (this.current = object).table;
      if (!isVersion2) moveAndEmit(object);
    }
    if (isVersion2) this.moveAll();
    return undefined;
  }

  private moveAll(): void {
    for (let object = this.pool.all.first; object !== undefined; object = object.next) {
      if (object.isSuspended || (this.isPaused && !object.nopause)) continue;
      move(object);
      if (object.navi) faceMovement(object);
      object.emitter?.follow(object);
    }
  }
}

function moveAndEmit(object: GameObject): void {
  move(object);
  object.emitter?.follow(object);
}
