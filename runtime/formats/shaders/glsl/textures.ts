import { counted } from "../../../lua/values/numbers";
import { FLOAT, FLOAT2, FLOAT4, INT, INT2, INT3, type Type, typeName } from "../hlsl/types";
import { fail } from "../shaderError";
import type { Context } from "./context";
import { convert } from "./conversions";
import { assignment, binary } from "./operators";
import type { Value } from "./values";

// HLSL pairs any texture with any sampler, and WebGL has no border colour, so the shader applies a
// sampler itself, by its number: 4 is set for linear, and the rest is 0 wrap, 1 clamp or else border.
export const SAMPLING = `
vec2 hlsl_locate(sampler2D image, int mode, vec2 uv) {
  vec2 size = vec2(textureSize(image, 0));
  if (mode < 4) uv = (floor(uv * size) + 0.5) / size;
  return (mode & 3) == 0 ? uv : clamp(uv, 0.5 / size, 1.0 - 0.5 / size);
}
float hlsl_inside(sampler2D image, int mode, vec2 uv) {
  if ((mode & 3) < 2) return 1.0;
  vec2 size = vec2(textureSize(image, 0));
  vec2 texel = mode < 4 ? floor(uv * size) + 0.5 : uv * size;
  vec2 weight = clamp(min(texel, size - texel) + 0.5, 0.0, 1.0);
  return weight.x * weight.y;
}`;

const LOAD = `
vec4 hlsl_load(sampler2D image, ivec3 place) {
  bool inside = clamp(place.xy, ivec2(0), textureSize(image, place.z) - 1) == place.xy;
  return inside ? texelFetch(image, place.xy, place.z) : vec4(0.0);
}`;

/** For each way to sample: GLSL's function, and the types of the arguments after the position. */
const SAMPLE_METHODS = new Map<string, [string, ...Type[]]>([
  ["Sample", ["texture"]],
  ["SampleBias", ["texture", FLOAT]],
  ["SampleLevel", ["textureLod", FLOAT]],
  ["SampleGrad", ["textureGrad", FLOAT2, FLOAT2]],
]);

export function textureMethod(context: Context, texture: Value, name: string, args: Value[]): Value {
  const { at, type } = texture;
  if (type.kind !== "texture") fail(at, `a ${typeName(type)} has no method '${name}'`);
  if (name === "GetDimensions" && args.length === 2) return dimensions(context, texture, "0", args);
  if (name === "GetDimensions" && args.length === 4) {
    return dimensions(context, texture, convert(args[0], INT).code, args.slice(1));
  }
  const code = name === "Load" ? load(context, texture, args) : sample(context, texture, name, args);
  return convert({ at, code, type: FLOAT4 }, type.texel);
}

function sample(context: Context, texture: Value, name: string, args: Value[]): string {
  const [glsl, ...extras] = SAMPLE_METHODS.get(name) ?? fail(texture.at, `'${name}' cannot be translated`);
  const types: Type[] = [{ kind: "sampler" }, FLOAT2, ...extras, INT2];
  if (args.length !== types.length && args.length !== types.length - 1) {
    fail(texture.at, `'${name}' takes ${counted(types.length - 1, "argument")}, not ${args.length}`);
  }
  const parameters = extras.map((extra, i) => `, ${extra === FLOAT ? "float" : "vec2"} extra${i}`).join("");
  context.require(SAMPLING);
  context.require(`
vec4 hlsl_${name}(sampler2D image, int mode, vec2 uv${parameters}, ivec2 offset) {
  uv += vec2(offset) / vec2(textureSize(image, 0));
  vec4 texel = ${glsl}(image, hlsl_locate(image, mode, uv)${extras.map((_, i) => `, extra${i}`).join("")});
  return texel * hlsl_inside(image, mode, uv);
}`);
  const codes = types.map((type, i) => (args[i] ? convert(args[i], type).code : "ivec2(0)"));
  return `hlsl_${name}(${texture.code}, ${codes.join(", ")})`;
}

function load(context: Context, texture: Value, [place, offset]: Value[]): string {
  if (!place) fail(texture.at, "'Load' needs a position");
  context.require(LOAD);
  const shift = offset ? ` + ivec3(${convert(offset, INT2).code}, 0)` : "";
  return `hlsl_load(${texture.code}, ${convert(place, INT3).code}${shift})`;
}

/** A third target receives the number of mipmap levels, which WebGL does not tell a shader. */
function dimensions(context: Context, texture: Value, level: string, targets: Value[]): Value {
  const size = `textureSize(${texture.code}, ${level})`;
  const stores = targets.map((target, i) =>
    assignment(context, "", target, { at: texture.at, type: INT, code: i < 2 ? `${size}[${i}]` : "1" }),
  );
  return stores.reduce((left, right) => binary(context, ",", left, right));
}
