import { t } from "../../../l10n";
import type { FunctionExpression, NameExpression, Variable } from "../../../runtime/lua/syntax/ast";
import { CALLBACKS } from "../../api/engineApi";
import { argumentsOf, callOf, isImplicit, parentOf } from "../../source/tree";
import type { Script } from "../../workspace";
import { type Finding, insertAt, type Rule } from "../rule";

export const callbackParameters: Rule = {
  code: "callback-parameters",
  severity: "warning",
  *check(script) {
    for (const node of script.file.index.functions) {
      const callback = script.project.parameters.callbackOf(node);
      const finding =
        callback &&
        (repeatedSelf(script, node) ??
          missingSelf(script, node, callback.name) ??
          surplus(script, node, callback.name));
      if (finding) yield finding;
    }
  },
};

function repeatedSelf({ file }: Script, node: FunctionExpression): Finding | undefined {
  const [first, second] = node.parameters;
  if (first?.name !== "self" || second?.name !== "self") return undefined;
  // One comma goes with it: the one before, unless it is the first in the parentheses.
  const commaAfter = /^\s*,\s*/.exec(file.textOf({ start: second.end, end: node.body.start }))?.[0] ?? "";
  const span = isImplicit(first)
    ? { start: second.start, end: second.end + commaAfter.length }
    : { start: first.end, end: second.end };
  const edits = [{ span, text: "" }];
  return {
    span: second,
    message: t`The colon already declares 'self', so this second one hides the object.`,
    fix: { title: t`Remove this 'self'`, edits },
  };
}

function missingSelf(
  { file }: Script,
  { parameters: [first, second] }: FunctionExpression,
  callback: string,
): Finding | undefined {
  if (!first || first.name === "self") return undefined;
  const isTakenForOther =
    callback === "colli" && first.name === "other" && !second && file.usesOf(first).length > 0;
  if (!isTakenForOther && !file.usesOf(first).some((use) => isUsedAsNumber(use, first))) return undefined;
  const fix = { title: t`Add 'self'`, edits: [insertAt(first.start, "self, ")] };
  return { span: first, message: t`The first parameter of '${callback}' is the object itself.`, fix };
}

function isUsedAsNumber(use: NameExpression, { name }: Variable): boolean {
  const parent = parentOf(use);
  return /^_?(x|y|angle|speed)$/.test(name)
    ? parent?.kind !== "field"
    : parent?.kind === "binary" && "+-*/".includes(parent.operator);
}

function surplus({ project, file }: Script, node: FunctionExpression, callback: string): Finding | undefined {
  const { parameters = [], rest } = CALLBACKS.get(callback) ?? {};
  const extra = rest ? undefined : node.parameters.slice(parameters.length).find(({ name }) => name !== "_");
  if (!extra) return undefined;
  // Scripts may call a callback themselves, with more.
  const isPassed = project.mentions.accessesOf(callback).some((access) => {
    const call = access.node.kind === "call" ? access.node : callOf(access.node);
    return (
      call &&
      argumentsOf(call).length > parameters.length &&
      project.calls.invocationsOf(call).some((invocation) => invocation.node === node)
    );
  });
  if (isPassed) return undefined;
  const message = t`The engine calls '${callback}' with (${parameters.map(({ name }) => name).join(", ")}), so '${extra.name}' is always nil.`;
  return { span: extra, message, severity: file.usesOf(extra).length === 0 ? "information" : undefined };
}
