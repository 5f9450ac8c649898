import type { Traits } from "../../catalog/flavours";
import type { ObjectType } from "../../lua/scriptEngine";
import type { LuaTable, LuaValue } from "../../lua/values/values";
import { defineFields } from "../../state/layouts";
import type { Image } from "../drawing/images";
import { arrange } from "./arrangement";
import { ClassList } from "./classes";
import { GameObject, type ObjectProperty, toGameObject } from "./gameObject";
import { ObjectList } from "./lists";
import { createMotion, type Motion, unrounded } from "./motion";
import type { ProfilerHooks } from "./passes/pass";
import { RenderOrder } from "./passes/renderOrder";
import * as at from "./slots";
import { Worlds } from "./worlds";

/** The frames that it takes to look at every object for a position of NaN. */
const SWEEP_FRAMES = 64;
/** Arranging the objects costs about a quarter of a frame. It pays only once many are out of place. */
const FRAMES_PER_ARRANGEMENT = 32;
const MIN_ARRIVALS = 128;

/** Owns the game objects and their orders. The passes that call scripts are in the `…Pass` files. */
export class ObjectPool {
  readonly slots = new at.Slots();
  /** In order of creation. */
  readonly all = new ObjectList(this.slots, this.slots.inOrder);
  /** Each in order of joining. */
  readonly groups: readonly ObjectList[];
  readonly motion: Motion;
  readonly renderOrder = new RenderOrder(this.slots);
  readonly classes = new ClassList();
  bounds = { left: -100, right: 100, bottom: -100, top: 100 };
  worlds = new Worlds();
  count = 0;
  peakCount = 0;
  superPause = 0;
  nextSuperPause = 0;

  // An error in a callback leaves these set, as in the real engine.
  isRendering = false;
  isColliding = false;
  /** The second argument of the running `colli` callback. */
  collidee: GameObject | undefined = undefined;
  /** The slots of the two objects whose `group` that callback may not change. */
  readonly lockedSlots = Int32Array.of(at.NO_SLOT, at.NO_SLOT);

  /** How scripts see an object, for the tools that show one. */
  properties: readonly ObjectProperty[] = [];
  /** Present while the game is being profiled. */
  profilerHooks: ProfilerHooks | undefined = undefined;
  /** That of the tables which scripts hold. */
  tableType: ObjectType<number> | undefined = undefined;
  /** Releases the script side of an object that is being freed. */
  onFree: ((object: GameObject) => void) | undefined = undefined;
  /** Called for an object whose position is NaN, when it is freed or within `SWEEP_FRAMES`. */
  onNaN: ((object: GameObject) => void) | undefined = undefined;

  private readonly freed: GameObject[] = [];
  private readonly byId: GameObject[] = [];
  private idsUsed = 0;
  /** No slot from this one on has a live object. */
  private slotsUsed = 0;
  private nextSerial = 0;
  private sweepStart = 0;
  private untilArrangement = 0;
  private arrangedSerial = 0;

  constructor(readonly traits: Traits) {
    const length = traits.has24Groups ? 24 : at.GROUP_COUNT;
    this.groups = Array.from({ length }, () => new ObjectList(this.slots, this.slots.inGroup));
    this.motion = createMotion(traits.hasSinglePrecision ? Math.fround : unrounded, traits.hasSignedLimits);
  }

  /** Absent when the pool is full. The caller gives the object its table. */
  allocate(): GameObject | undefined {
    if (this.count === at.CAPACITY) return undefined;
    const object = this.freed.pop() ?? this.takeUnusedId();
    this.slotsUsed = Math.max(this.slotsUsed, object.slot + 1);
    this.peakCount = Math.max(this.peakCount, ++this.count);
    object.reset();
    this.link(object);
    const { running, flags, objects } = this.slots;
    if (running !== at.NO_SLOT && flags[running] & at.HAS_OWN_WORLD) object.world = objects[running].world;
    return object;
  }

  /** The live object that has an id. */
  at(id: number): GameObject | undefined {
    const object: GameObject | undefined = this.byId[id];
    return object?.table && object;
  }

  /** `toGameObject`, but quicker. */
  toObject(value: LuaValue): GameObject {
    const slot = this.untouchedSlotOf(value);
    return slot === undefined ? toGameObject(value) : this.slots.objects[slot];
  }

  toSlot(value: LuaValue): number {
    return this.untouchedSlotOf(value) ?? toGameObject(value).slot;
  }

  /** Only for an object's table whose items no script has seen, and so changed. Most are like that. */
  untouchedSlotOf(value: LuaValue): number | undefined {
    const type = this.tableType;
    const slot = type?.nativeOf(value);
    return slot === undefined || type?.hasMadeItems(value as LuaTable) ? undefined : slot;
  }

  /** Makes an object the newest. */
  renew(object: GameObject): void {
    this.unlink(object);
    this.link(object);
  }

  /** `ResetObject` in the flavours that keep groups by age. */
  resetProperties(object: GameObject): void {
    this.setLayer(object, 0);
    this.setGroupByAge(object, 0);
    object.resetProperties();
  }

  setGroup(object: GameObject, group: number): void {
    if (group === object.group) return;
    this.leaveGroup(object);
    object.group = group;
    this.joinGroup(object);
  }

  /** As the older engines do: in order of creation, and in no group if there is none of that number. */
  setGroupByAge(object: GameObject, group: number): void {
    if (group === object.group) return;
    this.leaveGroup(object);
    object.group = group;
    this.groups[group]?.insertByAge(object);
    this.slots.touchGroup(object.slot);
  }

  setLayer(object: GameObject, layer: number): void {
    if (layer === object.layer) return;
    object.layer = layer;
    this.renderOrder.place(object.slot);
  }

  reset(): void {
    while (this.all.first) this.free(this.all.first);
    if (this.traits.restartsIds) this.freed.length = this.idsUsed = 0;
    this.slotsUsed = this.superPause = this.nextSuperPause = 0;
    this.worlds = new Worlds();
    this.collidee = undefined;
    this.lockedSlots.fill((this.slots.running = at.NO_SLOT));
  }

  /** May change every object's slot, so no pass may be under way. */
  startFrame(): void {
    if (--this.untilArrangement > 0 || this.nextSerial - this.arrangedSerial < MIN_ARRIVALS) return;
    this.untilArrangement = FRAMES_PER_ARRANGEMENT;
    this.arrangedSerial = this.nextSerial;
    const newSlotOf = arrange(this.slots, this.all.firstSlot, this.tableType);
    for (const order of [this.all, ...this.groups, this.renderOrder]) order.renumber(newSlotOf);
    this.lockedSlots.set(this.lockedSlots.map(newSlotOf));
    this.slots.running = newSlotOf(this.slots.running);
    this.slotsUsed = this.count;
  }

  tickSuperPause(): void {
    this.superPause = this.nextSuperPause;
    if (this.nextSuperPause > 0) this.nextSuperPause--;
  }

  // These two go by slot, which is the order of memory, as no script can tell.

  updateXY(): void {
    const { slots, slotsUsed, motion } = this;
    const { flags } = slots;
    const awake = this.awakeFlags();
    for (let slot = 0; slot < slotsUsed; slot++) {
      if ((flags[slot] & awake) !== awake) continue;
      if (flags[slot] & at.NAVI) motion.faceMovement(slots.objects[slot]);
      motion.recordPosition(slots, slot);
    }
  }

  afterFrame(isVersion2: boolean, ticksSuperPause = isVersion2): void {
    if (ticksSuperPause) this.tickSuperPause();
    const ended: number[] = [];
    this.age(ended, isVersion2);
    this.freeAll(ended);
    this.sweep();
  }

  /** What a slot's flags must include for time to pass in it. */
  awakeFlags(): number {
    return this.superPause > 0 ? at.IS_LIVE | at.NOPAUSE : at.IS_LIVE;
  }

  *images(): Generator<Image> {
    for (let object = this.all.first; object; object = object.next) if (object.image) yield object.image;
  }

  // Each loop has a method of its own, as V8 drops a compiled loop when it first meets the code after it.

  /** Leaves the slots of the marked objects in `ended`. */
  private age(ended: number[], recordsPositions: boolean): void {
    const { slots, slotsUsed, motion } = this;
    const { flags, numbers } = slots;
    const awake = this.awakeFlags();
    for (let slot = 0; slot < slotsUsed; slot++) {
      if ((flags[slot] & awake) !== awake) continue;
      if (flags[slot] & (at.IS_DELETED | at.IS_KILLED)) {
        ended.push(slot);
        continue;
      }
      if (recordsPositions) motion.recordPosition(slots, slot);
      if (flags[slot] & at.IS_SUSPENDED) continue;
      numbers[at.baseOf(slot) + at.TIMER]++;
      numbers[at.baseOf(slot) + at.ANI]++;
    }
  }

  private freeAll(ended: number[]): void {
    const { numbers, objects } = this.slots;
    // The order decides which ids the next objects get.
    ended.sort((p, q) => numbers[at.baseOf(p) + at.SERIAL] - numbers[at.baseOf(q) + at.SERIAL]);
    for (const slot of ended) this.free(objects[slot]);
  }

  private sweep(): void {
    this.sweepStart = (this.sweepStart + 1) % SWEEP_FRAMES;
    for (let id = this.sweepStart; id < this.idsUsed; id += SWEEP_FRAMES)
      if (this.byId[id].table !== undefined) this.checkPosition(this.byId[id]);
  }

  private checkPosition(object: GameObject): void {
    if (Number.isNaN(object.x) || Number.isNaN(object.y)) this.onNaN?.(object);
  }

  private takeUnusedId(): GameObject {
    const id = this.idsUsed++;
    return (this.byId[id] ??= this.slots.add(new GameObject(this.slots, id)));
  }

  private free(object: GameObject): void {
    this.checkPosition(object);
    object.dropEmitter();
    this.onFree?.(object);
    this.unlink(object);
    this.renderOrder.noteFreed();
    this.slots.flags[object.slot] &= ~at.IS_LIVE;
    object.table = object.image = undefined;
    this.freed.push(object);
    this.count--;
  }

  private link(object: GameObject): void {
    object.serial = this.nextSerial++;
    this.all.append(object);
    this.joinGroup(object);
    this.renderOrder.place(object.slot);
  }

  private unlink(object: GameObject): void {
    this.all.remove(object);
    this.leaveGroup(object);
  }

  private joinGroup(object: GameObject): void {
    this.groups[object.group]?.append(object);
    this.slots.touchGroup(object.slot);
  }

  private leaveGroup(object: GameObject): void {
    this.groups[object.group]?.remove(object);
    this.slots.touchGroup(object.slot);
  }
}

defineFields(ObjectPool, { skipped: ["motion", "properties", "profilerHooks"] });
