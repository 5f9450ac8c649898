import { componentCount, type Numeric, type Scalar, type Type, typeName, vector } from "../hlsl/types";
import { fail, type Place } from "../shaderError";

/** A translated expression. Its code needs no more parentheses, wherever it goes. */
export interface Value<T extends Type = Type> {
  code: string;
  type: T;
  at: Place;
  assignable?: boolean;
  /** A scalar's value, where it is a literal or a name for one. */
  constant?: number;
}

const VECTOR_PREFIXES: Record<Scalar, string> = { bool: "b", int: "i", uint: "u", float: "" };
const MAX_FLOAT = 3.4028234e38;

/** HLSL's rows become GLSL's columns, so that indexing and constructors carry over as they are. */
export function glslType(type: Type): string {
  switch (type.kind) {
    case "numeric":
      if (type.rows > 1) return `mat${type.rows}x${type.columns}`;
      return type.columns > 1 ? `${VECTOR_PREFIXES[type.scalar]}vec${type.columns}` : type.scalar;
    case "array":
      return `${glslType(type.element)}[${type.length}]`;
    case "struct":
      return type.glslName;
    case "texture":
      return "sampler2D";
    case "sampler":
      return "int";
    case "void":
      return "void";
  }
}

export function construct(type: Type, parts: readonly string[]): string {
  return `${glslType(type)}(${parts.join(", ")})`;
}

export function literal(at: Place, scalar: Scalar, value: number): Value<Numeric> {
  const spellings: Record<Scalar, string> = {
    bool: String(value !== 0),
    int: String(value | 0),
    uint: `${value >>> 0}u`,
    float: Math.max(-MAX_FLOAT, Math.min(value, MAX_FLOAT)).toExponential(),
  };
  const code = spellings[scalar];
  return { at, type: vector(scalar), code: code.startsWith("-") ? `(${code})` : code, constant: value };
}

export function numeric(value: Value): Value<Numeric> {
  const { type } = value;
  if (type.kind !== "numeric") fail(value.at, `a number is needed here, not a ${typeName(type)}`);
  return { ...value, type };
}

/** Fields go by position, since their names may be reserved in GLSL. */
export function fieldName(index: number): string {
  return `f${index}`;
}

/** The types one level down: of fields, elements, rows or components. A scalar has none. */
export function partTypes(type: Type): Type[] {
  if (type.kind === "struct") return type.fields.map((field) => field.type);
  if (type.kind === "array") return Array<Type>(type.length).fill(type.element);
  if (type.kind !== "numeric" || componentCount(type) === 1) return [];
  const isMatrix = type.rows > 1;
  return Array<Type>(isMatrix ? type.rows : type.columns).fill(
    vector(type.scalar, isMatrix ? type.columns : 1),
  );
}

export function partsOf({ code, type, at }: Value): Value[] {
  const access = (i: number): string => (type.kind === "struct" ? `.${fieldName(i)}` : `[${i}]`);
  return partTypes(type).map((part, i) => ({ at, type: part, code: code + access(i) }));
}
