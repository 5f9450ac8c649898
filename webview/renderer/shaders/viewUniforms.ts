import { mat4 } from "gl-matrix";
import { UniformGroup } from "pixi.js";
import type { Fog, PixelRectangle, ViewCommand } from "../../../runtime/engine/drawing/drawList";
import type { ImageSize } from "../../../runtime/files/projectFiles";
import { toRgba } from "../gpu";

const CURVES = ["linear", "exp", "exp2"];

/** `fogged` takes and gives a colour that is not premultiplied. */
export const FOG_GLSL = `
uniform vec4 uFogColor;
uniform vec3 uFogCurve;
uniform vec3 uEye;

vec4 fogged(vec4 color, vec3 position) {
  if (uFogCurve.z < 0.0) return color;
  float range = distance(uEye, position);
  float depth = range * uFogCurve.x;
  float amount = uFogCurve.z == 0.0
    ? (range - uFogCurve.x) / (uFogCurve.y - uFogCurve.x)
    : 1.0 - exp(uFogCurve.z == 1.0 ? -depth : -depth * depth);
  return mix(color, vec4(uFogColor.rgb, uFogColor.a * color.a), clamp(amount, 0.0, 1.0));
}`;

/** The uniforms of `FOG_GLSL`, and the projection, for every shader that draws the world. */
export class ViewUniforms {
  /** Written in place. */
  readonly projection = new Float32Array(16);
  private readonly color = new Float32Array(4);
  private readonly curve = new Float32Array(3);
  private readonly eye = new Float32Array(3);

  readonly group = new UniformGroup({
    uProjection: { type: "mat4x4<f32>", value: this.projection },
    uFogColor: { type: "vec4<f32>", value: this.color },
    uFogCurve: { type: "vec3<f32>", value: this.curve },
    uEye: { type: "vec3<f32>", value: this.eye },
  });

  setFog(fog: Fog | undefined): void {
    this.curve.set(fog ? [fog.near, fog.far, CURVES.indexOf(fog.curve)] : [0, 0, -1]);
    if (!fog) return;
    this.color.set(toRgba(fog.argb));
    this.eye.set(fog.eye);
  }
}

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
