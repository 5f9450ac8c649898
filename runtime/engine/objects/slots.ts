import type { LuaTable } from "../../lua/values/values";
import { defineLayout, fieldsExcept } from "../../state/layouts";
import type { Image } from "../drawing/images";
import { PLACEMENT } from "../drawing/placement";
import type { GameObject } from "./gameObject";

// What every pass reads of every object lies in flat arrays, by slot. As fields of an object each number
// would be boxed, and a frame of thousands of bullets would be spent waiting for memory.

export const CAPACITY = 32768;
/** In most flavours. */
export const GROUP_COUNT = 16;
/** A power of two, above any flavour's count. */
const MAX_GROUPS = 32;

/** Stands where a slot would, at the end of a list. */
export const NO_SLOT = -1;

// An object's numbers, with those that a pass uses together side by side.
export const LAST_X = 0;
export const LAST_Y = 1;
export const DX = 2;
export const DY = 3;
export const OMEGA = 4;
export const AG = 5;
export const AX = 6;
export const AY = 7;
export const VX = 8;
export const VY = 9;
export const RADIUS = 10;
export const TIMER = 11;
export const ANI = 12;
/** Where the numbers begin that the painter reads. */
export const PLACED = 13;
export const X = PLACED + PLACEMENT.x;
export const Y = PLACED + PLACEMENT.y;
export const ROT = PLACED + PLACEMENT.rot;
export const HSCALE = PLACED + PLACEMENT.hscale;
export const VSCALE = PLACED + PLACEMENT.vscale;
export const LAYER = PLACED + PLACEMENT.length;
export const SERIAL = LAYER + 1;
export const A = LAYER + 2;
export const B = LAYER + 3;
export const GROUP = LAYER + 4;
export const CLASS_ID = LAYER + 5;
export const TRACE = LAYER + 6;
export const NUMBERS_PER_SLOT = LAYER + 7;

// An object's flags. The lowest byte is `GameObject.callbacks`.
export const CALLBACKS = 0xff;
export const IS_LIVE = 1 << 8;
export const IS_DELETED = 1 << 9;
export const IS_KILLED = 1 << 10;
export const NOPAUSE = 1 << 11;
export const IS_SUSPENDED = 1 << 12;
export const IS_LIMITED = 1 << 13;
export const NAVI = 1 << 14;
export const HAS_LAST_POSITION = 1 << 15;
export const BOUND = 1 << 16;
export const COLLI_ON = 1 << 17;
export const HIDE = 1 << 18;
export const IS_RENDER_CLASS = 1 << 19;
export const IS_UNSORTED = 1 << 20;
export const RECT = 1 << 21;
export const HAS_EMITTER = 1 << 22;
/** The three bits from here hold one more than the index of a named shape, or 0. */
export const SHAPE_SHIFT = 23;
export const SHAPE = 7 << SHAPE_SHIFT;
export const IS_PAUSED = 1 << 26;
export const RMOVE = 1 << 27;
/** Its `world` is not the default. */
export const HAS_OWN_WORLD = 1 << 28;

/** Where a slot's numbers begin. The mask changes nothing, but proves to V8 that they are within bounds. */
export function baseOf(slot: number): number {
  return (slot & (CAPACITY - 1)) * NUMBERS_PER_SLOT;
}

/** A doubly linked list's links. */
export class Links {
  readonly next = new Int32Array(CAPACITY);
  readonly previous = new Int32Array(CAPACITY);
}

const SLOTS_PER_BLOCK = 256;

export class Slots {
  readonly numbers = new Float64Array(CAPACITY * NUMBERS_PER_SLOT);
  readonly flags = new Int32Array(CAPACITY);
  readonly inOrder = new Links();
  readonly inGroup = new Links();
  // These cover the slots that have ever been used.
  readonly objects: GameObject[] = [];
  readonly tables: (LuaTable | undefined)[] = [];
  readonly images: (Image | undefined)[] = [];
  /** What `New` was given. */
  readonly firstClasses: LuaTable[] = [];
  /** For each group, rises when a member joins, leaves, is put elsewhere or changes size. */
  readonly groupRevisions = new Int32Array(MAX_GROUPS);
  /** The slot whose callback a pass is running. */
  running = NO_SLOT;
  /** The part of `numbers` that snapshots have. */
  private usedNumbers = this.numbers.subarray(0, 0);

  /** Gives a new object the first slot that has never been used. */
  add(object: GameObject): GameObject {
    const used = this.usedNumbers.length;
    if (baseOf(object.slot) === used) {
      // A restore leaves the numbers of a later time there.
      this.usedNumbers = this.numbers.subarray(0, used + SLOTS_PER_BLOCK * NUMBERS_PER_SLOT).fill(0, used);
    }
    return (this.objects[object.slot] = object);
  }

  objectIn(slot: number): GameObject | undefined {
    return slot === NO_SLOT ? undefined : this.objects[slot];
  }

  /** Outdates what a collision pass has worked out about the group of a slot's object. */
  touchGroup(slot: number): void {
    this.groupRevisions[this.numbers[baseOf(slot) + GROUP] & (MAX_GROUPS - 1)]++;
  }

  touchAllGroups(): void {
    for (let group = 0; group < MAX_GROUPS; group++) this.groupRevisions[group]++;
  }
}

const SLOT_FIELDS = fieldsExcept("numbers");
const HASHED_FIELDS = fieldsExcept("numbers", "usedNumbers");
/** These depend on which frames were drawn, and on which were played before a restore. */
const UNHASHED_NUMBERS = [
  PLACED + PLACEMENT.drawnRot,
  PLACED + PLACEMENT.drawnCos,
  PLACED + PLACEMENT.drawnSin,
  TRACE,
];

defineLayout<Slots>(Slots, {
  ...SLOT_FIELDS,
  describe(slots, out) {
    HASHED_FIELDS.read(slots, out);
    for (let i = 0; i < slots.objects.length * NUMBERS_PER_SLOT; i++)
      if (!UNHASHED_NUMBERS.includes(i % NUMBERS_PER_SLOT)) out.add(slots.numbers[i]);
  },
});
