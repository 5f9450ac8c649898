import { t } from "../../../l10n";
import { nearestTo } from "../../../runtime/catalog/spelling";
import type { ResourceKind } from "../../../runtime/catalog/types";
import type { StringExpression } from "../../../runtime/lua/syntax/ast";
import { signaturesOf } from "../../api/engineApi";
import { resourceNoun } from "../../api/wording";
import { namesNewResource } from "../../inference/expectations";
import type { Project } from "../../inference/project";
import { shapesOf } from "../../inference/types";
import { contentOf } from "../../source/names";
import { parentOf } from "../../source/tree";
import { isCheckedFirst } from "../guards";
import { type Finding, misnamed, type Rule } from "../rule";

export const unknownResource: Rule = {
  code: "unknown-resource",
  severity: "warning",
  *check({ project, file }) {
    const reported = new Set<string>();
    for (const literal of file.index.strings) {
      const expected = project.expectations.of(literal);
      const kinds = expected.flatMap(({ meaning }) => (meaning.is === "resource" ? meaning.kinds : []));
      const isUse =
        expected.some(({ meaning, isStrict }) => isStrict && meaning.is === "resource") &&
        !expected.some(({ meaning }) => meaning.is === "newResource");
      if (!isUse || project.resources.isLoaded(literal.value, kinds) || isCheckedFirst(literal)) continue;
      const finding = describe(project, literal, [...new Set(kinds)]);
      // A typo is fixed where it stands. A load that is missing is one mistake, however often the name is used.
      if (!finding || reported.has(finding.message)) continue;
      if (!finding.fix) reported.add(finding.message);
      yield finding;
    }
  },
};

function describe(project: Project, literal: StringExpression, kinds: ResourceKind[]): Finding | undefined {
  const { expectations, mentions, resources } = project;
  const name = literal.value;
  const isUncertain = !project.isComplete || resources.hasUnknownNames(kinds);
  const isData = (other: StringExpression): boolean =>
    !expectations.of(other).some(({ meaning }) => meaning.is === "resource");
  if (isUncertain && (mentions.isInDataFile(name) || mentions.literalsOf(name).some(isData)))
    return undefined;
  // A function that the catalog does not describe may well make it.
  const isHandedToUnknown = (other: StringExpression): boolean => {
    const call = parentOf(other);
    return (
      call?.kind === "call" &&
      project.calls
        .calleeOf(call)
        .some(
          (shape) =>
            shape.kind === "unknown" ||
            (shape.kind === "api" && (shape.symbol.function?.inert ?? !shape.symbol.function)),
        )
    );
  };
  // As in `xpcall(LoadImage, debug.traceback, "name", …)`.
  const followsLoader = (other: StringExpression): boolean => {
    const call = parentOf(other);
    const before = call?.kind === "call" ? call.arguments.slice(0, call.arguments.indexOf(other)) : [];
    return shapesOf(
      before.flatMap((value) => project.types.of(value)),
      "api",
    ).some(({ symbol }) =>
      signaturesOf(symbol.function).some(({ parameters }) => parameters.some(namesNewResource)),
    );
  };
  if (mentions.literalsOf(name).some((other) => isHandedToUnknown(other) || followsLoader(other)))
    return undefined;
  const [other] = resources.named(name);
  const suggestion = nearestTo(name, resources.namesOf(kinds).keys());
  if (!project.isComplete && suggestion === undefined) return undefined;
  const noun = resourceNoun(kinds[0]);
  const problem = other
    ? t`No ${noun} named '${name}' is loaded, though a ${resourceNoun(other.kind)} is.`
    : t`No ${noun} named '${name}' is loaded.`;
  const severity = isUncertain && suggestion === undefined ? "information" : undefined;
  return { ...misnamed(name ? contentOf(literal) : literal, problem, suggestion), severity };
}
