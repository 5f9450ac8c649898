import type { Expression, FunctionExpression } from "../syntax/ast";
import type { OperandName } from "./callFrame";

/** What LuaJIT's error messages call the value of an expression. */
export function nameOfOperand(
  context: { node: FunctionExpression },
  node: Expression,
): OperandName | undefined {
  switch (node.kind) {
    case "name":
      if (!node.variable) return { kind: "global", name: node.name };
      return { kind: node.variable.owner === context.node ? "local" : "upvalue", name: node.name };
    case "field":
      return { kind: "field", name: node.field.name };
    case "index":
      return node.key.kind === "string" ? { kind: "field", name: node.key.value } : undefined;
    case "parenthesized":
      return nameOfOperand(context, node.inner);
    case "binary":
      // LuaJIT goes by the last instruction that could have loaded the value.
      return node.operator === "and" || node.operator === "or"
        ? nameOfOperand(context, node.right)
        : undefined;
    default:
      return undefined;
  }
}
