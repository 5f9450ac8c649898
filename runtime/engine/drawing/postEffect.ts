import { type PixelShader, SAMPLER_REGISTERS, SOURCE_REGISTER } from "../../formats/shaders/pixelShader";
import { defineFields } from "../../state/layouts";
import { type BlendMode, DEFAULT_SAMPLING, type EffectCommand, NO_TEXTURE, type Sampler } from "./drawList";
import type { Texture } from "./images";
import type { Painter } from "./painter";

/** Where the engine puts the picture to be processed, in a call by name. */
export const SOURCE_NAME = "screen_texture";

/** What a call by position gives, each by register. */
export interface Registers {
  buffers: number[][];
  textures: ({ texture: Texture; sampler: Sampler } | undefined)[];
}

/** A post effect, with the values that were set by name, which last. */
export class PostEffect {
  private readonly constants: number[];
  private readonly textures = new Map<string, Texture>();

  /** @param shader absent if it could not be translated, and then the effect copies its source */
  constructor(
    readonly id: number,
    private readonly shader: PixelShader | undefined,
  ) {
    this.constants = Array(shader?.constantCount ?? 0).fill(0);
  }

  /** These two say whether the shader has such a variable. */
  setFloats(name: string, values: readonly number[]): boolean {
    const variable = this.shader?.variables.find((candidate) => candidate.name === name);
    if (variable?.size !== values.length) return !this.shader;
    this.constants.splice(variable.offset, values.length, ...values);
    if (variable.isSetOffset !== undefined) this.constants[variable.isSetOffset] = 1;
    return true;
  }

  setTexture(name: string, texture: Texture): boolean {
    const exists = this.shader?.textures.some((candidate) => candidate.name === name) ?? true;
    if (exists || name === SOURCE_NAME) this.textures.set(name, texture);
    return exists;
  }

  setBuffer(register: number, values: readonly number[]): void {
    const buffer = this.shader?.buffers.find((candidate) => candidate.register === register);
    const floats = values.slice(0, buffer?.size);
    if (buffer) this.constants.splice(buffer.offset, floats.length, ...floats);
  }

  drawByName(painter: Painter, blend: BlendMode): void {
    const bound: Registers["textures"] = [];
    for (const { name, register } of this.shader?.textures ?? []) {
      const texture = this.textures.get(name);
      if (texture) bound[register] = { texture, sampler: painter.samplingOf(texture.id).sampler };
    }
    const given = [...this.textures.values()];
    const source = this.textures.get(SOURCE_NAME) ?? given.find(({ target }) => target) ?? given[0];
    painter.cover(this.command([...this.constants], bound, blend, source));
  }

  drawByPosition(painter: Painter, blend: BlendMode, { buffers, textures }: Registers): void {
    const constants = (this.shader?.buffers ?? []).flatMap(({ register, size }) =>
      Array.from({ length: size }, (_, i) => buffers[register]?.[i] ?? 0),
    );
    painter.cover(this.command(constants, textures, blend, textures[SOURCE_REGISTER]?.texture));
  }

  private command(
    constants: number[],
    bound: Registers["textures"],
    blend: BlendMode,
    source: Texture | undefined,
  ): EffectCommand {
    return {
      kind: "effect",
      shader: this.id,
      constants,
      textures: (this.shader?.textures ?? []).map(
        ({ register }) => bound[register]?.texture.id ?? NO_TEXTURE,
      ),
      samplers: Array.from(
        { length: SAMPLER_REGISTERS },
        (_, i) => this.shader?.samplers?.[i] ?? (bound[i] ?? DEFAULT_SAMPLING).sampler,
      ),
      blend: blend.target,
      source: source?.id ?? NO_TEXTURE,
    };
  }
}

defineFields(PostEffect, { skipped: ["shader"] });
