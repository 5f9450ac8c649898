import { type Geometry, type Shader, type State, TextureSource, type WebGLRenderer } from "pixi.js";
import type { BlendMode, CustomMode, Sampler } from "../../runtime/engine/drawing/drawList";
import type { Wrap } from "../../runtime/formats/gltf/model";
import { blendStates, customState } from "./blendModes";

export interface DrawCall {
  geometry: Geometry;
  shader: Shader;
  blend: BlendMode["target"] | CustomMode;
  usesDepth: boolean;
  /** In indices. Without them, the whole geometry. */
  start?: number;
  size?: number;
}

export interface Filter {
  isLinear: boolean;
  wrapU: Wrap;
  wrapV: Wrap;
}

export interface TextureUnit {
  texture: TextureSource | undefined;
  filter: Filter;
}

const WRAPS: Wrap[] = ["clamp", "repeat", "mirror"];
/** By the number of a `Sampler`. */
const FILTERS = [false, true].flatMap((isLinear) =>
  (["repeat", "clamp", "clamp", "clamp"] as const).map((wrap) => ({ isLinear, wrapU: wrap, wrapV: wrap })),
);
const UNUSED: TextureUnit = { texture: undefined, filter: FILTERS[0] };

/** Draws through pixi's encoder, with the samplers and blend modes that pixi lacks. */
export class Gpu {
  /** What a texture that cannot be read gives, as in Direct3D. */
  private readonly nothing = new TextureSource({ width: 1, height: 1 });
  private readonly flatStates: Record<BlendMode["target"], State>;
  private readonly depthStates: Record<BlendMode["target"], State>;
  private readonly samplers = new Map<number, WebGLSampler>();
  private boundSamplers: WebGLSampler[] = [];
  /** The texture being drawn on. */
  target: TextureSource | undefined;

  constructor(readonly pixi: WebGLRenderer) {
    const states = blendStates(pixi);
    this.flatStates = states({ depthTest: false, depthMask: false });
    this.depthStates = states({ depthTest: true, depthMask: true });
    this.onEachContext(() => {
      this.samplers.clear();
      this.boundSamplers = [];
      this.gl.depthFunc(this.gl.LEQUAL);
    });
  }

  get gl(): WebGL2RenderingContext {
    return this.pixi.gl;
  }

  /** Calls now, and whenever a lost context has come back empty. */
  onEachContext(contextChange: () => void): void {
    contextChange();
    this.pixi.runners.contextChange.add({ contextChange });
  }

  /** Units from 0. Those up to `count` that are not given read as nothing. */
  bindTextures(units: readonly TextureUnit[], count: number): void {
    // pixi uploads through unit 0, so every upload must come before any binding.
    this.pixi.texture.getGlSource(this.nothing);
    for (const { texture } of units) if (texture) this.pixi.texture.getGlSource(texture);
    for (let i = 0; i < count; i++) {
      const { texture, filter } = units[i] ?? UNUSED;
      const source = texture && texture !== this.target ? texture : this.nothing;
      this.pixi.texture.bindSource(source, i);
      const sampler = this.sampler(filter, source.mipLevelCount > 1);
      if (this.boundSamplers[i] !== sampler) this.gl.bindSampler(i, (this.boundSamplers[i] = sampler));
    }
  }

  draw({ geometry, shader, blend, usesDepth, start, size }: DrawCall): void {
    const states = usesDepth ? this.depthStates : this.flatStates;
    const state = typeof blend === "string" ? states[blend] : customState(this.pixi, blend, usesDepth);
    this.pixi.encoder.draw({ geometry, shader, state, start, size });
  }

  clearColor(argb: number, keepsScissor = false): void {
    this.clear(this.gl.COLOR, toRgba(argb), keepsScissor);
  }

  clearDepth(depth: number): void {
    this.pixi.state.set(this.depthStates.alpha);
    this.clear(this.gl.DEPTH, [depth]);
  }

  private clear(buffer: number, values: number[], keepsScissor = false): void {
    const { gl } = this;
    if (!keepsScissor) gl.disable(gl.SCISSOR_TEST);
    gl.clearBufferfv(buffer, 0, values);
    gl.enable(gl.SCISSOR_TEST);
  }

  private sampler(filter: Filter, hasMipmaps: boolean): WebGLSampler {
    const wraps = WRAPS.indexOf(filter.wrapU) * WRAPS.length + WRAPS.indexOf(filter.wrapV);
    const key = wraps * 4 + Number(filter.isLinear) * 2 + Number(hasMipmaps);
    const sampler = this.samplers.get(key) ?? createSampler(this.gl, filter, hasMipmaps);
    this.samplers.set(key, sampler);
    return sampler;
  }
}

/** Each from 0 to 1. */
export function toRgba(argb: number): number[] {
  return [16, 8, 0, 24].map((shift) => ((argb >>> shift) & 0xff) / 0xff);
}

/** Always the same object for the same sampler. A border sampler clamps: only a shader can add its border. */
export function filterOf(sampler: Sampler): Filter {
  return FILTERS[sampler];
}

function createSampler(
  gl: WebGL2RenderingContext,
  { isLinear, wrapU, wrapV }: Filter,
  hasMipmaps: boolean,
): WebGLSampler {
  const sampler = gl.createSampler();
  const [flat, mipmapped] = isLinear
    ? [gl.LINEAR, gl.LINEAR_MIPMAP_LINEAR]
    : [gl.NEAREST, gl.NEAREST_MIPMAP_NEAREST];
  const wraps = { clamp: gl.CLAMP_TO_EDGE, repeat: gl.REPEAT, mirror: gl.MIRRORED_REPEAT };
  gl.samplerParameteri(sampler, gl.TEXTURE_MAG_FILTER, flat);
  gl.samplerParameteri(sampler, gl.TEXTURE_MIN_FILTER, hasMipmaps ? mipmapped : flat);
  gl.samplerParameteri(sampler, gl.TEXTURE_WRAP_S, wraps[wrapU]);
  gl.samplerParameteri(sampler, gl.TEXTURE_WRAP_T, wraps[wrapV]);
  return sampler;
}
