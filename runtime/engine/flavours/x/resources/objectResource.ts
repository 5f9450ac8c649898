import { fromText } from "../../../../files/bytes";
import { HostError, ScriptError } from "../../../../lua/errors";
import { type LuaValue, typeName } from "../../../../lua/values/values";
import { Animation, NO_HITBOX, Sprite } from "../../../drawing/images";
import type { GameObject } from "../../../objects/gameObject";
import { Label } from "../drawing/label";
import { Mesh } from "../drawing/mesh";
import { setHitbox } from "../hitbox";
import { Resource } from "../resourceObjects";
import type { XState } from "../state";

/** Writes `img` or `res`. A value that will not do leaves the old resource in place. */
export function setResource(x: XState, object: GameObject, value: LuaValue): void {
  const resource = value === undefined ? undefined : toRenderable(x, value);
  const extension = x.of(object);
  if (resource === extension.resource) return;
  extension.resource = resource;
  object.image = object.emitter = extension.label = extension.mesh = undefined;
  if (!resource) return;

  const { subject, paint } = resource;
  switch (subject.kind) {
    case "sprite":
    case "animation":
      show(x, object, subject.value, resource);
      if (subject.value instanceof Animation) object.ani = 0;
      break;
    case "particles":
      show(x, object, subject.value.sprite, resource);
      object.emitter = x.world.emitters.createAt(subject.value, object);
      break;
    case "font":
      extension.label = new Label(
        x.metatableOf("cc.Label"),
        x.world.resources.keepWhileReferenced(subject.value),
      );
      break;
    case "texture": {
      const { width, height } = subject.value;
      // As a sprite, the texture stays loaded and the inspector can show it.
      object.image = new Sprite(resource.name, subject.value, { x: 0, y: 0, width, height }, NO_HITBOX);
      extension.mesh = (resource.mesh ?? Mesh.rectangle(undefined, 1, 1, [width, height])).copy(
        x.vertexMetatable,
      );
      break;
    }
  }
  if (!extension.mode || subject.kind === "particles" || subject.kind === "texture") return;
  extension.mode = x.modes.wornBy(paint);
  if (extension.argb !== undefined) extension.argb = (paint?.argb ?? -1) >>> 0;
}

function show(
  { colliderScale }: XState,
  object: GameObject,
  image: Sprite | Animation,
  { shape }: Resource,
): void {
  const { a, b, rect } = image.hitbox;
  object.image = image;
  setHitbox(object, a * colliderScale, b * colliderScale, shape ?? (rect ? "obb" : "circle"));
}

function lookUp({ script, resources, standardFinder }: XState, name: string): LuaValue {
  const finder = script.globals.get("FindResForObject") ?? standardFinder;
  if (finder === standardFinder) return resources.forObject(name);
  // LuaSTG-x makes this call from outside any script too, and lets no error through.
  try {
    return script.call(finder, name)[0];
  } catch (error) {
    if (!(error instanceof ScriptError)) throw error;
    throw new HostError(`can't set resource '${name}': ${fromText(error.message)}`);
  }
}

function toRenderable(x: XState, value: LuaValue): Resource {
  const resource = typeof value === "string" ? lookUp(x, value) : value;
  if (resource instanceof Resource && resource.isRenderable)
    return x.resources.wrap(resource.subject.kind, resource.subject.value);
  const name = typeof value === "string" ? `'${value}'` : `from a ${typeName(value)}`;
  throw new HostError(
    `can't set resource ${name}: it must be a sprite, animation, particle system, font or texture`,
  );
}
