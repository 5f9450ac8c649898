import { t } from "../../../l10n";
import type { CallExpression } from "../../../runtime/lua/syntax/ast";
import type { SourceFile } from "../../source/sourceFile";
import { isMultiple } from "../../source/tree";
import { type Finding, insertAt, replaceWith, type Rule } from "../rule";

export const malformedColour: Rule = {
  code: "malformed-colour",
  severity: "warning",
  *check({ project, file }) {
    for (const call of file.index.calls) {
      const finding =
        project.calls.symbolOf(call)?.fullName === "lstg.Color"
          ? (checkCount(call) ?? checkValues(file, call))
          : undefined;
      if (finding) yield finding;
    }
  },
};

function checkCount(call: CallExpression): Finding | undefined {
  const { length } = call.arguments;
  if (length <= 1 || length === 4 || (length < 4 && isMultiple(call.arguments.at(-1)))) return undefined;
  const fix =
    length === 3
      ? { title: t`Add an alpha of 255`, edits: [insertAt(call.arguments[0].start, "255, ")] }
      : undefined;
  return {
    span: call,
    message: t`A colour is Color(a, r, g, b) or Color(0xAARRGGBB), and this has ${length} arguments.`,
    fix,
  };
}

function checkValues(file: SourceFile, { arguments: values }: CallExpression): Finding | undefined {
  if (values.length !== 1) {
    const span = values.find((value) => value.kind === "number" && value.value > 255);
    return span && { span, message: t`A colour's channels run from 0 to 255.`, severity: "information" };
  }
  const [span] = values;
  const digits = /^0x([\da-f]+)$/i.exec(file.textOf(span))?.[1];
  if (digits === undefined || digits.length === 8 || Number(`0x${digits}`) === 0) return undefined;
  if (digits.length !== 6)
    return { span, message: t`A colour has eight hex digits, 0xAARRGGBB, and this has ${digits.length}.` };
  return {
    span,
    message: t`With six hex digits the alpha is 0, so this colour is invisible.`,
    fix: replaceWith(span, `0xFF${digits}`),
  };
}
