import { mat4 } from "gl-matrix";
import type { PixelRectangle, ViewCommand } from "../../runtime/engine/drawing/drawList";
import type { ImageSize } from "../../runtime/files/projectFiles";

/** What is drawn on. The canvas starts at its bottom row, and a texture at its top, like a picture. */
export interface Surface extends ImageSize {
  isTopFirst: boolean;
}

// Games use viewports with fractional edges, which WebGL would truncate. So its viewport stays the whole
// target, and the game's is folded into the projection and the scissor.

/** Writes the matrix from the world to the clip space of the whole target, where z runs -1..1. */
export function toTargetSpace(out: Float32Array, view: ViewCommand, target: Surface): void {
  const { left, top, right, bottom } = view.viewport;
  mat4.fromScaling(out, [1, target.isTopFirst ? -1 : 1, 1]);
  mat4.translate(out, out, [(left + right) / target.width - 1, 1 - (top + bottom) / target.height, -1]);
  mat4.scale(out, out, [(right - left) / target.width, (bottom - top) / target.height, 2]);
  mat4.multiply(out, out, view.projection);
}

/** The pixels inside the target and the scissor whose centres the viewport covers. */
export function clipRectangle({ viewport, scissor }: ViewCommand, target: ImageSize): PixelRectangle {
  const edge = (position: number): number => Math.ceil(position - 0.5);
  return {
    left: Math.max(0, edge(viewport.left), Math.trunc(scissor.left)),
    top: Math.max(0, edge(viewport.top), Math.trunc(scissor.top)),
    right: Math.min(target.width, edge(viewport.right), Math.trunc(scissor.right)),
    bottom: Math.min(target.height, edge(viewport.bottom), Math.trunc(scissor.bottom)),
  };
}
