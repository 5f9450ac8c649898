import { t } from "../../../l10n";
import type { CallExpression, Expression } from "../../../runtime/lua/syntax/ast";
import type { Project } from "../../inference/project";
import { calledName } from "../../source/names";
import type { Rule } from "../rule";

export const cardTimes: Rule = {
  code: "card-times",
  severity: "error",
  *check({ project, file }) {
    for (const call of file.callsTo("New")) {
      const values = calledName(call) === "boss.card.New" ? timesOf(project, call) : [];
      const times = values.flatMap((value) => {
        const seconds = project.constants.valueOf(value);
        return typeof seconds === "number" ? { value, seconds } : [];
      });
      const sorted = times.toSorted((a, b) => a.seconds - b.seconds);
      if (sorted.every((time, index) => time === times[index])) continue;
      yield {
        span: { start: values[0].start, end: values[values.length - 1].end },
        message: t`A card's times must not decrease: first the end of its invincibility, then of its defence, then its time limit.`,
        fix: {
          title: t`Put the times in order`,
          edits: times.map(({ value }, index) => ({ span: value, text: file.textOf(sorted[index].value) })),
        },
      };
    }
  },
};

/** None if the project's THlib does not refuse them out of order. */
function timesOf({ calls }: Project, call: CallExpression): Expression[] {
  const isChecked = calls.invocationsOf(call).every(({ node }) => {
    const [, first, second] = node.parameters;
    return node.body.statements.some((statement) => {
      let test = statement.kind === "if" ? statement.clauses[0].condition : undefined;
      while (test?.kind === "binary" && test.operator === "or") test = test.left;
      if (test?.kind !== "binary" || test.operator !== ">") return false;
      const [left, right] = [test.left, test.right].map((side) => side.kind === "name" && side.variable);
      return left === first && right === second;
    });
  });
  return isChecked ? call.arguments.slice(1, 4) : [];
}
