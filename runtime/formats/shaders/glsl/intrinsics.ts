import { BOOL, componentCount, FLOAT, type Numeric, type Scalar, vector, VOID } from "../hlsl/types";
import { fail } from "../shaderError";
import type { Context } from "./context";
import { convert, unify } from "./conversions";
import { assignment, binary, remainder, withScalar } from "./operators";
import { glslType, numeric, type Value } from "./values";

interface Intrinsic {
  arity: number;
  translate(args: Value[], context: Context, name: string): Value;
}

interface Options {
  /** Arguments are promoted to at least this. */
  lowest?: Scalar;
  result?(operand: Numeric): Numeric;
}

/** Converts every argument to one type, then applies GLSL in which they are `a`, `b` and `c`. */
function formula(arity: number, glsl: string, { lowest = "float", result }: Options = {}): Intrinsic {
  return {
    arity,
    translate(args, context, name) {
      const operands = unify(args, lowest);
      const { type, at } = operands[0];
      if (type.rows > 1) fail(at, `'${name}' of a matrix cannot be translated`);
      const resultType = result?.(type) ?? type;
      const body = glsl.replaceAll("RESULT", glslType(resultType));
      return context.formula(name, resultType, operands, body);
    },
  };
}

const WHOLE: Options = { lowest: "int" };
const TO_FLOAT: Options = { result: () => FLOAT };
const TO_BOOL: Options = { result: () => BOOL };
const each = (scalar: Scalar): Options => ({ result: (operand) => ({ ...operand, scalar }) });

const SAME_IN_GLSL = `acos asin atan ceil cos cosh degrees exp exp2 floor fwidth log log2 normalize radians
  sin sinh sqrt tan tanh trunc`.split(/\s+/);

const TABLE: Record<string, Intrinsic> = {
  ...Object.fromEntries(SAME_IN_GLSL.map((name) => [name, formula(1, `${name}(a)`)])),
  abs: {
    arity: 1,
    translate: ([x], context) =>
      numeric(x).type.scalar === "uint" ? x : formula(1, "abs(a)", WHOLE).translate([x], context, "abs"),
  },
  all: formula(1, "dot(1.0 - abs(sign(a)), 1.0 - abs(sign(a))) == 0.0", TO_BOOL),
  any: formula(1, "dot(sign(a), sign(a)) != 0.0", TO_BOOL),
  asfloat: reinterpret("float"),
  asint: reinterpret("int"),
  asuint: reinterpret("uint"),
  atan2: formula(2, "atan(a, b)"),
  // GLSL leaves `clamp` and `smoothstep` undefined for limits in falling order, and shaders use those.
  clamp: formula(3, "min(max(a, b), c)", WHOLE),
  smoothstep: formula(3, "smoothstep(0.0, 1.0, (c - a) / (b - a))"),
  clip: {
    arity: 1,
    translate: (args, context) =>
      context.procedure("clip", VOID, unify(args, "float"), "if (max(a, 0.0) != a) discard"),
  },
  cross: {
    arity: 2,
    translate: (args, context) =>
      formula(2, "cross(a, b)").translate(
        args.map((arg) => convert(arg, vector("float", 3))),
        context,
        "cross",
      ),
  },
  ddx: formula(1, "dFdx(a)"),
  ddy: formula(1, "dFdy(a) * uTarget.z"),
  determinant: {
    arity: 1,
    translate: ([m]) => ({ at: m.at, type: FLOAT, code: `determinant(${matrix(m).code})` }),
  },
  distance: formula(2, "distance(a, b)", TO_FLOAT),
  dot: formula(2, "dot(a, b)", TO_FLOAT),
  faceforward: formula(3, "faceforward(a, b, c)"),
  fmod: {
    arity: 2,
    translate(args, context) {
      const [a, b] = unify(args, "float");
      return remainder(context, a, b);
    },
  },
  frac: formula(1, "fract(a)"),
  isfinite: formula(1, "RESULT(step(-3.4028234e38, -abs(a)))", each("bool")),
  isinf: formula(1, "isinf(a)", each("bool")),
  isnan: formula(1, "isnan(a)", each("bool")),
  ldexp: formula(2, "a * exp2(b)"),
  length: formula(1, "length(a)", TO_FLOAT),
  lerp: formula(3, "a + c * (b - a)"),
  log10: formula(1, "log2(a) * 0.30102999566"),
  mad: formula(3, "a * b + c", WHOLE),
  max: formula(2, "max(a, b)", WHOLE),
  min: formula(2, "min(a, b)", WHOLE),
  modf: {
    arity: 2,
    translate([x, whole], context) {
      const store = assignment(context, "", whole, TABLE.trunc.translate([x], context, "trunc"));
      return binary(context, ",", store, formula(1, "a - trunc(a)").translate([x], context, "modf"));
    },
  },
  mul: { arity: 2, translate: ([a, b], context) => multiply(context, a, b) },
  pow: { arity: 2, translate: ([base, exponent], context) => power(context, base, exponent) },
  rcp: formula(1, "1.0 / a"),
  reflect: formula(2, "reflect(a, b)"),
  refract: formula(3, "refract(a, b, float(c))"),
  round: formula(1, "roundEven(a)"),
  rsqrt: formula(1, "inversesqrt(a)"),
  saturate: formula(1, "clamp(a, 0.0, 1.0)"),
  sign: formula(1, "RESULT(sign(a))", each("int")),
  sincos: {
    arity: 3,
    translate([angle, ...targets], context) {
      const [sine, cosine] = ["sin", "cos"].map((name, i) =>
        assignment(context, "", targets[i], TABLE[name].translate([angle], context, name)),
      );
      return binary(context, ",", sine, cosine);
    },
  },
  step: formula(2, "step(a, b)"),
  transpose: {
    arity: 1,
    translate([m]) {
      const { at, type, code } = matrix(m);
      return { at, type: { ...type, rows: type.columns, columns: type.rows }, code: `transpose(${code})` };
    },
  },
};

export const INTRINSICS: ReadonlyMap<string, Intrinsic> = new Map(Object.entries(TABLE));

function reinterpret(scalar: Scalar): Intrinsic {
  const title = (name: string): string => name[0].toUpperCase() + name.slice(1);
  return {
    arity: 1,
    translate([x]) {
      const { at, type, code } = numeric(x);
      if ((type.scalar === "float") === (scalar === "float")) return withScalar(x, scalar);
      return { at, type: { ...type, scalar }, code: `${type.scalar}BitsTo${title(scalar)}(${code})` };
    },
  };
}

/** Direct3D's compiler multiplies for a small whole exponent, so a negative base works there. */
function power(context: Context, base: Value, exponent: Value): Value {
  const { constant = 0 } = exponent;
  if (!Number.isInteger(constant) || constant < 1 || constant > 16) {
    return formula(2, "pow(a, b)").translate([base, exponent], context, "pow");
  }
  return formula(1, Array(constant).fill("a").join(" * ")).translate([base], context, `pow${constant}`);
}

/** Matrices are stored transposed, so the operands change places. */
function multiply(context: Context, left: Value, right: Value): Value {
  const [a, b] = [numeric(left).type, numeric(right).type];
  if (componentCount(a) === 1 || componentCount(b) === 1) return binary(context, "*", left, right);
  if (a.rows === 1 && b.rows === 1) return TABLE.dot.translate([left, right], context, "dot");
  const inner = Math.min(a.columns, b.rows === 1 ? b.columns : b.rows);
  const first = convert(left, { ...a, scalar: "float", columns: inner });
  const second = convert(right, b.rows === 1 ? vector("float", inner) : { ...b, rows: inner });
  const type = b.rows === 1 ? vector("float", a.rows) : { ...first.type, columns: b.columns };
  return { at: left.at, type, code: `(${second.code} * ${first.code})` };
}

function matrix(value: Value): Value<Numeric> {
  const result = numeric(value);
  return result.type.rows > 1 ? result : fail(value.at, "a matrix is needed here");
}
