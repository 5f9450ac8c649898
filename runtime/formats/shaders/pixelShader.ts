/**
 * A translated shader, as plain data. Its GLSL takes `vUV`, from the top left of the target, and these
 * uniforms:
 *
 * - `vec4 uConstants[]`: every constant buffer, one after another.
 * - `sampler2D uTextures[]`: in the order of `textures`. They must filter linearly, and repeat if any
 *   sampler does; the shader does the rest.
 * - `int uSamplers[SAMPLER_REGISTERS]`: the number of the sampler in each register.
 * - `vec3 uTarget`: its width and height, then 1 if its first row is the top one, or else -1.
 */
export interface PixelShader {
  glsl: string;
  /** The number of floats in `uConstants`. */
  constantCount: number;
  buffers: (ConstantRange & { register: number })[];
  /** The float at `isSetOffset` must become 1 once the variable is set. */
  variables: (ConstantRange & { name: string; isSetOffset?: number })[];
  textures: { name: string; register: number }[];
  /** By register, if the shader chooses its own. */
  samplers?: number[];
}

/** Counted in floats. */
interface ConstantRange {
  offset: number;
  size: number;
}

export const SAMPLER_REGISTERS = 16;
/** Where a call by position puts the picture to be processed. */
export const SOURCE_REGISTER = 4;
