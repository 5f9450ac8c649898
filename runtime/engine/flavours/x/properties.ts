import { HostError } from "../../../lua/errors";
import { atan2, cos, sin } from "../../../lua/math";
import type { LuaTable, LuaValue } from "../../../lua/values/values";
import { DEGREES_PER_RADIAN, RADIANS_PER_DEGREE } from "../../angles";
import type { BindingContext } from "../../bindings/common/bindingContext";
import { toRecord } from "../../bindings/common/records";
import { type AccessorTable, toProperties } from "../../bindings/objects/properties";
import { toArgb } from "../../bindings/values/colorBinding";
import { Color } from "../../drawing/color";
import { CLASS_INDEX, type GameObject, type ObjectProperty } from "../../objects/gameObject";
import { olderAccessors } from "../older";
import { numbersOf, vectorOf } from "./cocos/tables";
import { Light } from "./drawing/lights";
import { setHitbox, shapeIdOf, toShape } from "./hitbox";
import { setResource } from "./resources/objectResource";
import type { XState } from "./state";

const { fround: f } = Math;
const WHITE = 0xffffffff;

export function createProperties(context: BindingContext, x: XState): ObjectProperty[] {
  const accessors = {
    ...olderAccessors(context),
    ...plainAccessors(x),
    ...extendedAccessors(context, x),
    ...depthAccessors(x),
  };
  return toProperties("x", accessors, {
    ".x": (object) => x.of(object).registration.isExtended,
    ".3d": (object) => x.of(object).registration.is3d,
  });
}

function plainAccessors(x: XState): AccessorTable {
  const show = (o: GameObject, v: LuaValue): void => setResource(x, o, v);
  return {
    x: [(o) => o.x, (o, v: number) => (o.x = f(v))],
    y: [(o) => o.y, (o, v: number) => (o.y = f(v))],
    vx: [(o) => o.vx, (o, v: number) => (o.vx = f(v))],
    vy: [(o) => o.vy, (o, v: number) => (o.vy = f(v))],
    ax: [(o) => o.ax, (o, v: number) => (o.ax = f(v))],
    ay: [(o) => o.ay, (o, v: number) => (o.ay = f(v))],
    rot: [(o) => o.rot * DEGREES_PER_RADIAN, (o, v: number) => (o.rot = f(v * RADIANS_PER_DEGREE))],
    omiga: [(o) => o.omega * DEGREES_PER_RADIAN, (o, v: number) => (o.omega = f(v * RADIANS_PER_DEGREE))],
    hscale: [(o) => o.hscale, (o, v: number) => (o.hscale = f(v))],
    vscale: [(o) => o.vscale, (o, v: number) => (o.vscale = f(v))],
    ani: [(o) => o.ani, (o, v: number) => (o.ani = v)],
    a: [(o) => o.a / x.colliderScale, (o, v: number) => setHitbox(o, v * x.colliderScale, o.b)],
    b: [(o) => o.b / x.colliderScale, (o, v: number) => setHitbox(o, o.a, v * x.colliderScale)],
    rect: [shapeIdOf, (o, v: LuaValue) => setHitbox(o, o.a, o.b, toShape(v))],
    class: [(o) => o.table?.get(CLASS_INDEX), (o, v: LuaTable) => setClass(x, o, v)],
    img: [(o) => x.of(o).resource?.givenName ?? x.of(o).resource?.name, show],
    res: [(o) => x.of(o).resource, show],
  };
}

function extendedAccessors({ binder }: BindingContext, x: XState): AccessorTable {
  const colorMetatable = binder.methodsOf("lstg.Color");
  const setArgb = (object: GameObject, argb: number): void => {
    const extension = x.of(object);
    extension.argb = argb >>> 0;
    extension.mode ??= x.modes.wornBy(extension.resource?.paint);
  };
  const channelAt = (shift: number): AccessorTable[string] => [
    (o) => ((x.of(o).argb ?? WHITE) >>> shift) & 255,
    (o, v: number) => setArgb(o, ((x.of(o).argb ?? WHITE) & ~(255 << shift)) | ((v & 255) << shift)),
  ];
  const [A, R, G, B] = [24, 16, 8, 0].map(channelAt);
  const rm: AccessorTable[string] = [
    (o) => x.of(o).mode,
    (o, v: LuaValue) => (x.of(o).mode = x.modes.toMode(v)),
  ];
  const color: AccessorTable[string] = [
    (o) => {
      const { argb } = x.of(o);
      return argb === undefined ? undefined : new Color(colorMetatable, argb);
    },
    (o, v: LuaValue) => setArgb(o, toArgb(v, 3)),
  ];
  return {
    ...{ rm, color, A, R, G, B },
    ...{ _blend: rm, _color: color, _a: A, _r: R, _g: G, _b: B },
    rc: [(o) => o.emitter ?? x.of(o).label ?? x.of(o).mesh?.vertices, () => undefined],
    light: [
      (o) => x.lights.get(o) ?? (x.of(o).lightMask || undefined),
      (o, v: LuaValue) => setLight(x, o, v),
    ],
  };
}

function depthAccessors(x: XState): AccessorTable {
  const field = (name: "z" | "vz" | "az" | "zscale"): AccessorTable[string] => [
    (o) => x.of(o)[name],
    (o, v: number) => (x.of(o)[name] = f(v)),
  ];
  return {
    z: field("z"),
    vz: field("vz"),
    az: field("az"),
    zscale: field("zscale"),
    dz: [(o) => x.of(o).dz],
    quat: [
      (o) => {
        const [i, j, k] = x.of(o).axis.map((part) => f(part * sin(o.rot / 2)));
        return toRecord(x.script, { x: i, y: j, z: k, w: f(cos(o.rot / 2)) });
      },
      (o, v: LuaTable) => setQuaternion(x, o, v),
    ],
  };
}

function setClass(x: XState, object: GameObject, objectClass: LuaTable): void {
  const registration = (x.of(object).registration = x.classes.find(objectClass));
  object.callbacks = ~registration.skipped;
  object.classId = x.world.pool.classes.idOf(objectClass);
  object.table?.set(CLASS_INDEX, objectClass);
}

function setLight(x: XState, object: GameObject, value: LuaValue): void {
  if (typeof value === "number") x.of(object).lightMask = value >>> 0;
  else if (value instanceof Light) x.lights.set(object, value);
  else if (value === undefined) x.lights.delete(object);
  else throw new HostError("invalid argument for property 'light', must be a number, a light or nil");
}

/** Without `w`, the table is only the axis. */
function setQuaternion(x: XState, object: GameObject, value: LuaTable): void {
  const [i, j, k] = vectorOf(value, 3);
  const length = Math.sqrt(i * i + j * j + k * k);
  if (value.get("w") !== undefined) object.rot = f(2 * atan2(length, numbersOf(value, "w", 3)[0]));
  if (length > 0) x.of(object).axis = [i / length, j / length, k / length];
}
