import { t } from "../../../l10n";
import type { Span } from "../../../runtime/lua/syntax/ast";
import { walk } from "../../../runtime/lua/syntax/walk";
import type { SourceFile } from "../../source/sourceFile";
import { type Finding, replaceWith, type Rule } from "../rule";

const OPERATOR = /\/\/|<<|>>|!=|&&|\|\||[-+*/]=|\.\.=|<(?:const|close)>|[&|]|~(?!=)/g;
const REPLACEMENTS = new Map([
  ["!=", "~="],
  ["&&", "and"],
  ["||", "or"],
]);
const ADVICE = new Map([
  ["//", ["math.floor(a / b)"]],
  ["<<", ["bit.lshift(a, b)"]],
  [">>", ["bit.rshift(a, b)"]],
  ["&", ["bit.band(a, b)"]],
  ["|", ["bit.bor(a, b)"]],
  ["~", ["bit.bxor(a, b)", "bit.bnot(a)"]],
]);

export const unsupportedSyntax: Rule = {
  code: "unsupported-syntax",
  severity: "error",
  isOfSyntax: true,
  check({ project, file }) {
    const findings = file.errors.flatMap((error) => foreignSyntaxAt(file, error) ?? []);
    if (project.api.traits.hasGoto || !/goto|::/.test(file.text)) return findings;
    walk(file.chunk, (node) => {
      if (node.kind === "goto" || node.kind === "label")
        findings.push({ span: node, message: t`LuaSTG Sub's Lua has neither 'goto' nor labels.` });
    });
    return findings;
  },
};

/** The operator of a later Lua, or of another language, that caused a syntax error. */
export function foreignSyntaxAt(file: SourceFile, error: Span): Finding | undefined {
  const from = Math.max(0, error.start - 1);
  for (const { 0: operator, index } of file.text
    .slice(from, error.start + "<const>".length)
    .matchAll(OPERATOR)) {
    const span = { start: from + index, end: from + index + operator.length };
    if (span.start > error.start || span.end <= error.start) continue;
    const replacement = REPLACEMENTS.get(operator);
    const advice = replacement ? [`'${replacement}'`] : ADVICE.get(operator);
    const problem = t`LuaSTG's Lua is 5.1, which has no '${operator}'.`;
    const message = advice ? t`${problem} Use ${advice.join(t` or `)}.` : problem;
    return { span, message, fix: replacement === undefined ? undefined : replaceWith(span, replacement) };
  }
  return undefined;
}
