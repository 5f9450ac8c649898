import { isEffect, translateEffect } from "./effect";
import { generateShader } from "./glsl/program";
import { parseShader } from "./hlsl/parser";
import { preprocess, type ReadSource } from "./hlsl/preprocessor";
import type { PixelShader } from "./pixelShader";

/**
 * Translates the `main` of an HLSL pixel shader, of shader model 4, to GLSL ES 3.00. Throws a
 * `ShaderError` for one that is wrong or that needs something WebGL lacks.
 */
export function translateShader(path: string, source: string, readInclude: ReadSource): PixelShader {
  return generateShader(parseShader(preprocess(path, source, readInclude)));
}

/** The same, or a Direct3D 9 effect. */
export function translateShaderOrEffect(path: string, source: string, readInclude: ReadSource): PixelShader {
  const tokens = preprocess(path, source, readInclude);
  return isEffect(tokens) ? translateEffect(tokens) : generateShader(parseShader(tokens));
}
