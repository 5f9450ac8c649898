import { t } from "../../../l10n";
import type { Expression, Statement, Variable } from "../../../runtime/lua/syntax/ast";
import { isAssigned } from "../../source/names";
import type { SourceFile } from "../../source/sourceFile";
import { within } from "../../source/tree";
import { type Fix, insertAt, type Rule } from "../rule";

export const unusedLocal: Rule = {
  code: "unused-local",
  severity: "hint",
  isGeneralLua: true,
  marksUnusedCode: true,
  *check({ file }) {
    // The use may be in what does not parse.
    if (file.errors.length > 0) return;
    for (const [variable, [{ node }]] of file.index.variables) {
      if (node.kind !== "local" && node.kind !== "localFunction") continue;
      // The editor starts many tasks with `local self = task.GetSelf()`.
      if (/^(_|self$)/.test(variable.name) || !file.usesOf(variable).every(isAssigned)) continue;
      yield {
        span: variable,
        message: t`'${variable.name}' is never used.`,
        fix: removal(file, variable, node),
      };
    }
  },
};

function removal(file: SourceFile, variable: Variable, statement: Statement): Fix {
  const uses = file.usesOf(variable);
  const isAlone =
    statement.kind !== "local" || (statement.variables.length === 1 && statement.values.length <= 1);
  const value = statement.kind === "local" ? statement.values.at(0) : undefined;
  const title = t`Remove '${variable.name}'`;
  if (isAlone && uses.length === 0 && !(value && callsAnything(file, value))) {
    const lineEnd = /^[ \t;]*\r?\n/.exec(file.text.slice(statement.end, statement.end + 100))?.[0];
    const span =
      lineEnd && file.startsLine(statement.start)
        ? { start: file.lineStartAt(statement.start), end: statement.end + lineEnd.length }
        : { start: statement.start, end: statement.end + (file.text[statement.end] === ";" ? 1 : 0) };
    return { title, edits: [{ span, text: "" }] };
  }
  // The call stays, for what it does. A statement that starts with a bracket would continue the line before it.
  if (isAlone && uses.length === 0 && value?.kind === "call" && file.text[value.start] !== "(")
    return { title, edits: [{ span: { start: statement.start, end: value.start }, text: "" }] };
  const edits = [variable, ...uses].map(({ start }) => insertAt(start, "_"));
  return { title: t`Change to '${`_${variable.name}`}'`, edits };
}

function callsAnything(file: SourceFile, value: Expression): boolean {
  return value.kind !== "function" && within(file.index.calls, value).length > 0;
}
