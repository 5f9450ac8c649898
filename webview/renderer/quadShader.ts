import { Shader, UniformGroup } from "pixi.js";
import type { BlendMode } from "../../runtime/engine/drawing/drawList";
import { createProgram } from "./programs";
import { FOG_GLSL, type ViewUniforms } from "./viewUniforms";

export const TEXTURES_PER_BATCH = 8;

const UNITS = Array.from({ length: TEXTURES_PER_BATCH }, (_, unit) => unit);
const VERTEX_BLENDS: Record<BlendMode["vertex"], number> = { mul: 0, add: 1, texel: 2, color: 3 };

const VERTEX = `#version 300 es
in vec3 aPosition;
in vec2 aUV;
in vec4 aColor;
in vec4 aStyle;
uniform mat4 uProjection;
out vec3 vPosition;
out vec2 vUV;
out vec4 vColor;
flat out ivec3 vStyle;

void main() {
  gl_Position = uProjection * vec4(aPosition, 1.0);
  vPosition = aPosition;
  vUV = aUV;
  vColor = aColor;
  vStyle = ivec3(aStyle.xyz * 255.0 + 0.5);
}`;

const fragmentOf = (hasFog: boolean): string => `#version 300 es
in vec3 vPosition;
in vec2 vUV;
in vec4 vColor;
flat in ivec3 vStyle;
uniform sampler2D uTextures[${TEXTURES_PER_BATCH}];
out vec4 result;
${FOG_GLSL}

void main() {
  vec4 texel;
  ${UNITS.map((unit) => `if (vStyle.x == ${unit}) texel = texture(uTextures[${unit}], vUV);`).join(" else ")}
  if (vStyle.y == 1) texel.rgb = texel.a > 0.0 ? texel.rgb / texel.a : vec3(0.0);
  vec4 color = texel * vColor;
  if (vStyle.z == ${VERTEX_BLENDS.add}) color.rgb = min(texel.rgb + vColor.rgb, 1.0);
  else if (vStyle.z == ${VERTEX_BLENDS.texel}) color = texel;
  else if (vStyle.z == ${VERTEX_BLENDS.color}) color = vColor;
  ${hasFog ? "color = fogged(color, vPosition);" : ""}
  result = vec4(color.rgb * color.a, color.a);
}`;

/**
 * Combines a texel with the vertex colour and fog, and premultiplies the result for blending. Without a GPU,
 * fog takes a quarter of a pixel's time even when it is switched off, so one shader leaves it out.
 */
export function createQuadShader(view: ViewUniforms, { hasFog }: { hasFog: boolean }): Shader {
  const quads = new UniformGroup({
    uTextures: { type: "i32", size: UNITS.length, value: Int32Array.from(UNITS) },
  });
  return new Shader({
    glProgram: createProgram(VERTEX, fragmentOf(hasFog)),
    resources: { view: view.group, quads },
  });
}

/** The four bytes of `aStyle`, which tell the shader how to draw a quad. */
export function styleOf(unit: number, premultiplied: boolean, vertexBlend: BlendMode["vertex"]): number {
  return unit | (Number(premultiplied) << 8) | (VERTEX_BLENDS[vertexBlend] << 16);
}
