import { FLAT_DEPTH, type Vector } from "../../../drawing/drawList";
import type { GameObject } from "../../../objects/gameObject";
import type { Extension } from "../state";

/** An object's own axes, scaled and turned, and where they meet. */
export class Transform {
  readonly right: Vector;
  readonly up: Vector;
  private readonly out: Vector;
  private readonly origin: Vector;

  constructor(object: GameObject, extension: Extension, scale = 1) {
    this.right = turned(object, extension, [object.hscale * scale, 0, 0]);
    this.up = turned(object, extension, [0, object.vscale * scale, 0]);
    this.out = turned(object, extension, [0, 0, extension.zscale * scale]);
    this.origin = originOf(object, extension);
  }

  toWorld(x: number, y: number, z = 0): Vector {
    const { right, up, out, origin } = this;
    const along = (i: number): number => origin[i] + right[i] * x + up[i] * y + out[i] * z;
    return [along(0), along(1), along(2)];
  }
}

export function originOf({ x, y }: GameObject, { z, registration }: Extension): Vector {
  return [x, y, registration.is3d ? z : FLAT_DEPTH];
}

/** By `rot` about the object's axis: Rodrigues' formula. */
export function turned({ rot }: GameObject, { axis: [i, j, k] }: Extension, [x, y, z]: Vector): Vector {
  const [cos, sin] = [Math.cos(rot), Math.sin(rot)];
  const along = (i * x + j * y + k * z) * (1 - cos);
  return [
    x * cos + (j * z - k * y) * sin + i * along,
    y * cos + (k * x - i * z) * sin + j * along,
    z * cos + (i * y - j * x) * sin + k * along,
  ];
}
