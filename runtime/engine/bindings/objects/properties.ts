import { isIn, type Traits } from "../../../catalog/flavours";
import type { OBJECT_PROPERTIES } from "../../../catalog/lstg/properties";
import { propertiesIn } from "../../../catalog/properties";
import type { Flavour } from "../../../catalog/types";
import { HostError } from "../../../lua/errors";
import { atan2 } from "../../../lua/math";
import type { LuaValue } from "../../../lua/values/values";
import { DEGREES_PER_RADIAN, RADIANS_PER_DEGREE } from "../../angles";
import { Color, packArgb, toChannel } from "../../drawing/color";
import { blendNamed, nameOfBlend, Paint } from "../../drawing/paint";
import { adoptClass, isClass, skippableIn } from "../../objects/classes";
import { CLASS_INDEX, EMITTER_INDEX, type GameObject, type ObjectProperty } from "../../objects/gameObject";
import { isZero, type Motion, ROUNDED_POLAR_WRITES, type Rounding, unrounded } from "../../objects/motion";
import type { ObjectPool } from "../../objects/objectPool";
import { paintOf } from "../../objects/passes/renderPass";
import * as at from "../../objects/slots";
import type { World } from "../../world";
import { type BindingContext, checkFor } from "../common/bindingContext";
import { fromSlot, numberAt } from "./slotAccessors";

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

export function createAccessors({ binder, profile: { traits }, world }: BindingContext): Accessors {
  const { painter, pool } = world;
  const colorMetatable = binder.methodsOf("lstg.Color");
  const { slots, motion } = pool;
  const { round } = motion;
  const plainAt = (offset: number): Accessors["x"] => numberAt(slots, round, offset);
  const angleAt = (offset: number): Accessors["rot"] =>
    numberAt(slots, round, offset, DEGREES_PER_RADIAN, RADIANS_PER_DEGREE);
  const limitAt = (name: "maxv" | "maxvx" | "maxvy", isAbsolute: boolean): Accessors["maxv"] => [
    (o) => round(o[name]),
    (o, v) => {
      o.isLimited = true;
      o[name] = round(isAbsolute ? Math.abs(v) : v);
    },
  ];
  const { checkBlend } = world.painter;
  const toByte = traits.clampsChannels ? toChannel : wrapChannel;
  const [red, blue] = [channelAt(16, toByte), channelAt(0, toByte)];
  return {
    x: plainAt(at.X),
    y: plainAt(at.Y),
    dx: [plainAt(at.DX)[0]],
    dy: [plainAt(at.DY)[0]],
    vx: plainAt(at.VX),
    vy: plainAt(at.VY),
    ax: plainAt(at.AX),
    ay: plainAt(at.AY),
    ag: plainAt(at.AG),
    maxv: limitAt("maxv", traits.hasAbsoluteMaxv),
    maxvx: limitAt("maxvx", !traits.hasSignedLimits),
    maxvy: limitAt("maxvy", !traits.hasSignedLimits),
    ...polarAccessors(motion, traits),
    rot: angleAt(at.ROT),
    omiga: angleAt(at.OMEGA),
    omega: angleAt(at.OMEGA),
    navi: [(o) => o.navi, (o, v) => (o.navi = v)],
    timer: numberAt(slots, unrounded, at.TIMER),
    ani: [plainAt(at.ANI)[0]],
    nopause: [(o) => o.nopause, (o, v) => (o.nopause = v)],
    status: [(o) => o.status, setStatus],
    class: [(o) => o.table?.get(CLASS_INDEX), (o, v) => setClass(pool, o, v)],
    bound: [(o) => o.bound, (o, v) => (o.bound = v)],
    group: [
      (o) => o.group,
      traits.keepsGroupsByAge
        ? (o, v) => v in pool.groups && pool.setGroupByAge(o, v)
        : (o, v) => setGroup(pool, o, v),
    ],
    colli: [(o) => o.colli, (o, v) => (o.colli = v)],
    a: [
      (o) => round(o.a / painter.imageScale),
      (o, v) => setHitbox(motion, o, v * painter.imageScale, o.b, o.rect),
    ],
    b: [
      (o) => round(o.b / painter.imageScale),
      (o, v) => setHitbox(motion, o, o.a, v * painter.imageScale, o.rect),
    ],
    rect: [(o) => o.rect, (o, v) => setHitbox(motion, o, o.a, o.b, v)],
    img: [fromSlot((slot) => slots.images[slot]?.name), (o, v) => setImage(world, o, v)],
    layer: [
      (o) => o.layer,
      traits.locksLayers ? (o, v) => setLayer(pool, o, v) : (o, v) => pool.setLayer(o, v),
    ],
    hide: [(o) => o.hide, (o, v) => (o.hide = v)],
    hscale: plainAt(at.HSCALE),
    vscale: plainAt(at.VSCALE),
    _blend: [
      (o) => nameOfBlend((o.paint ?? UNPAINTED).blend),
      (o, v) => {
        checkBlend?.(v);
        paintOf(o).blend = blendNamed(v);
      },
    ],
    _color: [
      (o) => new Color(colorMetatable, (o.paint ?? UNPAINTED).argb),
      (o, v) => (paintOf(o).argb = v.argb),
    ],
    _a: channelAt(24, toByte),
    _r: traits.swapsRedAndBlueReads ? [blue[0], red[1]] : red,
    _g: channelAt(8, toByte),
    _b: traits.swapsRedAndBlueReads ? [red[0], blue[1]] : blue,
    rc: [(o) => o.table?.get(EMITTER_INDEX)],
    pause: [(o) => o.pause, (o, v) => (o.pause = v | 0)],
    rmove: [(o) => o.rmove, (o, v) => (o.rmove = v)],
    world: [(o) => o.world, (o, v) => (o.world = v | 0)],
  };
}

function polarAccessors(motion: Motion, traits: Traits): Pick<Accessors, "_speed" | "_angle"> {
  const { round, lengthOf } = motion;
  const { setSpeed, setDirection } = traits.roundsPolarWrites ? ROUNDED_POLAR_WRITES : motion;
  const hasNoAngle: (object: GameObject) => boolean = traits.losesAngleOnAxes
    ? ({ vx, vy }) => isZero(vx) || isZero(vy)
    : ({ vx, vy }) => isZero(vx) && isZero(vy);
  return {
    _speed: [(o) => lengthOf(o.vx, o.vy), setSpeed],
    _angle: [
      (o) => (hasNoAngle(o) ? o.rot : round(atan2(o.vy, o.vx))) * DEGREES_PER_RADIAN,
      (o, v) => setDirection(o, v * RADIANS_PER_DEGREE),
    ],
  };
}

function channelAt(shift: number, toByte: Rounding): [Getter, Setter<number>] {
  return [
    (o) => ((o.paint ?? UNPAINTED).argb >>> shift) & 255,
    (o, v) => (paintOf(o).argb = (paintOf(o).argb & ~(255 << shift)) | (toByte(v) << shift)),
  ];
}

const wrapChannel: Rounding = (value) => value & 255;

/** How `SetImgState` and `SetParState` make a colour of four channels. */
export function colorPackerFor({ clampsChannels }: Traits): typeof packArgb {
  return clampsChannels ? packArgb : (a, r, g, b) => packArgb(a & 255, r & 255, g & 255, b & 255);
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
  adoptClass(object, value, pool.classes, skippableIn(pool.traits));
  object.table?.set(CLASS_INDEX, value);
}

function setGroup(pool: ObjectPool, object: GameObject, group: number): void {
  const { groups, lockedSlots } = pool;
  const isLocked = object.slot === lockedSlots[0] || object.slot === lockedSlots[1];
  if (isLocked && (group !== object.group || pool.traits.locksUnchangedValues))
    throw forbiddenWrite("group", "CollisionCheck");
  if (group < 0 || group >= groups.length)
    throw new HostError(
      `invalid argument for property 'group', required 0 <= group <= ${groups.length - 1}.`,
    );
  pool.setGroup(object, group);
}

function setLayer(pool: ObjectPool, object: GameObject, layer: number): void {
  if (pool.isRendering && (layer !== object.layer || pool.traits.locksUnchangedValues))
    throw forbiddenWrite("layer", "ObjRender");
  pool.setLayer(object, layer);
}

function forbiddenWrite(property: string, pass: string): HostError {
  return new HostError(
    `illegal operation, lstg object '${property}' property should not be modified in 'lstg.${pass}'`,
  );
}

function setHitbox(
  { round, lengthOf }: Motion,
  object: GameObject,
  a: number,
  b: number,
  rect: boolean,
): void {
  object.a = round(a);
  object.b = round(b);
  object.rect = rect;
  object.radius = rect ? lengthOf(object.a, object.b) : Math.max(object.a, object.b);
}

export function setImage(
  { emitters, painter, pool, resources }: World,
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
  setHitbox(pool.motion, object, a * painter.imageScale, b * painter.imageScale, rect);
  if (!system) return;
  object.emitter = emitters.createAt(system, object);
  if (object.isRenderClass) object.table?.set(EMITTER_INDEX, object.emitter);
}
