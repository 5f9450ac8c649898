import { fail, type Place } from "../shaderError";

/** A type is its name in GLSL ES, with `[]` after an array's whatever its length. */
export type Type = string;
export type Scalar = "bool" | "int" | "uint" | "float";

/** An expression in GLSL ES. A sampler's code is two arguments: the texture, and the number of its mode. */
export interface Value {
  at: Place;
  code: string;
  type: Type;
  isConstant: boolean;
}

export interface Shape {
  scalar: Scalar;
  rows: number;
  /** 1 unless it is a matrix. */
  columns: number;
}

export const SAMPLER = "sampler2D";

/** Each converts implicitly to those after it. */
const NUMERIC: readonly Scalar[] = ["int", "uint", "float"];
const PREFIXES: Record<Scalar, string> = { bool: "b", int: "i", uint: "u", float: "" };
const SIZES = [1, 2, 3, 4];

const SHAPES: ReadonlyMap<Type, Shape> = new Map(
  (Object.keys(PREFIXES) as Scalar[])
    .flatMap((scalar) => SIZES.flatMap((rows) => SIZES.map((columns) => ({ scalar, rows, columns }))))
    .filter(({ scalar, rows, columns }) => columns === 1 || (scalar === "float" && rows > 1))
    .map((shape) => [typeOf(shape), shape]),
);

/** WebGL has no doubles, so they become floats. */
export function builtinType(name: string): Type | undefined {
  if (name === "void" || name === SAMPLER) return name;
  const type = name
    .replace(/^double$/, "float")
    .replace(/^d(?=vec|mat)/, "")
    .replace(/^mat(\d)x\1$/, "mat$1");
  return SHAPES.has(type) ? type : undefined;
}

export function typeOf({ scalar, rows, columns }: Shape): Type {
  if (columns > 1) return rows === columns ? `mat${rows}` : `mat${columns}x${rows}`;
  return rows > 1 ? `${PREFIXES[scalar]}vec${rows}` : scalar;
}

export function vectorOf(scalar: Scalar, rows: number): Type {
  return typeOf({ scalar, rows, columns: 1 });
}

export function findShape(type: Type): Shape | undefined {
  return SHAPES.get(type);
}

export function shapeOf({ at, type }: Pick<Value, "at" | "type">): Shape {
  return SHAPES.get(type) ?? fail(at, `a ${type} cannot be used here`);
}

export function elementOf(type: Type): Type | undefined {
  return type.endsWith("[]") ? type.slice(0, -2) : undefined;
}

export function convertsTo(from: Type, to: Type): boolean {
  const [source, target] = [SHAPES.get(from), SHAPES.get(to)];
  if (from === to || !source || !target) return from === to;
  const rank = NUMERIC.indexOf(source.scalar);
  return (
    rank >= 0 &&
    rank < NUMERIC.indexOf(target.scalar) &&
    from === typeOf({ ...target, scalar: source.scalar })
  );
}

/** Writes out a conversion that desktop GLSL makes by itself, and GLSL ES does not. */
export function convert(value: Value, type: Type): Value {
  if (!convertsTo(value.type, type)) fail(value.at, `a ${value.type} cannot become a ${type}`);
  return value.type === type ? value : { ...value, type, code: `${type}(${value.code})` };
}

/** Gives all the numbers among the values the widest of their scalar types, and at least `least`. */
export function widen(values: readonly Value[], least: Scalar = "int"): Value[] {
  const rankOf = ({ type }: Value): number => NUMERIC.indexOf(SHAPES.get(type)?.scalar ?? "bool");
  const scalar = NUMERIC[Math.max(NUMERIC.indexOf(least), ...values.map(rankOf))];
  return values.map((value) =>
    rankOf(value) < 0 ? value : convert(value, typeOf({ ...shapeOf(value), scalar })),
  );
}
