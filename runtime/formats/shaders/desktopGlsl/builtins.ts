import { words } from "../../../catalog/parameters";
import { SAMPLING } from "../glsl/textures";
import { fail, type Place } from "../shaderError";
import type { Scope } from "./scope";
import {
  convert,
  SAMPLER,
  type Scalar,
  type Shape,
  shapeOf,
  type Type,
  typeOf,
  type Value,
  vectorOf,
  widen,
} from "./types";

/** The type of the result, from the shape of the largest argument. */
type Result = (largest: Shape) => Type;

const SAME: Result = typeOf;
const each =
  (scalar: Scalar): Result =>
  ({ rows }) =>
    vectorOf(scalar, rows);

/** By name: the least scalar type that the arguments are widened to, and the result. */
const FUNCTIONS = new Map(
  (
    [
      [
        `radians degrees sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh pow exp log exp2 log2 sqrt
         inversesqrt floor trunc round roundEven ceil fract mod modf mix step smoothstep fma cross normalize
         faceforward reflect refract matrixCompMult inverse dFdx dFdy fwidth`,
        "float",
        SAME,
      ],
      ["abs sign min max clamp not", "int", SAME],
      ["length distance dot determinant", "float", () => "float"],
      ["isnan isinf", "float", each("bool")],
      ["lessThan lessThanEqual greaterThan greaterThanEqual equal notEqual", "int", each("bool")],
      ["any all", "int", () => "bool"],
      ["floatBitsToInt", "float", each("int")],
      ["floatBitsToUint", "float", each("uint")],
      ["intBitsToFloat uintBitsToFloat", "int", each("float")],
      ["packSnorm2x16 packUnorm2x16", "float", () => "uint"],
      ["unpackSnorm2x16 unpackUnorm2x16", "uint", () => "vec2"],
      [
        "transpose",
        "float",
        ({ rows, columns }) => typeOf({ scalar: "float", rows: columns, columns: rows }),
      ],
    ] satisfies [string, Scalar, Result][]
  ).flatMap(([names, least, result]) => words(names).map((name) => [name, { least, result }] as const)),
);

/** By name: GLSL's function, and the types of its arguments between the position and any offset. */
const LOOKUPS = new Map<string, [string, ...Type[]]>([
  ["texture", ["texture"]],
  ["texture2D", ["texture"]],
  ["textureLod", ["textureLod", "float"]],
  ["textureGrad", ["textureGrad", "vec2", "vec2"]],
]);

export function callBuiltin(scope: Scope, at: Place, name: string, args: Value[]): Value {
  if (args[0]?.type === SAMPLER) return callOnTexture(scope, at, name, args);
  const { least, result } =
    FUNCTIONS.get(name) ??
    fail(at, `there is no function ${name}(${args.map(({ type }) => type).join(", ")})`);
  if (args.length === 0) fail(at, `'${name}' needs an argument`);
  const widened = widen(args, least);
  const shapes = widened.map(shapeOf);
  const largest = shapes.reduce((a, b) => (b.rows > a.rows ? b : a));
  const codes = widened.map(({ code }) => code);
  let code = `${name}(${codes.join(", ")})`;
  if (name === "fma") code = `(${codes[0]} * ${codes[1]} + ${codes[2]})`;
  // The engine's first row is always the top one.
  if (name === "dFdy") code = `(${code} * uTarget.z)`;
  const isConstant = args.every((value) => value.isConstant) && !/^(dFd|fwidth)/.test(name);
  return { at, code, type: result(largest), isConstant };
}

function callOnTexture(scope: Scope, at: Place, name: string, [sampler, ...args]: Value[]): Value {
  const call = (result: Type, types: Type[], body: string, given = args): Value => {
    if (given.length !== types.length) fail(at, `'${name}' takes ${types.length + 1} arguments`);
    const parameters = types.map((type, i) => `, ${type} a${i}`).join("");
    scope.helpers.add(`${result} glsl_${name}(sampler2D image, int mode${parameters}) { ${body} }`);
    const codes = given.map((value, i) => `, ${convert(value, types[i]).code}`).join("");
    return { at, code: `glsl_${name}(${sampler.code}${codes})`, type: result, isConstant: false };
  };
  const plainName = name.replace(/Offset$/, "");
  const offset = plainName === name ? [] : ["ivec2"];
  if (name === "textureSize") return call("ivec2", ["int"], "return textureSize(image, a0);");
  if (plainName === "texelFetch")
    return call(
      "vec4",
      ["ivec2", "int", ...offset],
      `return texelFetch(image, a0${offset.length ? " + a2" : ""}, a1);`,
    );

  const [lookup, ...extras] = LOOKUPS.get(plainName) ?? fail(at, `'${name}' cannot be translated`);
  const types = ["vec2", ...extras, ...offset];
  const shift = offset.length ? `a0 += vec2(a${types.length - 1}) / vec2(textureSize(image, 0));` : "";
  const further = extras.map((_, i) => `, a${i + 1}`).join("");
  scope.helpers.add(SAMPLING);
  // A bias is dropped: a post effect reads only the first level.
  return call(
    "vec4",
    types,
    `${shift} return ${lookup}(image, hlsl_locate(image, mode, a0)${further}) * hlsl_inside(image, mode, a0);`,
    lookup === "texture" ? args.slice(0, types.length) : args,
  );
}
