import type { Expression } from "../hlsl/syntax";
import { fail, type Place } from "../shaderError";
import { callBuiltin } from "./builtins";
import { renamed, type Scope } from "./scope";
import {
  convert,
  convertsTo,
  elementOf,
  findShape,
  shapeOf,
  type Type,
  typeOf,
  type Value,
  vectorOf,
  widen,
} from "./types";

const COMPARISONS = new Set(["==", "!=", "<", ">", "<=", ">=", "&&", "||"]);
const SHIFTS = new Set(["<<", ">>"]);

/** Finds types only to place conversions. WebGL's compiler checks the rest. */
export function translateExpression(scope: Scope, expression: Expression): Value {
  const { at } = expression;
  const translate = (part: Expression): Value => translateExpression(scope, part);
  switch (expression.kind) {
    case "literal":
      return { at, code: literal(expression), type: expression.scalar, isConstant: true };
    case "name":
      return scope.use(at, expression.name);
    case "unary": {
      const operand = translate(expression.operand);
      return { ...operand, code: `(${expression.operator}${operand.code})` };
    }
    case "step": {
      const { operator, isPrefix } = expression;
      const { code, type } = translate(expression.operand);
      return {
        at,
        code: isPrefix ? `(${operator}${code})` : `(${code}${operator})`,
        type,
        isConstant: false,
      };
    }
    case "binary":
      return binary(at, expression.operator, translate(expression.left), translate(expression.right));
    case "assignment": {
      const { operator } = expression;
      const [target, given] = [translate(expression.target), translate(expression.value)];
      const value = operator ? widenFor(operator, target, given)[1] : convert(given, target.type);
      return {
        at,
        code: `(${target.code} ${operator}= ${value.code})`,
        type: target.type,
        isConstant: false,
      };
    }
    case "conditional": {
      const condition = translate(expression.condition);
      const [a, b] = widen([translate(expression.whenTrue), translate(expression.whenFalse)]);
      return combined(at, `(${condition.code} ? ${a.code} : ${b.code})`, a.type, [condition, a, b]);
    }
    case "cast":
      return construct(scope, at, expression.type.name, [translate(expression.operand)]);
    case "construction":
      return construct(scope, at, expression.type.name, expression.args.map(translate));
    case "call":
      return call(scope, at, expression.name, expression.args.map(translate));
    case "method":
      if (expression.name !== "length") fail(at, `'${expression.name}' is not a method`);
      return lengthOf(translate(expression.object));
    case "member":
      return member(scope, at, translate(expression.object), expression.name);
    case "index":
      return element(at, translate(expression.object), translate(expression.index));
    case "list":
      return fail(at, "a list in braces needs GLSL 4.20; use a constructor");
  }
}

function combined(at: Place, code: string, type: Type, parts: readonly Value[]): Value {
  return { at, code, type, isConstant: parts.every((part) => part.isConstant) };
}

function literal({ scalar, value }: Expression & { kind: "literal" }): string {
  if (scalar === "bool") return String(value !== 0);
  if (scalar === "float") return Math.min(value, 3.4e38).toExponential();
  return scalar === "uint" ? `${value}u` : String(value);
}

function widenFor(operator: string, left: Value, right: Value): Value[] {
  return SHIFTS.has(operator) ? [left, right] : widen([left, right]);
}

function binary(at: Place, operator: string, left: Value, right: Value): Value {
  if (operator === ",") return { ...right, code: `(${left.code}, ${right.code})`, isConstant: false };
  const [a, b] = widenFor(operator, left, right);
  const type = COMPARISONS.has(operator) ? "bool" : resultOf(operator, a, b);
  return combined(at, `(${a.code} ${operator} ${b.code})`, type, [a, b]);
}

function resultOf(operator: string, left: Value, right: Value): Type {
  const [a, b] = [shapeOf(left), shapeOf(right)];
  if (SHIFTS.has(operator) || b.rows === 1) return left.type;
  if (a.rows === 1) return right.type;
  if (operator !== "*" || a.columns + b.columns === 2) return left.type;
  return a.columns === 1 ? vectorOf("float", b.columns) : typeOf({ ...a, columns: b.columns });
}

function construct(scope: Scope, at: Place, name: string, args: Value[]): Value {
  const type = scope.findType(name) ?? fail(at, `'${name}' is not a type`);
  const fields = [...(scope.structs.get(type)?.values() ?? [])];
  const codes = args.map((value, i) => convert(value, elementOf(type) ?? fields[i] ?? value.type).code);
  return combined(at, `${type}(${codes.join(", ")})`, type, args);
}

function call(scope: Scope, at: Place, name: string, args: Value[]): Value {
  const conversions = (types: Type[]): number => types.filter((type, i) => type !== args[i].type).length;
  const [best] = (scope.functions.get(name) ?? [])
    .filter(({ parameters }) => parameters.length === args.length)
    .filter(({ parameters }) => parameters.every((type, i) => convertsTo(args[i].type, type)))
    .sort((a, b) => conversions(a.parameters) - conversions(b.parameters));
  if (!best) return callBuiltin(scope, at, name, args);
  const codes = args.map((value, i) => convert(value, best.parameters[i]).code);
  return { at, code: `${renamed(name)}(${codes.join(", ")})`, type: best.result, isConstant: false };
}

function lengthOf(object: Value): Value {
  const shape = findShape(object.type);
  const code = shape ? String(shape.columns > 1 ? shape.columns : shape.rows) : `${object.code}.length()`;
  return { at: object.at, code, type: "int", isConstant: true };
}

function member(scope: Scope, at: Place, object: Value, name: string): Value {
  const fields = scope.structs.get(object.type);
  if (fields) {
    const type = fields.get(name) ?? fail(at, `there is no field '${name}'`);
    return { ...object, code: `${object.code}.${renamed(name)}`, type };
  }
  if (!/^[xyzwrgbastpq]{1,4}$/.test(name)) fail(at, `a ${object.type} has no field '${name}'`);
  const { scalar, rows } = shapeOf(object);
  const type = vectorOf(scalar, name.length);
  return { ...object, code: rows === 1 ? `${type}(${object.code})` : `${object.code}.${name}`, type };
}

function element(at: Place, object: Value, index: Value): Value {
  let type = elementOf(object.type);
  if (!type) {
    const { scalar, rows, columns } = shapeOf(object);
    type = vectorOf(scalar, columns > 1 ? rows : 1);
  }
  return combined(at, `${object.code}[${index.code}]`, type, [object, index]);
}
