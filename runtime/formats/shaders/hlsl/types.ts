/** In the order in which operands are promoted. */
export const SCALARS = ["bool", "int", "uint", "float"] as const;
export type Scalar = (typeof SCALARS)[number];

/** A scalar, a vector, which has one row, or a matrix. */
export interface Numeric {
  kind: "numeric";
  scalar: Scalar;
  rows: number;
  columns: number;
}

export interface Field {
  name: string;
  type: Type;
  semantic?: string;
  rowMajor?: boolean;
}

export type Type =
  | Numeric
  | { kind: "array"; element: Type; length: number }
  | { kind: "struct"; name: string; glslName: string; fields: Field[] }
  | { kind: "void" | "sampler" }
  /** `texel` is what sampling gives. */
  | { kind: "texture"; texel: Numeric };

export function vector(scalar: Scalar, columns = 1): Numeric {
  return { kind: "numeric", scalar, rows: 1, columns };
}

export const BOOL = vector("bool");
export const INT = vector("int");
export const INT2 = vector("int", 2);
export const INT3 = vector("int", 3);
export const FLOAT = vector("float");
export const FLOAT2 = vector("float", 2);
export const FLOAT4 = vector("float", 4);
export const VOID: Type = { kind: "void" };

const NUMERIC_NAME = /^(bool|dword|half|double|(?:min1[026])?(?:u?int|float))(?:([1-4])(?:x([1-4]))?)?$/;
const NAMED_TYPES = new Map<string, Type>([
  ["void", VOID],
  ["vector", FLOAT4],
  ["matrix", { ...FLOAT4, rows: 4 }],
  ["Texture2D", { kind: "texture", texel: FLOAT4 }],
  ["SamplerState", { kind: "sampler" }],
  ["sampler", { kind: "sampler" }],
]);

export function builtinType(name: string): Type | undefined {
  const match = NUMERIC_NAME.exec(name);
  if (!match) return NAMED_TYPES.get(name);
  const [, base, first = "1", second] = match;
  const scalar = base === "dword" ? "uint" : (/bool|u?int$/.exec(base)?.[0] ?? "float");
  const [rows, columns] = second ? [first, second] : [1, first];
  return { kind: "numeric", scalar: scalar as Scalar, rows: Number(rows), columns: Number(columns) };
}

export function componentCount(type: Numeric): number {
  return type.rows * type.columns;
}

/** How HLSL spells a type. Two types are the same when their names are. */
export function typeName(type: Type): string {
  switch (type.kind) {
    case "numeric":
      if (type.rows > 1) return `${type.scalar}${type.rows}x${type.columns}`;
      return type.columns > 1 ? type.scalar + type.columns : type.scalar;
    case "array":
      return `${typeName(type.element)}[${type.length}]`;
    case "struct":
      return type.name;
    case "texture":
      return "Texture2D";
    default:
      return type.kind;
  }
}

export function sameType(a: Type, b: Type): boolean {
  return typeName(a) === typeName(b);
}
