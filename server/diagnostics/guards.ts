import type { Expression, Span, StringExpression } from "../../runtime/lua/syntax/ast";
import { walk } from "../../runtime/lua/syntax/walk";
import { isDefined } from "../inference/members";
import { calledName } from "../source/names";
import { ancestorsOf, fileOf, parentOf, within, withoutParentheses } from "../source/tree";
import type { Script } from "../workspace";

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

/** What is below `if false then`, as scripts keep examples, or below a test for what only another engine has. */
export function deadCodeOf({ project: { api, members }, file }: Script): Span[] {
  const isFalse = (condition: Expression): boolean => {
    const value = withoutParentheses(condition);
    if (value.kind === "binary")
      return value.operator === "and" && (isFalse(value.left) || isFalse(value.right));
    if (value.kind !== "field") return value.kind === "boolean" && !value.value;
    const { name } = value.field;
    return (
      file.textOf(value.object) === "lstg" &&
      api.flavoursWith(`lstg.${name}`) !== undefined &&
      !isDefined(members.find(members.typeOf(members.globals, "lstg"), name))
    );
  };
  const blocks: Span[] = [];
  if (!/\b(if|and|elseif)[\s(]*(false|lstg\.)/.test(file.text)) return blocks;
  walk(file.chunk, (node) => {
    for (const { condition, body } of node.kind === "if" ? node.clauses : [])
      if (isFalse(condition)) blocks.push(body);
  });
  return blocks;
}
