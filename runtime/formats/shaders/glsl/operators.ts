import { BOOL, componentCount, type Numeric, sameType, type Scalar, typeName } from "../hlsl/types";
import { fail } from "../shaderError";
import type { Context } from "./context";
import { commonType, convert, unify } from "./conversions";
import { construct, literal, numeric, partsOf, type Value } from "./values";

const COMPARISONS = new Map([
  ["<", "lessThan"],
  [">", "greaterThan"],
  ["<=", "lessThanEqual"],
  [">=", "greaterThanEqual"],
  ["==", "equal"],
  ["!=", "notEqual"],
]);
const BITWISE = ["&", "|", "^", "<<", ">>"];

export function unary(operator: string, operand: Value): Value {
  const { at } = operand;
  if (operator === "!") {
    const { code, type } = withScalar(operand, "bool");
    return { at, type, code: type.columns > 1 ? `not(${code})` : `(!${code})` };
  }
  const [{ code, type, constant }] = unify([operand], "int");
  if (operator === "~") needWholeNumbers(operand, operator, type);
  if (operator === "-" && constant !== undefined) return literal(at, type.scalar, -constant);
  return { at, type, code: `(${operator}${code})` };
}

export function binary(context: Context, operator: string, left: Value, right: Value): Value {
  const { at } = left;
  if (operator === ",") return { at, type: right.type, code: `(${left.code}, ${right.code})` };
  if (operator === "&&" || operator === "||") return logical(operator, left, right);
  const isShift = operator === "<<" || operator === ">>";
  const common = commonType([left, right], "int");
  const type = isShift ? { ...common, scalar: commonType([left], "int").scalar } : common;
  const [a, b] = [convert(left, type), convert(right, type)];
  const comparison = COMPARISONS.get(operator);
  if (comparison) {
    const code =
      type.columns > 1 ? `${comparison}(${a.code}, ${b.code})` : `(${a.code} ${operator} ${b.code})`;
    return { at, code, type: withScalar(a, "bool").type };
  }
  if (BITWISE.includes(operator)) needWholeNumbers(left, operator, type);
  if (operator === "%") return remainder(context, a, b);
  if (operator === "*" && type.rows > 1) return { at, type, code: `matrixCompMult(${a.code}, ${b.code})` };
  return { at, type, code: `(${a.code} ${operator} ${b.code})` };
}

/** It has the sign of the dividend, which neither `mod` nor `%` promises in GLSL. */
export function remainder(context: Context, a: Value<Numeric>, b: Value<Numeric>): Value {
  const quotient = a.type.scalar === "float" ? "trunc(a / b)" : "(a / b)";
  return context.formula("remainder", a.type, [a, b], `a - b * ${quotient}`);
}

export function assignment(context: Context, operator: string, target: Value, value: Value): Value {
  const { at, type, code } = assignable(target);
  if (operator === "") return { at, type, code: `(${code} = ${convert(value, type).code})` };
  const result = binary(context, operator, target, value);
  // Where GLSL's operator means the same, the target is evaluated once, as in `a[i++] += 1`.
  if (sameType(result.type, type) && operator !== "%" && numeric(target).type.rows === 1) {
    return { at, type, code: `(${code} ${operator}= ${convert(value, type).code})` };
  }
  return assignment(context, "", target, result);
}

export function assignable(value: Value): Value {
  return value.assignable ? value : fail(value.at, "this cannot be assigned to");
}

/** A vector as the condition chooses each component by itself. */
export function conditional(context: Context, condition: Value, whenTrue: Value, whenFalse: Value): Value {
  if (componentCount(numeric(condition).type) === 1) {
    const test = convert(condition, BOOL);
    if (whenTrue.type.kind === "struct") {
      const { type } = whenTrue;
      const choose = "if (a) return b; return c";
      return context.procedure("choose", type, [test, whenTrue, convert(whenFalse, type)], choose);
    }
    const [a, b] = unify([whenTrue, whenFalse]);
    return { at: condition.at, type: a.type, code: `(${test.code} ? ${a.code} : ${b.code})` };
  }
  const tests = withScalar(condition, "bool");
  const [test, a, b] = unify([tests, whenTrue, whenFalse]);
  const choices = partsOf(a).map((_, i) => `a[${i}] ? b[${i}] : c[${i}]`);
  const args = [convert(tests, { ...test.type, scalar: "bool" }), a, b];
  return context.formula("choose", a.type, args, construct(a.type, choices));
}

export function withScalar(value: Value, scalar: Scalar): Value<Numeric> {
  const { type } = numeric(value);
  if (type.rows > 1 && scalar !== "float") fail(value.at, `a matrix of ${scalar} cannot be translated`);
  return convert(value, { ...type, scalar });
}

function logical(operator: string, left: Value, right: Value): Value {
  const [a, b] = unify([withScalar(left, "bool"), withScalar(right, "bool")]);
  if (a.type.columns === 1) return { at: a.at, type: BOOL, code: `(${a.code} ${operator} ${b.code})` };
  const bits = `${withScalar(a, "int").code} ${operator[0]} ${withScalar(b, "int").code}`;
  return { at: a.at, type: a.type, code: construct(a.type, [bits]) };
}

function needWholeNumbers({ at }: Value, operator: string, type: Numeric): void {
  if (type.scalar === "float") fail(at, `'${operator}' needs whole numbers, not a ${typeName(type)}`);
}
