import { t } from "../../../l10n";
import type { CallExpression, FunctionExpression } from "../../../runtime/lua/syntax/ast";
import type { Project } from "../../inference/project";
import { withoutNil } from "../../inference/types";
import { definitionWithValue } from "../../source/definitions";
import { calledName, dottedPathOf, lastNameOf } from "../../source/names";
import { fileOf, parentOf } from "../../source/tree";
import type { Rule } from "../rule";

const RECEIVER = /^_*(self|this|me|cls|class)?$/i;

export const colonCall: Rule = {
  code: "colon-call",
  severity: "warning",
  *check({ project, file }) {
    for (const call of file.index.calls) {
      const { method, callee } = call;
      if (!method || !passesTableByMistake(project, call)) continue;
      const colon = file.text.lastIndexOf(":", method.start);
      yield {
        span: method,
        message: t`'${method.name}' is called with '.'. The colon passes '${file.textOf(callee)}' as its first argument.`,
        fix: { title: t`Call it with '.'`, edits: [{ span: { start: colon, end: colon + 1 }, text: "." }] },
      };
    }
  },
};

export function passesTableByMistake({ calls, thlib, types }: Project, call: CallExpression): boolean {
  if (!call.method || /^self\b/.test(dottedPathOf(call.callee) ?? "self")) return false;
  const owner = types.of(call.callee);
  if (!owner.some(({ kind }) => kind === "table" || kind === "api")) return false;
  // Older releases write `function task:New(f)`, where `self` is the task's owner. Its other calls tell.
  const { name } = call.method;
  const isOfTask = owner.some((shape) => shape.kind === "table" && thlib.typeAt("task").includes(shape));
  if (isOfTask && calls.named(name).some((other) => calledName(other) === `task.${name}`)) return true;
  const callee = withoutNil(calls.calleeOf(call)).filter(({ kind }) => kind !== "unknown");
  return (
    callee.length > 0 &&
    callee.every((shape) => {
      if (shape.kind === "closure") return isPlainFunction(shape.node, call);
      const { fullName = ":", function: entry } = shape.kind === "api" ? shape.symbol : {};
      return (
        owner.every(({ kind }) => kind === "api") &&
        /^(lstg|math|table|string)\.\w+$/.test(fullName) &&
        entry &&
        call.arguments.length > 0
      );
    })
  );
}

/** An instance takes its methods from a class of another name, and there any name may stand for `self`. */
function isPlainFunction(node: FunctionExpression, call: CallExpression): boolean {
  const first = node.parameters.at(0);
  const target = definitionWithValue(node)?.target;
  if (!first || target?.kind !== "field") return false;
  const isOwn = lastNameOf(target.object)?.name === lastNameOf(call.callee)?.name;
  if (!isOwn || RECEIVER.test(first.name)) return false;
  if (!node.isVararg && call.arguments.length >= node.parameters.length) return true;
  const isIndexed = fileOf(node)
    .usesOf(first)
    .some((use) => {
      const parent = parentOf(use);
      return (
        parent?.kind === "field" ||
        (parent?.kind === "index" && parent.object === use) ||
        (parent?.kind === "call" && parent.callee === use)
      );
    });
  return !isIndexed;
}
