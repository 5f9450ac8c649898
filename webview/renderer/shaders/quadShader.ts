import { Shader, UniformGroup } from "pixi.js";
import type { BlendMode } from "../../../runtime/engine/drawing/drawList";
import { createProgram } from "./programs";
import { FOG_GLSL, type ViewUniforms } from "./viewUniforms";

export const TEXTURES_PER_BATCH = 8;

const UNITS = Array.from({ length: TEXTURES_PER_BATCH }, (_, unit) => unit);
const VERTEX_BLENDS: Record<BlendMode["vertex"], number> = { mul: 0, add: 1, texel: 2, color: 3, hue: 4 };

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

/** The tint's red turns the colour about the grey axis, its green is the saturation, and its blue reddens. */
const HUE_GLSL = `
vec3 shiftHue(vec3 rgb, vec3 tint) {
  const vec3 axis = vec3(0.57735027);
  float angle = tint.r * 6.28318531;
  vec3 grey = axis * dot(axis, rgb);
  vec3 turned = (rgb - grey) * cos(angle) + cross(axis, rgb) * sin(angle);
  return mix(grey + turned * tint.g, vec3(1.0, 0.0, 0.0), tint.b);
}

// Evo shifts a premultiplied texel as it is, and then leaves its colour out of the vertex's alpha.
vec4 hued(vec4 texel, vec4 tint, bool isPremultiplied) {
  float alpha = texel.a * tint.a;
  if (!isPremultiplied) return vec4(shiftHue(texel.rgb, tint.rgb), alpha);
  return vec4(shiftHue(texel.rgb * texel.a, tint.rgb) / max(alpha, 1e-4), max(alpha, 1e-4));
}`;

const fragmentOf = (isFull: boolean): string => `#version 300 es
in vec3 vPosition;
in vec2 vUV;
in vec4 vColor;
flat in ivec3 vStyle;
uniform sampler2D uTextures[${TEXTURES_PER_BATCH}];
out vec4 result;
${FOG_GLSL}
${HUE_GLSL}

void main() {
  vec4 texel;
  ${UNITS.map((unit) => `if (vStyle.x == ${unit}) texel = texture(uTextures[${unit}], vUV);`).join(" else ")}
  if (vStyle.y == 1) texel.rgb = texel.a > 0.0 ? texel.rgb / texel.a : vec3(0.0);
  vec4 color = texel * vColor;
  if (vStyle.z == ${VERTEX_BLENDS.add}) color.rgb = min(texel.rgb + vColor.rgb, 1.0);
  else if (vStyle.z == ${VERTEX_BLENDS.texel}) color = texel;
  else if (vStyle.z == ${VERTEX_BLENDS.color}) color = vColor;
  ${isFull ? `else if (vStyle.z == ${VERTEX_BLENDS.hue}) color = hued(texel, vColor, vStyle.y == 1);` : ""}
  ${isFull ? "color = fogged(color, vPosition);" : ""}
  result = vec4(color.rgb * color.a, color.a);
}`;

/**
 * Combines a texel with the vertex colour and fog, and premultiplies the result for blending. Without a GPU,
 * fog takes a quarter of a pixel's time even when it is switched off, so only the full shader has fog and hue.
 */
export function createQuadShader(view: ViewUniforms, { isFull }: { isFull: boolean }): Shader {
  const quads = new UniformGroup({
    uTextures: { type: "i32", size: UNITS.length, value: Int32Array.from(UNITS) },
  });
  return new Shader({
    glProgram: createProgram(VERTEX, fragmentOf(isFull)),
    resources: { view: view.group, quads },
  });
}

/** The four bytes of `aStyle`, which tell the shader how to draw a quad. */
export function styleOf(unit: number, premultiplied: boolean, vertexBlend: BlendMode["vertex"]): number {
  return unit | (Number(premultiplied) << 8) | (VERTEX_BLENDS[vertexBlend] << 16);
}
