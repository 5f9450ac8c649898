import { CAPITALISED_SHAPES, HITBOX_SHAPES } from "../../../catalog/properties";
import { HostError } from "../../../lua/errors";
import type { LuaValue } from "../../../lua/values/values";
import { radiusOf } from "../../collision/namedShapes";
import type { ShapeName } from "../../collision/shape";
import type { GameObject } from "../../objects/gameObject";

export function setHitbox(object: GameObject, a: number, b: number, shape = object.shape ?? "circle"): void {
  if (a < 0 || b < 0) throw new HostError(`invalid negative value for property '${a < 0 ? "a" : "b"}'`);
  object.a = Math.fround(a);
  object.b = Math.fround(b);
  object.shape = shape;
  object.rect = shape === "obb";
  object.radius = Math.fround(radiusOf(shape, object.a, object.b));
}

/** From a boolean, a number or a name. */
export function toShape(value: LuaValue): ShapeName {
  const id = typeof value === "boolean" ? Number(value) : value;
  const shape = HITBOX_SHAPES.find((name, i) => id === i || id === name || id === CAPITALISED_SHAPES[i]);
  if (shape) return shape;
  throw new HostError(
    `invalid collider type: use a boolean, or ${HITBOX_SHAPES.join(", ")} or its number from 0`,
  );
}

/** What `rect` reads as. */
export function shapeIdOf({ shape = "circle" }: GameObject): number | false {
  return HITBOX_SHAPES.indexOf(shape) || false;
}
