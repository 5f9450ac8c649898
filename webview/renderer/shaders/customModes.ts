import { Shader } from "pixi.js";
import { t } from "../../../l10n";
import { type CustomMode, NO_TEXTURE, type Program } from "../../../runtime/engine/drawing/drawList";
import type { AssetStore } from "../assets/assetStore";
import type { Gpu, TextureUnit } from "../gpu";
import { createProgram, refusalOf } from "./programs";

const PRECISION = "precision highp float;\n";
/** Cocos2d-x's names for the attributes of `QuadMesh`. */
const ATTRIBUTES = "#define a_position aPosition\n#define a_texCoord aUV\n#define a_color aColor\n";

interface Uniform {
  name: string;
  type: number;
  size: number;
  location: WebGLUniformLocation | null;
}

interface Compiled {
  shader: Shader;
  /** Known once the GPU has linked it. */
  uniforms?: Uniform[];
}

/** Readies the GLSL programs of LuaSTG-x's render modes. Their uniforms can be anything, so it sets them itself. */
export class CustomModes {
  /** By their source, which outlasts a restart. A string is why the GPU refused one. */
  private readonly compiled = new Map<string, Compiled | string>();

  /** @param projection read at each use */
  constructor(
    private readonly gpu: Gpu,
    private readonly projection: Float32Array,
  ) {
    gpu.onEachContext(() => this.compiled.clear());
  }

  /** Binds the program with its inputs. Absent if it does not compile. */
  prepare(mode: CustomMode, unit: TextureUnit, assets: AssetStore): Shader | undefined {
    const { gpu } = this;
    const { gl } = gpu;
    const compiled = this.compile(mode.program);
    if (typeof compiled === "string") {
      assets.warnOnce(
        t`${mode.program.name}: WebGL refuses this shader (${compiled}). The game is drawn without it.`,
      );
      return undefined;
    }
    gpu.pixi.shader.bind(compiled.shader, true);
    const units = [unit];
    for (const uniform of (compiled.uniforms ??= activeUniforms(gl))) {
      const { name, type, location } = uniform;
      if (type !== gl.SAMPLER_2D) {
        upload(gl, uniform, name === "u_MVPMatrix" ? this.projection : own(mode.uniforms, name));
      } else if (name === "u_texture") {
        gl.uniform1i(location, 0);
      } else {
        gl.uniform1i(location, units.length);
        units.push({ ...unit, texture: assets.texture(own(mode.textures, name) ?? NO_TEXTURE) });
      }
    }
    gpu.bindTextures(units, units.length);
    return compiled.shader;
  }

  private compile(program: Program): Compiled | string {
    const key = `${program.vertex}\0${program.fragment}`;
    const known = this.compiled.get(key);
    if (known !== undefined) return known;
    const vertex = withHeader(program.vertex, PRECISION + ATTRIBUTES);
    const fragment = withHeader(program.fragment, PRECISION);
    const compiled = refusalOf(this.gpu.gl, vertex, fragment) ?? {
      shader: new Shader({ glProgram: createProgram(vertex, fragment) }),
    };
    this.compiled.set(key, compiled);
    return compiled;
  }
}

/** A `#version` must stay first. WebGL knows no desktop versions, which mostly read as its oldest. */
function withHeader(source: string, header: string): string {
  const [line = "", version] = /^\s*#version (.*)/.exec(source) ?? [];
  return (version?.trim() === "300 es" ? "#version 300 es\n" : "") + header + source.slice(line.length);
}

function own<Value>(record: Readonly<Record<string, Value>>, name: string): Value | undefined {
  return Object.hasOwn(record, name) ? record[name] : undefined;
}

function activeUniforms(gl: WebGL2RenderingContext): Uniform[] {
  const program: WebGLProgram = gl.getParameter(gl.CURRENT_PROGRAM);
  return Array.from({ length: gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS) }, (_, i) =>
    gl.getActiveUniform(program, i),
  )
    .filter((info) => info !== null)
    .map(({ name, type, size }) => ({
      name: name.replace(/\[0]$/, ""),
      type,
      size,
      location: gl.getUniformLocation(program, name),
    }));
}

function upload(
  gl: WebGL2RenderingContext,
  { type, size, location }: Uniform,
  values: ArrayLike<number> = [],
): void {
  const padded = (count: number): Float32Array =>
    Float32Array.from({ length: count * size }, (_, i) => values[i] ?? 0);
  if (type === gl.FLOAT) gl.uniform1fv(location, padded(1));
  else if (type === gl.FLOAT_VEC2) gl.uniform2fv(location, padded(2));
  else if (type === gl.FLOAT_VEC3) gl.uniform3fv(location, padded(3));
  else if (type === gl.FLOAT_VEC4) gl.uniform4fv(location, padded(4));
  else if (type === gl.FLOAT_MAT4) gl.uniformMatrix4fv(location, false, padded(16));
}
