import { Geometry, Shader, type TextureSource, UniformGroup } from "pixi.js";
import { t } from "../../../l10n";
import { type EffectCommand, SAMPLERS } from "../../../runtime/engine/drawing/drawList";
import { type PixelShader, SAMPLER_REGISTERS } from "../../../runtime/formats/shaders/pixelShader";
import type { AssetStore } from "../assets/assetStore";
import { filterOf, type Gpu, type TextureUnit } from "../gpu";
import { createProgram, refusalOf } from "./programs";
import type { Surface } from "./viewUniforms";

const VERTEX = `#version 300 es
in vec2 aUV;
uniform vec3 uTarget;
out vec2 vUV;

void main() {
  vUV = aUV;
  gl_Position = vec4((aUV * 2.0 - 1.0) * vec2(1.0, uTarget.z), 0.0, 1.0);
}`;

/** Stands in for a shader that does not compile, so that the picture it was to process is still seen. */
const COPY = {
  glsl: `#version 300 es
in vec2 vUV;
uniform sampler2D uTextures[1];
out vec4 result;

void main() {
  result = texture(uTextures[0], vUV);
}`,
  constantCount: 0,
  textures: [{ name: "source", register: 0 }],
};

type Source = Pick<PixelShader, "glsl" | "constantCount" | "textures">;

/** Runs post effects. */
export class Effects {
  private readonly square = new Geometry({
    attributes: { aUV: [0, 0, 1, 0, 1, 1, 0, 1] },
    indexBuffer: [0, 1, 2, 0, 2, 3],
  });
  private readonly copy = createShader(COPY);
  /** By their GLSL, which outlasts a restart. A string is why the GPU refused one. */
  private readonly compiled = new Map<string, Shader | string>();

  constructor(private readonly gpu: Gpu) {}

  draw(command: EffectCommand, assets: AssetStore, surface: Surface): void {
    const shader = this.shaderFor(command, assets) ?? this.copy;
    const { uniforms } = shader.resources.effect as UniformGroup<Uniforms>;
    uniforms.uSamplers.set(command.samplers);
    if (shader !== this.copy) uniforms.uConstants.set(command.constants);

    const ids = shader === this.copy ? [command.source] : command.textures;
    const repeats = command.samplers.some((sampler) => filterOf(sampler).wrapU === "repeat");
    const filter = filterOf(SAMPLERS[repeats ? "linear+wrap" : "linear+clamp"]);
    const units = ids.map((id) => ({ texture: assets.texture(id), filter }));
    this.cover(surface, shader, units, command);
  }

  copyTexture(texture: TextureSource | undefined, surface: Surface): void {
    this.cover(surface, this.copy, [{ texture, filter: filterOf(SAMPLERS["point+clamp"]) }], {
      blend: "one",
    });
  }

  private cover(
    surface: Surface,
    shader: Shader,
    units: TextureUnit[],
    { blend, isInView }: Pick<EffectCommand, "blend" | "isInView">,
  ): void {
    const { gpu } = this;
    const { uniforms } = shader.resources.effect as UniformGroup<Uniforms>;
    uniforms.uTarget.set([surface.width, surface.height, surface.isTopFirst ? 1 : -1]);
    gpu.bindTextures(units, units.length);
    if (!isInView) gpu.gl.disable(gpu.gl.SCISSOR_TEST);
    gpu.draw({ geometry: this.square, shader, blend, usesDepth: false });
    gpu.gl.enable(gpu.gl.SCISSOR_TEST);
  }

  private shaderFor(command: EffectCommand, assets: AssetStore): Shader | undefined {
    const { path, shader } = assets.shader(command.shader);
    if (!shader) return undefined;
    const compiled =
      this.compiled.get(shader.glsl) ?? refusalOf(this.gpu.gl, VERTEX, shader.glsl) ?? createShader(shader);
    this.compiled.set(shader.glsl, compiled);
    if (typeof compiled !== "string") return compiled;
    assets.warnOnce(t`${path}: WebGL refuses this shader (${compiled}). The game is drawn without it.`);
    return undefined;
  }
}

type Uniforms = Record<"uTarget" | "uConstants", { type: "vec4<f32>"; value: Float32Array }> & {
  uSamplers: { type: "i32"; value: Int32Array };
};

function createShader({ glsl, constantCount, textures }: Source): Shader {
  // pixi shares its upload code between shaders whatever their sizes, and for a size of 1 sends one element.
  const rows = Math.max(2, constantCount / 4);
  const units = Int32Array.from({ length: Math.max(2, textures.length) }, (_, unit) => unit);
  const effect = new UniformGroup({
    uTarget: { type: "vec3<f32>", value: new Float32Array(3) },
    uConstants: { type: "vec4<f32>", size: rows, value: new Float32Array(rows * 4) },
    uSamplers: { type: "i32", size: SAMPLER_REGISTERS, value: new Int32Array(SAMPLER_REGISTERS) },
    uTextures: { type: "i32", size: units.length, value: units },
  });
  const glProgram = createProgram(VERTEX, glsl);
  return new Shader({ glProgram, resources: { effect } });
}
