import { GlProgram, Shader, UniformGroup, type TextureSource } from "pixi.js";
import type { BlendMode } from "../../runtime/engine/drawing/drawList";

const VERTEX = `#version 300 es
in vec3 aPosition;
in vec2 aUV;
in vec4 aColor;
uniform mat4 uProjection;
out vec2 vUV;
out vec4 vColor;

void main() {
  gl_Position = uProjection * vec4(aPosition, 1.0);
  vUV = aUV;
  vColor = aColor;
}`;

const FRAGMENT = `#version 300 es
in vec2 vUV;
in vec4 vColor;
uniform sampler2D uTexture;
uniform float uPremultiplied;
uniform float uAddColor;
out vec4 result;

void main() {
  vec4 texel = texture(uTexture, vUV);
  if (uPremultiplied > 0.5 && texel.a > 0.0) texel.rgb /= texel.a;
  vec3 color = uAddColor > 0.5 ? min(texel.rgb + vColor.rgb, 1.0) : texel.rgb * vColor.rgb;
  float alpha = texel.a * vColor.a;
  result = vec4(color * alpha, alpha);
}`;

/** Combines a texel with the vertex colour, and premultiplies the result for blending. */
export class QuadShader {
  /** Where a sampler reads from unless told otherwise. */
  static readonly TEXTURE_UNIT = 0;

  /** Written in place. */
  readonly projection = new Float32Array(16);

  private readonly group = new UniformGroup({
    uProjection: { type: "mat4x4<f32>", value: this.projection },
    uPremultiplied: { type: "f32", value: 0 },
    uAddColor: { type: "f32", value: 0 },
  });

  readonly shader = new Shader({
    glProgram: new GlProgram({ vertex: VERTEX, fragment: FRAGMENT, preferredFragmentPrecision: "highp" }),
    resources: { quads: this.group },
  });

  prepare(texture: TextureSource, vertexBlend: BlendMode["vertex"]): void {
    this.group.uniforms.uPremultiplied = texture.alphaMode === "no-premultiply-alpha" ? 0 : 1;
    this.group.uniforms.uAddColor = vertexBlend === "add" ? 1 : 0;
  }
}
