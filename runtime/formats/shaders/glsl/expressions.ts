import type { Expression } from "../hlsl/syntax";
import { fail } from "../shaderError";
import { element, member } from "./access";
import { call } from "./calls";
import type { Context } from "./context";
import { assemble, cast, scalarCount } from "./conversions";
import { assignable, assignment, binary, conditional, unary } from "./operators";
import { textureMethod } from "./textures";
import { resolveType } from "./typeSyntax";
import { literal, numeric, type Value } from "./values";

/** Some operands are written more than once, so nesting them could grow without bound. */
const MAX_CODE_LENGTH = 1_000_000;

export function translateExpression(context: Context, expression: Expression): Value {
  const value = translate(context, expression);
  if (value.code.length > MAX_CODE_LENGTH) fail(expression.at, "this expression is too large");
  return value;
}

function translate(context: Context, expression: Expression): Value {
  const { at } = expression;
  const of = (inner: Expression): Value => translateExpression(context, inner);
  switch (expression.kind) {
    case "literal":
      return literal(at, expression.scalar, expression.value);
    case "name": {
      const meaning = context.lookUp(expression.name);
      if (meaning?.kind !== "variable") fail(at, `'${expression.name}' is not declared`);
      context.used.add(meaning.value.code);
      return { ...meaning.value, at };
    }
    case "unary":
      return unary(expression.operator, of(expression.operand));
    case "step": {
      const { type, code } = numeric(assignable(of(expression.operand)));
      return {
        at,
        type,
        code: expression.isPrefix ? `(${expression.operator}${code})` : `(${code}${expression.operator})`,
      };
    }
    case "binary":
      return binary(context, expression.operator, of(expression.left), of(expression.right));
    case "assignment":
      return assignment(context, expression.operator, of(expression.target), of(expression.value));
    case "conditional":
      return conditional(
        context,
        of(expression.condition),
        of(expression.whenTrue),
        of(expression.whenFalse),
      );
    case "cast":
      return cast(of(expression.operand), resolveType(context, expression.type));
    case "construction": {
      const type = resolveType(context, expression.type);
      const args = expression.args.map(of);
      return args.length === 1 && scalarCount(args[0].type) === 1
        ? cast(args[0], type)
        : assemble(at, type, args);
    }
    case "call":
      return call(context, at, expression.name, expression.args.map(of));
    case "method":
      return textureMethod(context, of(expression.object), expression.name, expression.args.map(of));
    case "member":
      return member(context, of(expression.object), expression.name);
    case "index":
      return element(context, of(expression.object), of(expression.index));
    case "list":
      return fail(at, "a list in braces can only give a variable its first value");
  }
}
