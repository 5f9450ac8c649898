import type { ShaderSyntax } from "../hlsl/syntax";
import type { PixelShader } from "../pixelShader";
import { fail } from "../shaderError";
import { Context } from "./context";
import { translateDeclaration } from "./declarations";
import { callMain } from "./entryPoint";
import { translateFunction } from "./statements";
import { Uniforms } from "./uniforms";

export const HEADER = `#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;
in vec2 vUV;
out vec4 result;
uniform vec3 uTarget;`;

export function generateShader({ definitions, end }: ShaderSyntax): PixelShader {
  const context = new Context();
  const uniforms = new Uniforms(context);
  let entry: string[] | undefined;
  for (const definition of definitions) {
    if (definition.kind === "function") {
      const overload = translateFunction(context, definition);
      if (definition.head.name === "main" && definition.body) entry = callMain(definition, overload);
    } else if (definition.kind === "buffer") {
      uniforms.addBuffer(definition.register, definition.variables);
    } else if (definition.kind === "variable" && !definition.variable.modifiers.has("static")) {
      uniforms.add(definition.variable);
    } else {
      translateDeclaration(context, definition);
    }
  }
  if (!entry) fail(end, "there is no function named 'main'");

  const { declarations, loads, ...bindings } = uniforms.link();
  const main = ["void main() {", ...loads, ...context.initialisers, ...entry, "}"];
  return { ...bindings, glsl: [HEADER, ...declarations, ...context.definitions, ...main].join("\n") };
}
