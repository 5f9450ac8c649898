import { Hasher } from "../../hasher";
import type { FlavourParts } from "../../stateHash";
import type { XState } from "./state";

/** What LuaSTG-x adds to the state. Recordings store these by name: never change what one covers. */
export function hashExtensions(x: XState): FlavourParts {
  const [depth, lights, looks] = [new Hasher(), new Hasher(), new Hasher()];
  for (let object = x.engine.pool.all.first; object; object = object.next) {
    const { z, dz, vz, az, zscale, axis, lightMask, mode, argb, resource, label } = x.of(object);
    for (const value of [z, dz, vz, az, zscale, ...axis]) depth.number(value);
    looks
      .text(object.shape ?? "")
      .text(resource?.name ?? "")
      .text(label?.text ?? "");
    looks.text(mode?.name ?? "").number(argb ?? -1);
    lights.word(lightMask);
    const light = x.lights.get(object);
    if (!light) continue;
    const { kind, flag, isEnabled, intensity, range, inner, outer, direction, color } = light;
    lights.text(kind).word(flag).word(Number(isEnabled));
    for (const value of [intensity, range, inner, outer, ...direction, ...color]) lights.number(value);
  }
  return { depth: depth.high >>> 0, lights: lights.high >>> 0, extendedProperties: looks.high >>> 0 };
}
