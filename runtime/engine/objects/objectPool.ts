import type { Image } from "../resources/images";
import { ClassList } from "./classes";
import { GameObject, type ObjectProperty } from "./gameObject";
import { GroupList, UpdateList } from "./lists";
import type { Meter } from "./meter";
import { faceMovement, recordPosition } from "./motion";
import { RenderOrder } from "./renderOrder";

export const CAPACITY = 32768;
export const GROUP_COUNT = 16;

/** Owns the game objects and their orders. The passes that call scripts are in the `…Pass` files. */
export class ObjectPool {
  readonly all = new UpdateList();
  readonly groups = Array.from({ length: GROUP_COUNT }, () => new GroupList());
  readonly renderOrder = new RenderOrder();
  readonly classes = new ClassList();
  bounds = { left: -100, right: 100, bottom: -100, top: 100 };
  count = 0;
  peakCount = 0;
  superPause = 0;
  nextSuperPause = 0;

  // An error in a callback leaves these set, as in the real engine.
  isRendering = false;
  isColliding = false;
  /** The objects of the running `colli` callback. */
  collider: GameObject | undefined = undefined;
  collidee: GameObject | undefined = undefined;

  /** How scripts see an object, for the tools that show one. */
  properties: readonly ObjectProperty[] = [];
  /** Present while the game is being profiled. */
  meter: Meter | undefined = undefined;
  /** Releases the script side of an object that is being freed. */
  onFree: ((object: GameObject) => void) | undefined = undefined;

  private readonly slots: GameObject[] = [];
  private readonly freed: GameObject[] = [];
  private slotsUsed = 0;
  private nextSerial = 0;

  /** Absent when the pool is full. The caller gives the object its table. */
  allocate(): GameObject | undefined {
    if (this.count === CAPACITY) return undefined;
    const object = this.freed.pop() ?? (this.slots[this.slotsUsed] ??= new GameObject(this.slotsUsed));
    this.slotsUsed = Math.max(this.slotsUsed, object.slot + 1);
    this.peakCount = Math.max(this.peakCount, ++this.count);
    object.reset();
    this.link(object);
    return object;
  }

  /** The live object in a slot. */
  at(slot: number): GameObject | undefined {
    const object: GameObject | undefined = this.slots[slot];
    return object?.table && object;
  }

  /** Makes an object the newest. */
  renew(object: GameObject): void {
    this.unlink(object);
    this.link(object);
  }

  setGroup(object: GameObject, group: number): void {
    if (group === object.group) return;
    this.groups[object.group].remove(object);
    object.group = group;
    this.groups[group].append(object);
  }

  /** As the older engines do: in order of creation, and in no group if there is none of that number. */
  setGroupByAge(object: GameObject, group: number): void {
    if (group === object.group) return;
    this.groups[object.group]?.remove(object);
    object.group = group;
    this.groups[group]?.insertByAge(object);
  }

  setLayer(object: GameObject, layer: number): void {
    if (layer === object.layer) return;
    object.layer = layer;
    this.renderOrder.place(object);
  }

  reset(): void {
    while (this.all.first) this.free(this.all.first);
    this.freed.length = this.slotsUsed = this.superPause = this.nextSuperPause = 0;
    this.collider = this.collidee = undefined;
  }

  tickSuperPause(): void {
    this.superPause = this.nextSuperPause;
    if (this.nextSuperPause > 0) this.nextSuperPause--;
  }

  updateXY(): void {
    const isPaused = this.superPause > 0;
    for (let object = this.all.first; object !== undefined; object = object.next) {
      if (isPaused && !object.nopause) continue;
      if (object.navi) faceMovement(object);
      recordPosition(object);
    }
  }

  afterFrame(isVersion2: boolean): void {
    if (isVersion2) this.tickSuperPause();
    const isPaused = this.superPause > 0;
    for (let object = this.all.first, next; object !== undefined; object = next) {
      next = object.next;
      if (isPaused && !object.nopause) continue;
      if (object.status !== "normal") {
        this.free(object);
        continue;
      }
      if (isVersion2) recordPosition(object);
      if (object.isSuspended) continue;
      object.timer++;
      object.ani++;
    }
  }

  *images(): Generator<Image> {
    for (let object = this.all.first; object; object = object.next) if (object.image) yield object.image;
  }

  private free(object: GameObject): void {
    object.dropEmitter();
    this.onFree?.(object);
    this.unlink(object);
    this.renderOrder.noteFreed();
    object.table = object.image = undefined;
    this.freed.push(object);
    this.count--;
  }

  private link(object: GameObject): void {
    object.serial = this.nextSerial++;
    this.all.append(object);
    this.groups[object.group]?.append(object);
    this.renderOrder.place(object);
  }

  private unlink(object: GameObject): void {
    this.all.remove(object);
    this.groups[object.group]?.remove(object);
  }
}
