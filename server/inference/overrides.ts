// Scripts assign to the engine's names: as a fallback, in stubs for other editors, and to hook a function.
// None of these takes the engine's value away, and so none may turn off the checks of its calls.

import type { Expression, FunctionExpression } from "../../runtime/lua/syntax/ast";
import type { SyntaxNode } from "../../runtime/lua/syntax/walk";
import type { ApiSymbol, EngineApi } from "../api/engineApi";
import { memoize } from "../collections";
import type { Definition } from "../source/definitions";
import { conventionalNameOf } from "../source/names";
import type { SourceFile } from "../source/sourceFile";
import {
  ancestorsInFunction,
  callsOf,
  contains,
  definitionsOf,
  enclosingFunction,
  fileOf,
  withoutParentheses,
} from "../source/tree";
import type { Project } from "./project";
import { shapesOf, type Type } from "./types";

const LITERALS = new Set(["nil", "boolean", "number", "string", "table", "name"]);

/** Whether a write to a member of one of the engine's tables never takes effect in a game. */
export function isIneffective(api: EngineApi, owner: ApiSymbol, write: Definition): boolean {
  const symbol = owner.members.get(write.name);
  if (symbol && (symbol.fullName === "lstg" || isFallback(write))) return true;
  const fullName = owner === api.globals ? write.name : `${owner.fullName}.${write.name}`;
  return (symbol ?? api.flavoursWith(fullName)) !== undefined && isStubFile(fileOf(write.node));
}

/** Whether a function hands its arguments, unchanged, to one of the engine's. */
export function forwardsTo({ calls }: Project, node: FunctionExpression, symbol: ApiSymbol): boolean {
  const { parameters, isVararg } = node;
  if (parameters.some((parameter) => definitionsOf(parameter).length > 1)) return false;
  return callsOf(node).some(
    (call) =>
      call.arguments.length === parameters.length + Number(isVararg) &&
      call.arguments.every((value, index) =>
        value.kind === "name"
          ? value.variable && value.variable === parameters[index]
          : value.kind === "vararg",
      ) &&
      shapesOf(calls.calleeOf(call), "api").some((shape) => shape.symbol === symbol),
  );
}

/** In `local old = lstg.F  function lstg.F() … end`, `old` is only the engine's function. */
export function withoutLaterHooks(read: Expression, type: Type): Type {
  if (type.length === 1 || !type.some(({ kind }) => kind === "api")) return type;
  return type.filter(
    (shape) =>
      shape.kind !== "closure" ||
      shape.node.start < read.start ||
      enclosingFunction(shape.node) !== enclosingFunction(read),
  );
}

/** `x = x or value`, or a write below `if not x then`. */
function isFallback({ target, value, node }: Definition): boolean {
  const name = target && conventionalNameOf(target);
  if (name === undefined) return false;
  const isSame = (other: Expression): boolean => conventionalNameOf(withoutParentheses(other)) === name;
  const testsAbsence = (test: Expression): boolean =>
    test.kind === "unary"
      ? test.operator === "not" && isSame(test.operand)
      : test.kind === "binary" && test.operator === "==" && test.right.kind === "nil" && isSame(test.left);
  const isGuard = (outer: SyntaxNode): boolean =>
    outer.kind === "if" &&
    outer.clauses.some(
      ({ condition, body }) => contains(body, node) && testsAbsence(withoutParentheses(condition)),
    );
  return (
    (value?.kind === "binary" && value.operator === "or" && isSame(value.left)) ||
    ancestorsInFunction(node).some(isGuard)
  );
}

/** A file that only declares: it is marked `---@meta`, or it has annotations and its functions do nothing. */
const isStubFile = memoize((file: SourceFile): boolean => {
  const doesNothing = (node: FunctionExpression): boolean =>
    node === file.chunk ||
    node.body.statements.every(
      (statement) => statement.kind === "return" && statement.values.every(({ kind }) => LITERALS.has(kind)),
    );
  return (
    /^---\s*@meta\b/m.test(file.text) ||
    (/^---\s*@(class|param|return)\b/m.test(file.text) && file.index.functions.every(doesNothing))
  );
});
