import { t } from "../../../l10n";
import type { NameExpression } from "../../../runtime/lua/syntax/ast";
import { uniqueBy } from "../../collections";
import { isAssigned } from "../../source/names";
import type { SourceFile } from "../../source/sourceFile";
import { ancestorsOf, parentOf } from "../../source/tree";
import { dotToColon, type Fix, insertAt, type Rule } from "../rule";

export const noSelf: Rule = {
  code: "no-self",
  severity: "warning",
  *check({ project, file }) {
    const uses = file.usesOf("self");
    if (uses.some(isAssigned)) return;
    // One function that is no method is one mistake, however often it uses `self`.
    const outermostFunctionOf = (use: NameExpression): unknown =>
      ancestorsOf(use)
        .filter(({ kind }) => kind === "function")
        .at(-2);
    const free = uses.filter((use) => !project.environments.mayHold(use));
    for (const use of uniqueBy(free, outermostFunctionOf))
      yield {
        span: use,
        message: t`There is no 'self' here, as no function around this is a method.`,
        fix: makeMethod(file, use),
      };
  },
};

function makeMethod(file: SourceFile, use: NameExpression): Fix | undefined {
  for (const outer of ancestorsOf(use)) {
    if (outer.kind !== "function") continue;
    const statement = parentOf(outer);
    if (statement?.kind === "functionStatement" && statement.target.kind === "field")
      return { title: t`Define it with ':'`, edits: [dotToColon(statement.target)] };
    if (statement?.kind === "assignment" && statement.targets[0].kind === "field") {
      const text = outer.parameters.length > 0 || outer.isVararg ? "self, " : "self";
      return {
        title: t`Add the parameter 'self'`,
        edits: [insertAt(file.text.indexOf("(", outer.start) + 1, text)],
      };
    }
  }
  return undefined;
}
