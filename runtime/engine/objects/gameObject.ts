import { HITBOX_SHAPES } from "../../catalog/properties";
import { HostError } from "../../lua/errors";
import type { HostProperty } from "../../lua/scriptEngine";
import { LuaTable, type LuaValue } from "../../lua/values/values";
import { defineFields } from "../../state/layouts";
import type { Collider } from "../collision/intersection";
import type { ShapeName } from "../collision/shape";
import type { Image } from "../drawing/images";
import type { Paint } from "../drawing/paint";
import { forgetRotation, type Placement } from "../drawing/placement";
import type { Emitter } from "../particles/emitter";
import * as at from "./slots";
import { SlotView } from "./slotView";
import { ALL_WORLDS } from "./worlds";

type Status = "normal" | "del" | "kill";

export type ObjectEvent = "collide" | "del" | "kill" | `write ${string}`;

/** The items of an object's table. */
export const CLASS_INDEX = 1;
export const NATIVE_INDEX = 3;
export const EMITTER_INDEX = 4;

export const DEFAULT_MAXV = Number.MAX_VALUE / 2;

/**
 * The native side of a game object. It belongs to its id, and is reused. Angles are in radians, and
 * `a` and `b` include the image scale.
 */
export class GameObject extends SlotView implements Collider, Placement {
  /** What scripts know it by. Unlike its slot, this never changes. */
  readonly id: number = this.slot;
  paint: Paint | undefined = undefined;
  /** The frame in which it was made. */
  bornAt = 0;
  maxv = DEFAULT_MAXV;
  maxvx = Number.MAX_VALUE;
  maxvy = Number.MAX_VALUE;
  /** Set by a debugger. It is called for writes only once the table has lost its fast path. */
  watcher: ((event: ObjectEvent) => void) | undefined = undefined;
  private ownEmitter: Emitter | undefined = undefined;
  private ownWorld = ALL_WORLDS;
  private pauseLeft = 0;

  /** Absent while the slot is free. */
  get table(): LuaTable | undefined {
    return this.slots.tables[this.slot];
  }

  set table(table: LuaTable | undefined) {
    this.slots.tables[this.slot] = table;
  }

  get image(): Image | undefined {
    return this.slots.images[this.slot];
  }

  set image(image: Image | undefined) {
    this.slots.images[this.slot] = image;
  }

  /** Present if `img` names a particle system. `image` is then what each particle shows. */
  get emitter(): Emitter | undefined {
    return this.ownEmitter;
  }

  set emitter(emitter: Emitter | undefined) {
    this.ownEmitter = emitter;
    this.setFlags(at.HAS_EMITTER, emitter ? at.HAS_EMITTER : 0);
  }

  get world(): number {
    return this.ownWorld;
  }

  set world(mask: number) {
    this.ownWorld = mask;
    this.setFlags(at.HAS_OWN_WORLD, mask === ALL_WORLDS ? 0 : at.HAS_OWN_WORLD);
  }

  /** The steps for which it is still to stay where it is. */
  get pause(): number {
    return this.pauseLeft;
  }

  set pause(steps: number) {
    this.pauseLeft = steps;
    this.setFlags(at.IS_PAUSED, steps > 0 ? at.IS_PAUSED : 0);
  }

  /** The hitbox's shape, in the flavours where `rect` does not say. A circle's size is `radius`. */
  get shape(): ShapeName | undefined {
    const number = (this.slots.flags[this.slot] & at.SHAPE) >> at.SHAPE_SHIFT;
    return number === 0 ? undefined : HITBOX_SHAPES[number - 1];
  }

  set shape(shape: ShapeName | undefined) {
    this.setFlags(at.SHAPE, shape ? (HITBOX_SHAPES.indexOf(shape) + 1) << at.SHAPE_SHIFT : 0);
  }

  get next(): GameObject | undefined {
    return this.slots.objectIn(this.slots.inOrder.next[this.slot]);
  }

  get nextInGroup(): GameObject | undefined {
    return this.slots.objectIn(this.slots.inGroup.next[this.slot]);
  }

  /** Bit `1 << slot` is set for each callback that the class wants called. */
  get callbacks(): number {
    return this.slots.flags[this.slot] & at.CALLBACKS;
  }

  set callbacks(bits: number) {
    this.setFlags(at.CALLBACKS, bits);
  }

  get status(): Status {
    const flags = this.slots.flags[this.slot];
    return flags & at.IS_DELETED ? "del" : flags & at.IS_KILLED ? "kill" : "normal";
  }

  set status(status: Status) {
    const bits = status === "del" ? at.IS_DELETED : status === "kill" ? at.IS_KILLED : 0;
    this.setFlags(at.IS_DELETED | at.IS_KILLED, bits);
  }

  /** Restores every property's default. */
  reset(): void {
    const { numbers } = this.slots;
    const base = at.baseOf(this.slot);
    for (let i = at.DX; i < at.NUMBERS_PER_SLOT; i++) numbers[base + i] = 0;
    numbers[base + at.HSCALE] = numbers[base + at.VSCALE] = 1;
    forgetRotation(numbers, base + at.PLACED);
    this.setFlags(~at.IS_UNSORTED, at.IS_LIVE | at.BOUND | at.COLLI_ON);
    this.maxv = DEFAULT_MAXV;
    this.maxvx = this.maxvy = Number.MAX_VALUE;
    this.ownWorld = ALL_WORLDS;
    this.pauseLeft = 0;
    this.table = this.image = this.paint = this.watcher = undefined;
  }

  /** The same for a live object in group 0 on layer 0, which keeps its class and its place in each order. */
  resetProperties(): void {
    this.dropEmitter();
    const { table, watcher, callbacks, isRenderClass, classId, serial, trace } = this;
    this.reset();
    Object.assign(this, { table, watcher, callbacks, isRenderClass, classId, serial, trace });
    Object.assign(this, { x: 0, y: 0, lastX: 0, lastY: 0, hasLastPosition: true });
    this.maxvx = this.maxvy = DEFAULT_MAXV;
  }

  dropEmitter(): void {
    if (this.emitter === undefined) return;
    this.emitter.isReleased = true;
    this.emitter = undefined;
    this.table?.set(EMITTER_INDEX, undefined);
  }

  /** False at NaN. */
  isBeyond({ left, right, bottom, top }: Record<"left" | "right" | "bottom" | "top", number>): boolean {
    return this.x < left || this.x > right || this.y < bottom || this.y > top;
  }

  private setFlags(mask: number, bits: number): void {
    const { flags } = this.slots;
    flags[this.slot] = (flags[this.slot] & ~mask) | (bits & mask);
  }
}

defineFields(GameObject, { skipped: ["slots"], unhashed: ["watcher"] });

export interface ObjectProperty extends HostProperty<GameObject> {
  /** Present if the class needs a flag. On other objects the name is an ordinary member. */
  appliesTo?: (object: GameObject) => boolean;
}

/** For the flavours whose tables have no native item. An entry outlasts its object. */
// eslint-disable-next-line no-restricted-syntax -- an entry is made with its table, and never changes
const TIES = new WeakMap<LuaTable, GameObject>();

export function tieToTable(object: GameObject, table: LuaTable): LuaTable {
  TIES.set(table, object);
  return table;
}

/** The native side that a table was tied to, which may since have gone to another table. */
export function tiedObjectOf(value: LuaValue): GameObject | undefined {
  return value instanceof LuaTable ? TIES.get(value) : undefined;
}

/** A freed object's table shows whichever object has taken its id. */
export function currentOwnerOf(table: LuaValue): GameObject {
  const object = tiedObjectOf(table);
  if (!object?.table) throw new HostError("invalid lstg object");
  return object;
}

export function findGameObject(value: LuaValue): GameObject | undefined {
  if (!(value instanceof LuaTable)) return undefined;
  const native = value.get(NATIVE_INDEX);
  if (native instanceof GameObject) return native.table !== undefined ? native : undefined;
  const tied = TIES.get(value);
  return tied?.table === value ? tied : undefined;
}

export function toGameObject(value: LuaValue): GameObject {
  const object = findGameObject(value);
  if (object === undefined) throw new HostError("invalid lstg object");
  return object;
}
