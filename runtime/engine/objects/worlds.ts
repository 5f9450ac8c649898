import type { GameObject } from "./gameObject";

export const ALL_WORLDS = 15;

/** The masks that keep objects apart. In a flavour without worlds they stay as they start, and part none. */
export class Worlds {
  /** `ObjRender` and `BoundCheck` reach only the objects in it. */
  current = ALL_WORLDS;
  /** Two objects collide only if one of these has both. */
  active = [ALL_WORLDS, 0, 0, 0];

  areShared(a: number, b: number): boolean {
    for (const world of this.active) if (overlap(a, world) && overlap(b, world)) return true;
    return false;
  }

  /** A pass keeps to the world that was current when it began. */
  testForCurrent(): (object: GameObject) => boolean {
    const { current } = this;
    return ({ world }) => overlap(world, current);
  }
}

export function overlap(a: number, b: number): boolean {
  return a === b || (a & b) !== 0;
}
