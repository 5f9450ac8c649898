import { HostError } from "../../lua/errors";
import type { HostProperty } from "../../lua/scriptEngine";
import { LuaTable, type LuaValue, Userdata } from "../../lua/values";
import type { Collider } from "../collision/intersection";
import type { ShapeName } from "../collision/shape";
import type { Paint } from "../drawing/paint";
import type { Placement } from "../drawing/painter";
import type { Emitter } from "../particles/emitter";
import type { Image } from "../resources/images";

export type Status = "normal" | "del" | "kill";

export type ObjectEvent = "collide" | "del" | "kill" | `write ${string}`;

/** The items of an object's table. */
export const CLASS_INDEX = 1;
export const NATIVE_INDEX = 3;
export const EMITTER_INDEX = 4;

const DEFAULT_MAXV = Number.MAX_VALUE / 2;

/**
 * The native side of a game object. It belongs to its slot, and is reused. Angles are in radians, and
 * `a` and `b` include the image scale. Every field has a first value, which tells V8 how to store it.
 */
export class GameObject extends Userdata implements Collider, Placement {
  /** Absent while the slot is free. */
  table: LuaTable | undefined = undefined;
  next: GameObject | undefined = undefined;
  nextInGroup: GameObject | undefined = undefined;
  /** Bit `1 << slot` is set for each callback that the class wants called. */
  callbacks = 0;
  status: Status = "normal";
  nopause = false;
  /** Set by the inspector: the object neither moves, ages nor runs `frame`. */
  isSuspended = false;

  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  ax = 0;
  ay = 0;
  ag = 0;
  rot = 0;
  omega = 0;
  /** Whether a script has set any of the three limits. */
  isLimited = false;
  navi = false;
  /** Whether `lastX` and `lastY` have been recorded. */
  hasLastPosition = false;
  lastX = 0;
  lastY = 0;
  dx = 0;
  dy = 0;
  timer = 0;
  ani = 0;

  bound = true;
  colli = true;
  radius = 0;

  hide = false;
  image: Image | undefined = undefined;
  /** Present if `img` names a particle system. `image` is then what each particle shows. */
  emitter: Emitter | undefined = undefined;
  /** Whether the class has `.render`, and so the object its own `paint`. */
  isRenderClass = false;
  paint: Paint | undefined = undefined;
  hscale = 1;
  vscale = 1;
  drawnRot = 0;
  drawnCos = 1;
  drawnSin = 0;
  layer = 0;
  /** Rises with each new object. */
  serial = 0;
  /** Whether the object waits for a new place in the drawing order. */
  isUnsorted = false;

  /** Its class's index in `ObjectPool.classes`. */
  classId = 0;
  /** Where and when it was made: an index into `ScriptEngine.traces`, and a frame. */
  trace = 0;
  bornAt = 0;

  a = 0;
  b = 0;
  rect = false;
  /** The hitbox's shape, in the flavours where `rect` does not say. A circle's size is `radius`. */
  shape: ShapeName | undefined = undefined;
  group = 0;
  maxv = DEFAULT_MAXV;
  maxvx = Number.MAX_VALUE;
  maxvy = Number.MAX_VALUE;
  previous: GameObject | undefined = undefined;
  previousInGroup: GameObject | undefined = undefined;
  /** A debugger's ear. It hears of writes only once the table has lost its short cut. */
  watcher: ((event: ObjectEvent) => void) | undefined = undefined;

  constructor(readonly slot: number) {
    super(undefined);
  }

  /** Restores every property's default. */
  reset(): void {
    this.status = "normal";
    this.x = this.y = this.vx = this.vy = this.ax = this.ay = this.ag = this.dx = this.dy = 0;
    this.rot = this.omega = this.timer = this.ani = this.layer = this.group = 0;
    this.a = this.b = this.radius = 0;
    this.hscale = this.vscale = 1;
    this.maxv = DEFAULT_MAXV;
    this.maxvx = this.maxvy = Number.MAX_VALUE;
    this.bound = this.colli = true;
    this.nopause = this.isLimited = this.navi = this.hasLastPosition = this.hide = this.rect = false;
    this.isSuspended = false;
    this.image = this.paint = this.watcher = undefined;
  }

  dropEmitter(): void {
    if (this.emitter === undefined) return;
    this.emitter.isReleased = true;
    this.emitter = undefined;
    this.table?.set(EMITTER_INDEX, undefined);
  }

  isInside(left: number, right: number, bottom: number, top: number): boolean {
    return this.x >= left && this.x <= right && this.y >= bottom && this.y <= top;
  }
}

export interface ObjectProperty extends HostProperty<GameObject> {
  /** Present if the class needs a flag. On other objects the name is an ordinary member. */
  appliesTo?: (object: GameObject) => boolean;
}

/** For the flavours whose tables have no native item. An entry outlasts its object. */
const SLOTS = new WeakMap<LuaTable, GameObject>();

export function tieToTable(object: GameObject, table: LuaTable): LuaTable {
  SLOTS.set(table, object);
  return table;
}

/** The slot that a table was tied to, whoever has it now. */
export function slotOf(value: LuaValue): GameObject | undefined {
  return value instanceof LuaTable ? SLOTS.get(value) : undefined;
}

export function findGameObject(value: LuaValue): GameObject | undefined {
  if (!(value instanceof LuaTable)) return undefined;
  const native = value.get(NATIVE_INDEX);
  if (native instanceof GameObject) return native.table !== undefined ? native : undefined;
  const slot = SLOTS.get(value);
  return slot?.table === value ? slot : undefined;
}

export function toGameObject(value: LuaValue): GameObject {
  const object = findGameObject(value);
  if (object === undefined) throw new HostError("invalid lstg object");
  return object;
}
