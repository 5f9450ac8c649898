import { mat2d, vec2, vec3 } from "gl-matrix";
import type { ObjectView } from "../../engine/drawing/camera";
import { FLAT_DEPTH } from "../../engine/drawing/drawList";

export type Point = [x: number, y: number];

/** Where the world lies in the picture, whose corners are (0, 0) at the top left and (1, 1). */
export interface WorldView {
  /** The six numbers of a canvas transform. */
  toPicture: number[];
  viewport: { left: number; top: number; right: number; bottom: number };
}

/** Exact for a flat camera, and for a perspective that faces the objects. */
export function worldViewOf({ target, viewport: given, projection }: ObjectView): WorldView {
  const { left, top, right, bottom } = given ?? {
    left: 0,
    top: 0,
    right: target.width,
    bottom: target.height,
  };
  const place = (x: number, y: number): Point => {
    const [clipX, clipY] = vec3.transformMat4([0, 0, 0], [x, y, FLAT_DEPTH], projection);
    return [
      (left + ((1 + clipX) / 2) * (right - left)) / target.width,
      (top + ((1 - clipY) / 2) * (bottom - top)) / target.height,
    ];
  };
  const [origin, across, up] = [place(0, 0), place(1, 0), place(0, 1)];
  return {
    toPicture: [
      across[0] - origin[0],
      across[1] - origin[1],
      up[0] - origin[0],
      up[1] - origin[1],
      ...origin,
    ],
    viewport: {
      left: left / target.width,
      top: top / target.height,
      right: right / target.width,
      bottom: bottom / target.height,
    },
  };
}

/** Absent if the view has no area. */
export function toWorld({ toPicture }: WorldView, point: Point): Point | undefined {
  const inverse = mat2d.invert([0, 0, 0, 0, 0, 0], toPicture);
  if (!inverse) return undefined;
  const [x, y] = vec2.transformMat2d([0, 0], point, inverse);
  return [x, y];
}
