import type { Expression, StringExpression } from "../../runtime/lua/syntax/ast";
import { calledName } from "../source/names";
import { ancestorsOf, fileOf, parentOf, within } from "../source/tree";

const TESTS = new Set(["type", "IsValid"]);

/** Whether code asks if a value exists, and so is ready for it not to. */
export function isTested(node: Expression): boolean {
  for (let value = node; ;) {
    const parent = parentOf(value);
    switch (parent?.kind) {
      case "if":
      case "while":
      case "repeat":
        return true;
      case "unary":
        return parent.operator === "not";
      case "call":
        return parent.callee !== value && TESTS.has(calledName(parent) ?? "");
      case "binary":
        if (parent.operator === "==" || parent.operator === "~=")
          return parent.left.kind === "nil" || parent.right.kind === "nil";
        if (parent.operator !== "and" && parent.operator !== "or") return false;
        if (parent.left === value) return true;
        break;
      case "parenthesized":
        break;
      default:
        return false;
    }
    value = parent;
  }
}

/** Whether a condition around a name repeats it, as `if CheckRes("img", "boss") then` does. */
export function isCheckedFirst(literal: StringExpression): boolean {
  const { strings } = fileOf(literal).index;
  return ancestorsOf(literal).some(
    (outer) =>
      outer.kind === "if" &&
      outer.clauses.some(({ condition }) =>
        within(strings, condition).some((other) => other !== literal && other.value === literal.value),
      ),
  );
}
