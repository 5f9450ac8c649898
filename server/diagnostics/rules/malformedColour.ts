import { t } from "../../../l10n";
import type { CallExpression, Expression } from "../../../runtime/lua/syntax/ast";
import type { Project } from "../../inference/project";
import type { Type } from "../../inference/types";
import { keyOfValue } from "../../source/definitions";
import { lastNameOf } from "../../source/names";
import type { SourceFile } from "../../source/sourceFile";
import { definitionsOf, fileOf, isMultiple, parentOf } from "../../source/tree";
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
    for (const span of file.index.longNumbers) {
      const digits = /^0x(?!0{6})([\da-f]{6})$/i.exec(file.textOf(span))?.[1];
      if (digits !== undefined && isTakenForColour(project, span))
        yield {
          span,
          message: t`With six hex digits the alpha is 0, so this colour is invisible.`,
          fix: replaceWith(span, `0xFF${digits}`),
        };
    }
  },
};

/** Where it stands, or through the variable or member that it is the only value of. */
function isTakenForColour(project: Project, value: Expression): boolean {
  const isColour = (use: Expression): boolean =>
    project.expectations.of(use).some(({ meaning }) => meaning.is === "argb");
  return isColour(value) || readsOf(project, value).some(isColour);
}

function readsOf({ files, members, mentions, types }: Project, value: Expression): readonly Expression[] {
  const parent = parentOf(value);
  if (parent?.kind === "local") {
    const variable = parent.variables.at(parent.values.indexOf(value));
    return variable && definitionsOf(variable).length === 1 ? fileOf(value).usesOf(variable) : [];
  }
  const target = parent?.kind === "assignment" ? parent.targets.at(parent.values.indexOf(value)) : undefined;
  const name = (target ? lastNameOf(target) : keyOfValue(value))?.name;
  if (name === undefined) return [];
  const isOnlyValue = (owner: Type): boolean => {
    const { definitions } = members.find(owner, name);
    return definitions.length === 1 && definitions[0].value === value;
  };
  if (target?.kind === "name")
    return isOnlyValue(members.globals) ? [...files.values()].flatMap((file) => file.usesOf(name)) : [];
  return mentions.accessesOf(name).flatMap(({ node, object }) => (isOnlyValue(types.of(object)) ? node : []));
}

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
  if (digits === undefined || digits.length === 6 || digits.length === 8 || Number(`0x${digits}`) === 0)
    return undefined;
  return { span, message: t`A colour has eight hex digits, 0xAARRGGBB, and this has ${digits.length}.` };
}
