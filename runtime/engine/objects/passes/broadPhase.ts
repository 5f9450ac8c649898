import { Grid } from "../../collision/grid";
import type { GameObject } from "../gameObject";
import type { ObjectPool } from "../objectPool";
import { baseOf, CAPACITY, NO_SLOT, RADIUS, X, Y } from "../slots";

/** A grid costs about as much as walking this many times through a group, and is not worth it for a small one. */
const WALKS_PER_GRID = 4;
const MIN_STEPS = 512;

/** Each member's place in its group's list. One will do: a pass checks what it reads here, in case another has nested. */
const PLACES = new Int32Array(CAPACITY);

/**
 * Finds the members of a group that are near an object, as a walk through its list would. It walks until
 * that has cost as much as a grid, and goes back to walking whenever a callback changes the group.
 */
export class BroadPhase {
  private revision: number | undefined = undefined;
  private walks = 0;
  private steps = 0;
  private grid: Grid | undefined = undefined;
  private members: number[] = [];

  constructor(
    private readonly pool: ObjectPool,
    private readonly group: number,
  ) {}

  /** The first slot from `start` on whose bounding square touches the object's. */
  firstNear(object: GameObject, start: number): number {
    if (start === NO_SLOT) return NO_SLOT;
    const revision = this.pool.slots.groupRevisions[this.group];
    if (revision !== this.revision) {
      this.revision = revision;
      this.walks = this.steps = 0;
      this.grid = undefined;
    }
    if (this.walks >= WALKS_PER_GRID && this.steps >= MIN_STEPS) this.grid ??= this.createGrid();
    // A link that was read before a callback may lead into another group.
    if (this.grid === undefined || this.members[PLACES[start]] !== start) return this.walk(object, start);
    if (!Number.isFinite(object.radius)) return this.walk(object, start);
    return this.members[this.grid.firstNear(object, PLACES[start])] ?? NO_SLOT;
  }

  private walk({ x, y, radius }: GameObject, start: number): number {
    const { numbers, inGroup } = this.pool.slots;
    const { next } = inGroup;
    let steps = 0;
    let slot = start;
    for (; slot !== NO_SLOT; slot = next[slot], steps++) {
      const base = baseOf(slot);
      const reach = numbers[base + RADIUS];
      const isFar =
        x + radius < numbers[base + X] - reach ||
        x - radius > numbers[base + X] + reach ||
        y + radius < numbers[base + Y] - reach ||
        y - radius > numbers[base + Y] + reach;
      if (!isFar) break;
    }
    this.steps += steps;
    if (slot === NO_SLOT) this.walks++;
    return slot;
  }

  private createGrid(): Grid {
    const { groups, slots } = this.pool;
    const members: number[] = (this.members = []);
    for (let slot = groups[this.group].firstSlot; slot !== NO_SLOT; slot = slots.inGroup.next[slot])
      PLACES[slot] = members.push(slot) - 1;
    const squares = new Float64Array(members.length * 3);
    members.forEach((slot, i) => {
      squares[3 * i] = slots.numbers[baseOf(slot) + X];
      squares[3 * i + 1] = slots.numbers[baseOf(slot) + Y];
      squares[3 * i + 2] = slots.numbers[baseOf(slot) + RADIUS];
    });
    return new Grid(squares);
  }
}
