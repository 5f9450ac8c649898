import { UniformGroup } from "pixi.js";
import type { Fog } from "../../../runtime/engine/drawing/drawList";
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
