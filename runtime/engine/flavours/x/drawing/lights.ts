import { LIGHT_FUNCTIONS } from "../../../../catalog/flavours/x/drawing";
import { type LuaTable, Userdata } from "../../../../lua/values/values";
import type { CustomMode, Vector } from "../../../drawing/drawList";
import { numbersOf, vectorOf } from "../cocos/tables";
import type { XState } from "../state";
import { MAX_LIGHTS } from "./programs";
import { originOf, turned } from "./transform";

/** As in the names of their uniforms. */
type Kind = "Ambient" | "Dir" | "Point" | "Spot";

export class Light extends Userdata {
  flag = 1;
  isEnabled = true;
  intensity = 1;
  direction: Vector = [0, 0, -1];
  range = 0;
  inner = 0;
  outer = 0;

  constructor(
    metatable: LuaTable,
    readonly kind: Kind,
    public color: number[],
  ) {
    super(metatable);
  }
}

export function bindLights(x: XState): void {
  const create = (kind: Kind, color: LuaTable, position: number, fields: Partial<Light> = {}): Light =>
    Object.assign(new Light(x.metatableOf("cc.BaseLight"), kind, numbersOf(color, "rgb", position)), fields);

  x.binder.bind(LIGHT_FUNCTIONS, {
    "cc.AmbientLight:create": (_, color) => create("Ambient", color, 2),
    "cc.DirectionLight:create": (_, direction, color) =>
      create("Dir", color, 3, { direction: vectorOf(direction, 2) }),
    "cc.PointLight:create": (_, _position, color, range) => create("Point", color, 3, { range }),
    "cc.SpotLight:create": (_, direction, _position, color, inner, outer, range) =>
      create("Spot", color, 4, { direction: vectorOf(direction, 2), inner, outer, range }),
    "cc.BaseLight:setLightFlag": (self, flag) => (self.flag = flag),
    "cc.BaseLight:getLightFlag": (self) => self.flag,
    "cc.BaseLight:setEnabled": (self, isEnabled) => (self.isEnabled = isEnabled),
    "cc.BaseLight:isEnabled": (self) => self.isEnabled,
    "cc.BaseLight:setIntensity": (self, intensity) => (self.intensity = intensity),
    "cc.BaseLight:getIntensity": (self) => self.intensity,
    "cc.BaseLight:setColor": (self, color) => (self.color = numbersOf(color, "rgb", 2)),
    "cc.BaseLight:setDirection": (self, direction) => (self.direction = vectorOf(direction, 2)),
    "cc.BaseLight:setRange": (self, range) => (self.range = range),
    "cc.BaseLight:getRange": (self) => self.range,
  });
}

/** The uniforms of the lights that reach an object with this mask. Beyond the limit, the earlier ones win. */
export function lightUniforms(x: XState, mask: number): CustomMode["uniforms"] {
  const ambient = [0, 0, 0];
  const uniforms: Record<string, number[]> = { u_AmbientLightSourceColor: ambient };
  const counts = { Dir: 0, Point: 0, Spot: 0 };
  for (const [object, light] of x.lights) {
    if (!object.table || !light.isEnabled || (light.flag & mask) === 0) continue;
    const { kind, range } = light;
    const color = light.color.map((channel) => (channel / 255) * light.intensity);
    if (kind === "Ambient") color.forEach((channel, i) => (ambient[i] += channel));
    if (kind === "Ambient" || (kind !== "Dir" && range <= 0) || counts[kind]++ >= MAX_LIGHTS) continue;

    const add = (name: string, ...values: number[]): number =>
      (uniforms[`u_${kind}LightSource${name}`] ??= []).push(...values);
    const length = Math.hypot(...light.direction) || 1;
    add("Color", ...color);
    if (kind !== "Point")
      add("Direction", ...turned(object, x.of(object), light.direction).map((part) => part / length));
    if (kind === "Dir") continue;
    add("Position", ...originOf(object, x.of(object)));
    add("RangeInverse", 1 / range);
    if (kind === "Point") continue;
    add("InnerAngleCos", Math.cos(light.inner));
    add("OuterAngleCos", Math.cos(light.outer));
  }
  return uniforms;
}
