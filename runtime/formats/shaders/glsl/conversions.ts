import { counted } from "../../../lua/values/numbers";
import {
  componentCount,
  type Numeric,
  sameType,
  type Scalar,
  SCALARS,
  type Type,
  typeName,
} from "../hlsl/types";
import { fail, type Place } from "../shaderError";
import { construct, literal, numeric, partsOf, partTypes, type Value } from "./values";

const AS_SCALAR: Record<Scalar, (value: number) => number> = {
  bool: (value) => Number(value !== 0),
  int: (value) => value | 0,
  uint: (value) => value >>> 0,
  float: (value) => value,
};

/** HLSL converts between all scalar types, spreads a scalar, and drops the end of a longer vector. */
export function convert<T extends Type>(value: Value, type: T): Value<T> {
  const { at, constant } = value;
  if (sameType(value.type, type)) return { ...value, type };
  if (conversionCost(value.type, type) === Infinity) {
    fail(at, `a ${typeName(value.type)} cannot be converted to a ${typeName(type)}`);
  }
  const target = type as Numeric;
  if (componentCount(numeric(value).type) > 1) return { at, type, code: construct(type, [value.code]) };
  if (constant !== undefined && componentCount(target) === 1) {
    return { ...literal(at, target.scalar, AS_SCALAR[target.scalar](constant)), type };
  }
  // One scalar would fill only the diagonal of a matrix.
  if (target.rows > 1) return { at, type, code: `(${construct(type, ["0.0"])} + float(${value.code}))` };
  return { at, type, code: construct(type, [value.code]) };
}

/** The least cost of a conversion that changes more than the kind of scalar. */
export const SHAPE_CHANGE = 10;
const TRUNCATION = 100;

/** Ranks the overloads of a function. */
export function conversionCost(from: Type, to: Type): number {
  if (sameType(from, to)) return 0;
  if (from.kind !== "numeric" || to.kind !== "numeric") return Infinity;
  const ofScalar =
    from.scalar === to.scalar ? 0 : from.scalar.endsWith("int") && to.scalar.endsWith("int") ? 1 : 2;
  if (from.rows === to.rows && from.columns === to.columns) return ofScalar;
  if (componentCount(from) === 1) return SHAPE_CHANGE + ofScalar;
  const shrinks = to.rows <= from.rows && to.columns <= from.columns;
  const keepsKind = from.rows > 1 === to.rows > 1 || componentCount(to) === 1;
  if (shrinks && keepsKind) return TRUNCATION + ofScalar;
  return componentCount(from) === componentCount(to) ? TRUNCATION + ofScalar : Infinity;
}

/** A cast can also fill a whole struct or array with one scalar, or regroup components. */
export function cast(value: Value, type: Type): Value {
  if (conversionCost(value.type, type) < Infinity) return convert(value, type);
  const isScalar = value.type.kind === "numeric" && componentCount(value.type) === 1;
  if (!isScalar || partTypes(type).length === 0) return assemble(value.at, type, [value]);
  const parts = partTypes(type).map((part) => cast(value, part).code);
  return { at: value.at, type, code: construct(type, parts) };
}

/** Builds a value from the components of a list of others, however those are grouped. */
export function assemble(at: Place, type: Type, values: readonly Value[]): Value {
  const [needed, given] = [scalarCount(type), scalarsIn(values)];
  if (needed !== given) fail(at, `a ${typeName(type)} needs ${counted(needed, "value")}, not ${given}`);
  if (
    type.kind === "numeric" &&
    values.every((value) => value.type.kind === "numeric" && value.type.rows === 1)
  ) {
    if (values.length === 1) return convert(values[0], type);
    const parts = values.map(({ code }) => code);
    return { at, type, code: construct(type, parts) };
  }
  const pending = [...values].reverse();
  const take = (wanted: Type): string => {
    const next = pending[pending.length - 1];
    const isWhole =
      scalarCount(next.type) === scalarCount(wanted) && conversionCost(next.type, wanted) < Infinity;
    if (!isWhole && partTypes(wanted).length > 0) return construct(wanted, partTypes(wanted).map(take));
    pending.pop();
    if (isWhole || partTypes(next.type).length === 0) return convert(next, wanted).code;
    pending.push(...partsOf(next).reverse());
    return take(wanted);
  };
  return { at, type, code: take(type) };
}

export function scalarCount(type: Type): number {
  if (type.kind === "array") return type.length * scalarCount(type.element);
  if (type.kind === "struct") return scalarsIn(type.fields);
  return type.kind === "numeric" ? componentCount(type) : 1;
}

export function scalarsIn(parts: readonly { type: Type }[]): number {
  return parts.reduce((sum, part) => sum + scalarCount(part.type), 0);
}

/** Converts operands to the type they have in common, whose scalar is at least `lowest`. */
export function unify(operands: readonly Value[], lowest: Scalar = "bool"): Value<Numeric>[] {
  const type = commonType(operands, lowest);
  return operands.map((operand) => convert(operand, type));
}

export function commonType(operands: readonly Value[], lowest: Scalar): Numeric {
  const types = operands.map((operand) => numeric(operand).type);
  const rank = Math.max(SCALARS.indexOf(lowest), ...types.map(({ scalar }) => SCALARS.indexOf(scalar)));
  const shaped = types.filter((type) => componentCount(type) > 1);
  const least = (key: "rows" | "columns"): number =>
    shaped[0] ? Math.min(...shaped.map((type) => type[key])) : 1;
  return { kind: "numeric", scalar: SCALARS[rank], rows: least("rows"), columns: least("columns") };
}
