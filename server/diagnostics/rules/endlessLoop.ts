import { t } from "../../../l10n";
import type { CallExpression } from "../../../runtime/lua/syntax/ast";
import { type SyntaxNode, walk } from "../../../runtime/lua/syntax/walk";
import type { Loop } from "../../source/fileIndex";
import { accessOf, calledName } from "../../source/names";
import {
  ancestorsInFunction,
  callsOf,
  enclosingFunction,
  isTopLevel,
  withoutParentheses,
} from "../../source/tree";
import type { Script } from "../../workspace";
import { type Fix, insertAt, type Rule } from "../rule";

/** The editor's `_infinite` is 2^32. */
const ENDLESS_COUNT = 2 ** 31;

export const endlessLoop: Rule = {
  code: "endless-loop",
  severity: "warning",
  *check(script) {
    const { project, file } = script;
    for (const loop of file.index.loops) {
      if (!isUnbounded(script, loop) || hasExit(loop)) continue;
      const calls = callsOf(enclosingFunction(loop), loop).filter(project.effects.mayWait);
      const finding = { span: { start: loop.start, end: loop.body.start }, fix: addWait(script, loop) };
      if (calls.length === 0) {
        yield { ...finding, message: t`This loop never ends and never waits, so the game will freeze.` };
      } else if (
        project.isComplete &&
        !calls.some((call) => isOpaque(script, call) || project.effects.seemsToWait(call))
      ) {
        const message = t`This loop never ends, and nothing in it seems to wait. If so, the game will freeze.`;
        yield { ...finding, message, severity: "information" };
      }
    }
  },
};

/** A call of a value that came from elsewhere, such as a parameter, with not even a member's name to go by. */
function isOpaque({ project }: Script, call: CallExpression): boolean {
  const isMember = call.method !== undefined || accessOf(call.callee) !== undefined;
  const runsArgument = /^x?pcall$/.test(calledName(call) ?? "") && call.arguments.at(0)?.kind !== "function";
  // `task.Wiat` is one mistake, and `unknown-function` reports it.
  const isMisspeltWait =
    calledName(call)?.startsWith("task.") &&
    project.calls.calleeOf(call).every(({ kind }) => kind === "unknown");
  return (
    runsArgument ||
    isMisspeltWait ||
    (!isMember &&
      project.calls.calleeOf(call).every(({ kind }) => kind === "unknown" || kind === "primitive"))
  );
}

function isUnbounded({ project, file }: Script, loop: Loop): boolean {
  if (loop.kind === "genericFor") return false;
  if (loop.kind !== "numericFor") {
    const condition = withoutParentheses(loop.condition);
    const isTrue =
      condition.kind === "number" || (condition.kind === "boolean" ? condition.value : undefined);
    return isTrue === (loop.kind === "while");
  }
  const limit = project.constants.valueOf(loop.limit);
  return (
    (typeof limit === "number" && limit >= ENDLESS_COUNT) ||
    ["_infinite", "INFINITE", "math.huge"].includes(file.textOf(loop.limit))
  );
}

function hasExit(loop: Loop): boolean {
  const leaves = (node: SyntaxNode): boolean => {
    if (node.kind === "break")
      return ancestorsInFunction(node).find((outer) => "body" in outer && outer.kind !== "do") === loop;
    const isExit =
      node.kind === "return" ||
      node.kind === "goto" ||
      (node.kind === "call" && ["error", "assert", "os.exit"].includes(calledName(node) ?? ""));
    return isExit && enclosingFunction(node) === enclosingFunction(loop);
  };
  let found = false;
  walk(loop, (node) => (found ||= leaves(node)));
  return found;
}

function addWait({ project, file }: Script, loop: Loop): Fix | undefined {
  const last = loop.body.statements.at(-1);
  if (isTopLevel(loop) || project.parameters.callbackOf(enclosingFunction(loop))) return undefined;
  const lineStart =
    last && /\r?\n[ \t]*$/.exec(file.text.slice(loop.body.start, last.start).slice(-200))?.[0];
  return {
    title: t`Wait one frame in each iteration`,
    edits: [insertAt(last?.end ?? loop.body.start, `${lineStart ?? " "}task.Wait(1)`)],
  };
}
