import { type BlendMode, FLAT_DEPTH } from "../../../drawing/drawList";
import type { Sprite } from "../../../drawing/images";
import { Paint } from "../../../drawing/paint";
import type { Painter } from "../../../drawing/painter";
import type { GameObject } from "../../../objects/gameObject";
import type { Extension, XState } from "../state";
import { lightUniforms } from "./lights";
import { Transform } from "./transform";

const scratch = new Paint();

/** The built-in drawing of an object. */
export function drawExtended(x: XState, object: GameObject): void {
  const { painter } = x.world;
  const extension = x.of(object);
  const { label, mesh, resource, argb } = extension;
  const { image, emitter } = object;
  const blend = blendOf(x, extension);
  if (label) {
    label.draw(
      painter,
      new Transform(object, extension),
      blend ?? resource?.paint?.blend ?? x.modes.standard.blend,
      argb,
    );
  } else if (emitter) {
    emitter.paint.blend = blend ?? emitter.paint.blend;
    emitter.draw(painter, object.hscale, object.vscale);
  } else if (image) {
    const sprite = image.spriteAt(object.ani);
    const paint = blend ? Object.assign(scratch, image.paint, { blend }) : image.paint;
    if (blend && argb !== undefined) paint.argb = argb;
    if (mesh) mesh.draw(painter, sprite.texture.id, paint.blend, new Transform(object, extension));
    else if (!extension.registration.is3d) painter.drawSprite(sprite, paint, object, FLAT_DEPTH);
    else drawInSpace(painter, sprite, paint, new Transform(object, extension, painter.imageScale));
  }
}

/** Absent if the resource's own will do. */
function blendOf(x: XState, { mode, lightMask, resource }: Extension): BlendMode | undefined {
  if (lightMask === 0) return mode?.blend;
  const lit = mode ?? x.modes.wornBy(resource?.paint);
  if (!lit.blend.custom) return mode?.blend;
  // Neighbours that are lit alike share one blend, and so one draw call.
  const normalMap = resource?.normalMap;
  const inputs = [x.world.clock.frame, lit.blend, lightMask, normalMap];
  if (x.lastLit?.inputs.every((input, i) => input === inputs[i])) return x.lastLit.blend;
  const textures = normalMap && { u_normalTex: normalMap.id };
  x.lastLit = { inputs, blend: lit.blendWith({ uniforms: lightUniforms(x, lightMask), textures }) };
  return x.lastLit.blend;
}

function drawInSpace(painter: Painter, sprite: Sprite, paint: Paint, transform: Transform): void {
  const { left, right, top, bottom, uLeft, uRight, vTop, vBottom } = sprite;
  painter.drawTexture(sprite.texture.id, paint, [
    ...[...transform.toWorld(left, top), uLeft, vTop],
    ...[...transform.toWorld(right, top), uRight, vTop],
    ...[...transform.toWorld(right, bottom), uRight, vBottom],
    ...[...transform.toWorld(left, bottom), uLeft, vBottom],
  ]);
}
