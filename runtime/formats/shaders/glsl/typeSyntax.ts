import { constantValue } from "../hlsl/constants";
import type { Expression, TypeSyntax, Variable } from "../hlsl/syntax";
import { builtinType, type Type, typeName } from "../hlsl/types";
import { fail } from "../shaderError";
import type { Context } from "./context";
import { scalarCount } from "./conversions";

/** As many as the largest constant buffer holds. */
export const MAX_SCALARS = 16384;

export function resolveType(context: Context, { at, name, parameters }: TypeSyntax): Type {
  const declared = context.lookUp(name);
  if (declared?.kind === "type") return declared.type;
  const [first, ...sizes] = parameters;
  const type = builtinType(first === undefined ? name : first + sizes.join("x"));
  if (!type) fail(at, `'${name}' is not a type here`);
  if (type.kind === "numeric" && type.rows > 1 && (type.scalar !== "float" || type.columns === 1)) {
    fail(at, `a ${typeName(type)} cannot be translated`);
  }
  return name === "Texture2D" && type.kind === "numeric" ? { kind: "texture", texel: type } : type;
}

/** @param given how many scalars the initialiser has, which sets the length of an array declared with `[]` */
export function variableType(context: Context, { at, type, dimensions }: Variable, given = 0): Type {
  const element = resolveType(context, type);
  if (element.kind === "void") fail(at, "a variable cannot be void");
  if (dimensions.length === 0) return element;
  if (dimensions.length > 1 || element.kind === "array") fail(at, "an array of arrays cannot be translated");
  if (element.kind === "texture" || element.kind === "sampler") {
    fail(at, `an array of ${element.kind}s cannot be translated`);
  }
  const length = dimensions[0]
    ? wholeConstant(context, dimensions[0])
    : Math.ceil(given / scalarCount(element));
  if (!(length >= 1 && length * scalarCount(element) <= MAX_SCALARS)) {
    fail(at, `an array cannot have ${length} elements`);
  }
  return { kind: "array", element, length };
}

export function wholeConstant(context: Context, expression: Expression): number {
  return knownValue(context, expression) ?? fail(expression.at, "a constant whole number is needed here");
}

export function knownValue(context: Context, expression: Expression): number | undefined {
  return constantValue(expression, (name) => {
    const meaning = context.lookUp(name);
    if (meaning?.kind !== "variable") return undefined;
    const { type, constant } = meaning.value;
    return type.kind === "numeric" && type.scalar !== "float" ? constant : undefined;
  });
}
