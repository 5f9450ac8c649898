import { t } from "../../../l10n";
import { nearestTo } from "../../../runtime/catalog/spelling";
import { isDefined } from "../../inference/members";
import type { Project } from "../../inference/project";
import type { Shape } from "../../inference/types";
import { ELEMENT } from "../../source/definitions";
import { accessOf, isAssigned } from "../../source/names";
import { isTested } from "../guards";
import { misnamed, type Rule } from "../rule";
import { engineNamesOf, foreignFunctionOf } from "./otherFlavour";

export const unknownFunction: Rule = {
  code: "unknown-function",
  severity: "warning",
  *check(script) {
    const { project, file } = script;
    const { members, mentions, types } = project;
    for (const call of file.index.calls) {
      if (!call.method && call.callee.kind === "call") continue;
      const access = accessOf(call.method ? call : call.callee);
      if (!access) continue;
      const { key, object, node } = access;
      const owner = types.of(object);
      const isKnown = owner.every(({ kind }) => kind === "api" || kind === "host" || kind === "table");
      if (!isKnown || isDefined(members.find(owner, key.name)) || foreignFunctionOf(script, node)) continue;
      if (engineNamesOf(owner, key.name).some((name) => project.goneWithout().has(name))) continue;
      const isListed = project.isComplete && owner.every((shape) => hasListedMembers(project, shape));
      const isExpected = mentions
        .accessesOf(key.name)
        .some(
          (other) =>
            other.node.kind !== "call" && (isTested(other.node) || (!isListed && isAssigned(other.node))),
        );
      const suggestion = isExpected ? undefined : nearestTo(key.name, members.namesOf(owner));
      if (isExpected || (!isListed && suggestion === undefined)) continue;
      yield misnamed(key, t`'${file.textOf(object)}' has no function '${key.name}'.`, suggestion);
    }
  },
};

/** Whether the catalog has all of a value's members. Otherwise only a near miss is sure enough. */
function hasListedMembers({ api, members }: Project, shape: Shape): boolean {
  if (!api.traits.hasCompleteCatalog || members.ownDefinitions(shape, ELEMENT).length > 0) return false;
  if (shape.kind === "host") return true;
  if (shape.kind !== "api" || shape.symbol === api.globals) return false;
  // Of a module that does nothing here, such as Steam's, the catalog has only the usual functions.
  return [...shape.symbol.members.values()].some((member) => !member.function?.inert);
}
