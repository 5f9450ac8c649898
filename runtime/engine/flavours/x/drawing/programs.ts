import type { Program } from "../../../drawing/drawList";

// The built-in programs, with the inputs that scripts' own GLSL expects.

const VERTEX = `
attribute vec4 a_position;
attribute vec2 a_texCoord;
attribute vec4 a_color;
uniform mat4 u_MVPMatrix;
varying vec4 v_fragmentColor;
varying vec2 v_texCoord;
varying vec3 v_position;

void main() {
  gl_Position = u_MVPMatrix * a_position;
  v_fragmentColor = a_color;
  v_texCoord = a_texCoord;
  v_position = a_position.xyz;
}`;

function program(name: string, body: string): Program {
  const inputs = "varying vec4 v_fragmentColor;\nvarying vec2 v_texCoord;\nuniform sampler2D u_texture;";
  return { name, vertex: VERTEX, fragment: `${inputs}\n${body}` };
}

export const STANDARD_PROGRAM = program(
  "mul",
  "void main() { gl_FragColor = texture2D(u_texture, v_texCoord) * v_fragmentColor; }",
);

export const ADDING_PROGRAM = program(
  "add",
  `void main() {
  vec4 texel = texture2D(u_texture, v_texCoord);
  gl_FragColor = vec4(texel.rgb + v_fragmentColor.rgb, texel.a * v_fragmentColor.a);
}`,
);

/** How many directional, point and spot lights, each, can reach one object. */
export const MAX_LIGHTS = 2;

export const LIGHT_PROGRAM = program(
  "lstg.light",
  `varying vec3 v_position;
uniform sampler2D u_normalTex;
uniform vec3 u_AmbientLightSourceColor;
uniform vec3 u_DirLightSourceColor[${MAX_LIGHTS}];
uniform vec3 u_DirLightSourceDirection[${MAX_LIGHTS}];
uniform vec3 u_PointLightSourceColor[${MAX_LIGHTS}];
uniform vec3 u_PointLightSourcePosition[${MAX_LIGHTS}];
uniform float u_PointLightSourceRangeInverse[${MAX_LIGHTS}];
uniform vec3 u_SpotLightSourceColor[${MAX_LIGHTS}];
uniform vec3 u_SpotLightSourcePosition[${MAX_LIGHTS}];
uniform vec3 u_SpotLightSourceDirection[${MAX_LIGHTS}];
uniform float u_SpotLightSourceInnerAngleCos[${MAX_LIGHTS}];
uniform float u_SpotLightSourceOuterAngleCos[${MAX_LIGHTS}];
uniform float u_SpotLightSourceRangeInverse[${MAX_LIGHTS}];

vec3 unit(vec3 v) {
  return v / max(length(v), 1e-6);
}

float reach(vec3 normal, vec3 toLight, float rangeInverse) {
  vec3 share = toLight * rangeInverse;
  return max(dot(normal, unit(toLight)), 0.0) * clamp(1.0 - dot(share, share), 0.0, 1.0);
}

void main() {
  // Without a normal map the sampler reads as transparent, and the sprite is flat.
  vec4 map = texture2D(u_normalTex, v_texCoord);
  vec3 normal = map.a == 0.0 ? vec3(0.0, 0.0, 1.0) : unit(2.0 * map.rgb - 1.0);
  vec3 light = u_AmbientLightSourceColor;
  for (int i = 0; i < ${MAX_LIGHTS}; i++) {
    light += u_DirLightSourceColor[i] * max(dot(normal, -u_DirLightSourceDirection[i]), 0.0);
    vec3 toPoint = u_PointLightSourcePosition[i] - v_position;
    light += u_PointLightSourceColor[i] * reach(normal, toPoint, u_PointLightSourceRangeInverse[i]);
    vec3 toSpot = u_SpotLightSourcePosition[i] - v_position;
    float outer = u_SpotLightSourceOuterAngleCos[i];
    float inner = max(u_SpotLightSourceInnerAngleCos[i], outer + 1e-6);
    float cone = smoothstep(outer, inner, dot(u_SpotLightSourceDirection[i], -unit(toSpot)));
    light += u_SpotLightSourceColor[i] * cone * reach(normal, toSpot, u_SpotLightSourceRangeInverse[i]);
  }
  gl_FragColor = texture2D(u_texture, v_texCoord) * v_fragmentColor * vec4(light, 1.0);
}`,
);

export function uniformNamesOf({ vertex, fragment }: Program): string[] {
  const code = `${vertex}\n${fragment}`.replace(/\/\/.*|\/\*[^]*?\*\//g, "");
  const lists = [...code.matchAll(/\buniform\s+(?:\w+p\s+)?\w+\s+([^;]+);/g)].map(([, list]) => list);
  return [...new Set(lists.flatMap((list) => list.split(",")).map((item) => item.split("[")[0].trim()))];
}
