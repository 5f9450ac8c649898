import { t } from "../../../l10n";
import { valueOfType } from "../../api/wording";
import { isNew } from "../../inference/calls";
import type { Project } from "../../inference/project";
import { type Shape, withoutNil } from "../../inference/types";
import { ELEMENT } from "../../source/definitions";
import { replaceWith, type Rule } from "../rule";
import { evidentTypeOf } from "../typeMismatch";

export const notAClass: Rule = {
  code: "not-a-class",
  severity: "error",
  *check({ project, file }) {
    for (const call of file.index.calls) {
      if (!isNew(call)) continue;
      const value = call.arguments.at(0);
      const found = value
        ? withoutNil(evidentTypeOf(project, value)).map((shape) => describeNonClass(project, shape))
        : [t`nothing`];
      if (value?.kind === "nil") found.push("nil");
      if (found.length === 0 || found.includes(undefined)) continue;
      const isQuotedClass =
        value?.kind === "string" &&
        project.classes.among(project.members.typeOf(project.members.globals, value.value)).length > 0;
      yield {
        span: value ?? call,
        message: t`'New' needs a class, and is given ${found[0]}.`,
        fix: isQuotedClass ? replaceWith(value, value.value) : undefined,
      };
    }
  },
};

function describeNonClass({ classes, members }: Project, shape: Shape): string | undefined {
  switch (shape.kind) {
    case "primitive":
      return shape.key === "table" ? undefined : valueOfType(shape.key);
    case "closure":
      return valueOfType("function");
    case "object":
      return t`an object`;
    case "table": {
      const isFilledUnseen = members.ownDefinitions(shape, ELEMENT).some(({ node }) => node.kind !== "table");
      return shape.origin.kind === "table" && !classes.isClass(shape) && !isFilledUnseen
        ? t`a table that Class did not make`
        : undefined;
    }
    default:
      return undefined;
  }
}
