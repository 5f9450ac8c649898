import { isIn, propertiesIn } from "../../api/flavours";
import type { OBJECT_PROPERTIES } from "../../api/lstg/properties";
import type { Flavour } from "../../api/types";
import { HostError } from "../../lua/errors";
import type { LuaValue } from "../../lua/values";
import { DEGREES_PER_RADIAN, RADIANS_PER_DEGREE } from "../angles";
import { type BindingContext, checkFor } from "../bindingContext";
import { boundingRadius } from "../collision/intersection";
import { Color, toChannel } from "../color/color";
import { blendNamed, nameOfBlend, Paint } from "../drawing/paint";
import type { Subsystems } from "../subsystems";
import { adoptClass, isClass } from "./classes";
import { CLASS_INDEX, EMITTER_INDEX, type GameObject, type ObjectProperty } from "./gameObject";
import { directionOf, setDirection, setSpeed, speedOf } from "./motion";
import type { ObjectPool } from "./objectPool";
import { paintOf } from "./renderPass";
import { fromSlot, numberAt } from "./slotAccessors";
import * as at from "./slots";

type Name = keyof typeof OBJECT_PROPERTIES;
type Getter = (object: GameObject) => LuaValue;
type Setter<Value> = (object: GameObject, value: Value) => void;

/** These take any value, and judge it themselves. */
const UNCHECKED = ["class", "img"] as const;

/** Reading a property must not give an object a paint, which would show in the state hash. */
const UNPAINTED = new Paint();

interface Values {
  number: number;
  integer: number;
  boolean: boolean;
  string: string;
  "lstg.Color": Color;
}

/** A getter for each property of the catalog, and a setter of its type unless it is read-only. */
type Accessors = {
  [N in Name]: (typeof OBJECT_PROPERTIES)[N] extends { readOnly: true }
    ? [Getter]
    : [
        Getter,
        Setter<
          N extends (typeof UNCHECKED)[number]
            ? LuaValue
            : Values[(typeof OBJECT_PROPERTIES)[N]["type"] & keyof Values]
        >,
      ];
};

/** A getter and a setter by name, for a flavour to pick its properties from. */
export type AccessorTable = Record<string, [Getter, Setter<never>?]>;

/**
 * The properties that the catalog gives a flavour.
 * @param flags for each class flag, whether an object's class has it
 */
export function toProperties(
  flavour: Flavour,
  accessors: AccessorTable,
  flags: Record<string, ObjectProperty["appliesTo"]> = { ".render": (object) => object.isRenderClass },
): ObjectProperty[] {
  const entries = propertiesIn(flavour);
  return Object.entries(accessors).flatMap(([name, [get, call]]) => {
    const entry = entries.get(name);
    if (!entry || !isIn(flavour, entry)) return [];
    const parameter = checkFor(UNCHECKED.some((unchecked) => unchecked === name) ? "any" : entry.type);
    return { name, get, set: call && { parameter, call }, appliesTo: flags[entry.classFlag ?? ""] };
  });
}

export function createAccessors({ binder, engine }: BindingContext): Accessors {
  const { painter, pool } = engine;
  const colorMetatable = binder.methodsOf("lstg.Color");
  const { slots } = pool;
  const angleAt = (offset: number): Accessors["rot"] =>
    numberAt(slots, offset, DEGREES_PER_RADIAN, RADIANS_PER_DEGREE);
  return {
    x: numberAt(slots, at.X),
    y: numberAt(slots, at.Y),
    dx: [numberAt(slots, at.DX)[0]],
    dy: [numberAt(slots, at.DY)[0]],
    vx: numberAt(slots, at.VX),
    vy: numberAt(slots, at.VY),
    ax: numberAt(slots, at.AX),
    ay: numberAt(slots, at.AY),
    ag: numberAt(slots, at.AG),
    maxv: [(o) => o.maxv, (o, v) => (o.maxv = limit(o, v))],
    maxvx: [(o) => o.maxvx, (o, v) => (o.maxvx = limit(o, v))],
    maxvy: [(o) => o.maxvy, (o, v) => (o.maxvy = limit(o, v))],
    _speed: [speedOf, setSpeed],
    _angle: [(o) => directionOf(o) * DEGREES_PER_RADIAN, (o, v) => setDirection(o, v * RADIANS_PER_DEGREE)],
    rot: angleAt(at.ROT),
    omiga: angleAt(at.OMEGA),
    omega: angleAt(at.OMEGA),
    navi: [(o) => o.navi, (o, v) => (o.navi = v)],
    timer: numberAt(slots, at.TIMER),
    ani: [numberAt(slots, at.ANI)[0]],
    nopause: [(o) => o.nopause, (o, v) => (o.nopause = v)],
    status: [(o) => o.status, setStatus],
    class: [(o) => o.table?.get(CLASS_INDEX), (o, v) => setClass(pool, o, v)],
    bound: [(o) => o.bound, (o, v) => (o.bound = v)],
    group: [(o) => o.group, (o, v) => setGroup(pool, o, v)],
    colli: [(o) => o.colli, (o, v) => (o.colli = v)],
    a: [(o) => o.a / painter.imageScale, (o, v) => setHitbox(o, v * painter.imageScale, o.b, o.rect)],
    b: [(o) => o.b / painter.imageScale, (o, v) => setHitbox(o, o.a, v * painter.imageScale, o.rect)],
    rect: [(o) => o.rect, (o, v) => setHitbox(o, o.a, o.b, v)],
    img: [fromSlot((slot) => slots.images[slot]?.name), (o, v) => setImage(engine, o, v)],
    layer: [(o) => o.layer, (o, v) => setLayer(pool, o, v)],
    hide: [(o) => o.hide, (o, v) => (o.hide = v)],
    hscale: numberAt(slots, at.HSCALE),
    vscale: numberAt(slots, at.VSCALE),
    _blend: [(o) => nameOfBlend((o.paint ?? UNPAINTED).blend), (o, v) => (paintOf(o).blend = blendNamed(v))],
    _color: [
      (o) => new Color(colorMetatable, (o.paint ?? UNPAINTED).argb),
      (o, v) => (paintOf(o).argb = v.argb),
    ],
    _a: channelAt(24),
    _r: channelAt(16),
    _g: channelAt(8),
    _b: channelAt(0),
    rc: [(o) => o.table?.get(EMITTER_INDEX)],
  };
}

function limit(object: GameObject, value: number): number {
  object.isLimited = true;
  return Math.abs(value);
}

export function channelAt(shift: number, toByte = toChannel): [Getter, Setter<number>] {
  return [
    (o) => ((o.paint ?? UNPAINTED).argb >>> shift) & 255,
    (o, v) => (paintOf(o).argb = (paintOf(o).argb & ~(255 << shift)) | (toByte(v) << shift)),
  ];
}

function setStatus(object: GameObject, status: string): void {
  if (status !== "normal" && status !== "del" && status !== "kill") {
    throw new HostError("invalid argument for property 'status', must be 'normal', 'del' or 'kill'");
  }
  object.status = status;
}

function setClass(pool: ObjectPool, object: GameObject, value: LuaValue): void {
  if (!isClass(value))
    throw new HostError("invalid argument for property 'class', required luastg object class.");
  adoptClass(object, value, pool.classes);
  object.table?.set(CLASS_INDEX, value);
}

function setGroup(pool: ObjectPool, object: GameObject, group: number): void {
  if (object === pool.collider || object === pool.collidee) throw forbiddenWrite("group", "CollisionCheck");
  if (group < 0 || group >= at.GROUP_COUNT) {
    throw new HostError(
      `invalid argument for property 'group', required 0 <= group <= ${at.GROUP_COUNT - 1}.`,
    );
  }
  pool.setGroup(object, group);
}

function setLayer(pool: ObjectPool, object: GameObject, layer: number): void {
  if (pool.isRendering) throw forbiddenWrite("layer", "ObjRender");
  pool.setLayer(object, layer);
}

function forbiddenWrite(property: string, pass: string): HostError {
  return new HostError(
    `illegal operation, lstg object '${property}' property should not be modified in 'lstg.${pass}'`,
  );
}

function setHitbox(object: GameObject, a: number, b: number, rect: boolean): void {
  object.a = a;
  object.b = b;
  object.rect = rect;
  object.radius = boundingRadius(object);
}

export function setImage(
  { emitters, painter, resources }: Subsystems,
  object: GameObject,
  name: LuaValue,
): void {
  if (name === object.image?.name) return;
  object.image = undefined;
  object.dropEmitter();
  if (typeof name !== "string") return;
  const picture = resources.findImage(name);
  const system = picture ? undefined : resources.particles.find(name);
  const image = picture ?? system?.sprite;
  if (!image) throw new HostError(`can't find resource '${name}' in image/animation/particle pool.`);
  const { a, b, rect } = image.hitbox;
  object.image = image;
  setHitbox(object, a * painter.imageScale, b * painter.imageScale, rect);
  if (!system) return;
  object.emitter = emitters.createAt(system, object);
  if (object.isRenderClass) object.table?.set(EMITTER_INDEX, object.emitter);
}
