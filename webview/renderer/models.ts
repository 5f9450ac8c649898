import { Shader, UniformGroup } from "pixi.js";
import type { GpuModel } from "./assets/gpuModel";
import type { Gpu } from "./gpu";
import { createProgram } from "./shaders/programs";
import { FOG_GLSL, type Surface, type ViewUniforms } from "./shaders/viewUniforms";

const VERTEX = `#version 300 es
in vec3 aPosition;
in vec2 aUV;
in vec4 aColor;
uniform mat4 uProjection;
uniform mat4 uTransform;
out vec3 vPosition;
out vec2 vUV;
out vec4 vColor;

void main() {
  vPosition = (uTransform * vec4(aPosition, 1.0)).xyz;
  vUV = aUV;
  vColor = aColor;
  gl_Position = uProjection * vec4(vPosition, 1.0);
  gl_PointSize = 1.0;
}`;

// Unlike sprites, models are tinted and fogged in linear light.
const FRAGMENT = `#version 300 es
in vec3 vPosition;
in vec2 vUV;
in vec4 vColor;
uniform sampler2D uTexture;
uniform bool uTextured;
uniform bool uDithered;
uniform float uCutoff;
out vec4 result;
${FOG_GLSL}

const float BAYER[16] = float[](0., 8., 2., 10., 12., 4., 14., 6., 3., 11., 1., 9., 15., 7., 13., 5.);

void main() {
  vec4 texel = texture(uTexture, vUV);
  vec4 color = uTextured ? vColor * vec4(pow(texel.rgb, vec3(2.2)), texel.a) : vColor;
  ivec2 cell = ivec2(gl_FragCoord.xy) & 3;
  if (color.a < (uDithered ? (BAYER[cell.y * 4 + cell.x] + 0.5) / 16.0 : uCutoff)) discard;
  result = pow(vec4(fogged(color, vPosition).rgb, color.a), vec4(1.0 / 2.2));
}`;

/** Draws glTF models as the real engine does: unlit, never blended, and always with depth. */
export class Models {
  private readonly transform = new Float32Array(16);
  private readonly group = new UniformGroup({
    uTransform: { type: "mat4x4<f32>", value: this.transform },
    uTextured: { type: "i32", value: 0 },
    uDithered: { type: "i32", value: 0 },
    uCutoff: { type: "f32", value: 0 },
  });
  private readonly shader: Shader;

  constructor(
    private readonly gpu: Gpu,
    view: ViewUniforms,
  ) {
    this.shader = new Shader({
      glProgram: createProgram(VERTEX, FRAGMENT),
      resources: { view: view.group, model: this.group },
    });
  }

  draw(model: GpuModel, transform: readonly number[], surface: Surface): void {
    const { gpu, shader } = this;
    const { gl } = gpu;
    const { uniforms } = this.group;
    this.transform.set(transform);
    gl.frontFace(surface.isTopFirst ? gl.CW : gl.CCW);
    for (const { geometry, texture, alpha, cutoff, isDoubleSided } of model.parts) {
      uniforms.uTextured = Number(texture !== undefined);
      uniforms.uDithered = Number(alpha === "dither");
      uniforms.uCutoff = alpha === "mask" ? cutoff : 0;
      gpu.bindTextures(
        texture ? [{ texture: model.images[texture.image], filter: { ...texture, isLinear: true } }] : [],
        1,
      );
      if (!isDoubleSided) gl.enable(gl.CULL_FACE);
      gpu.draw({ geometry, shader, blend: "one", usesDepth: true });
      gl.disable(gl.CULL_FACE);
    }
  }
}
