import { t } from "../../../l10n";
import type { Project } from "../../inference/project";
import { certainObjects, shapesOf, type Type } from "../../inference/types";
import { type Access, isAssigned } from "../../source/names";
import { callOf, contains, fileOf, parentOf } from "../../source/tree";
import { valueAssignedTo } from "../objectAccesses";
import { misnamed, type Rule } from "../rule";
import { isTypoOf } from "../typos";
import { propertyMeantBy } from "./misspeltProperty";

export const misspeltMember: Rule = {
  code: "misspelt-member",
  severity: "warning",
  *check({ project, file }) {
    if (!project.isComplete) return;
    for (const access of file.namedAccesses()) {
      const { name } = access.key;
      const owner = isOneSided(project, access) ? ownerToCheck(project, access) : undefined;
      if (!owner) continue;
      const isWrite = project.mentions.usageOf(name).reads === 0;
      const meant = [...project.members.namesOf(owner)].find(
        (other) => isTypoOf(name, other) && (!isWrite || isRead(project, other)),
      );
      if (meant === undefined) continue;
      const problem = isWrite ? t`Nothing reads '${name}'.` : t`Nothing gives '${name}' a value.`;
      yield misnamed(access.key, problem, meant);
    }
  },
};

/** Whether a name, as a member of anything in the project, is only read or only written. `a.n = a.n + 1` only reads. */
function isOneSided({ api, mentions }: Project, { node, key: { name } }: Access): boolean {
  const { reads, writes, keys } = mentions.usageOf(name);
  if (keys > 0 || api.properties.has(name)) return false;
  if (reads === 0 || writes === 0) return true;
  const [write, read] = reads + writes === 2 ? fileOf(node).accessesOf(name) : [];
  const statement = read && parentOf(write.node);
  return statement?.kind === "assignment" && isAssigned(write.node) && contains(statement, read.node);
}

/** Absent where another rule reports it, or where code that cannot be followed may reach the member. */
function ownerToCheck(project: Project, { node, object, key: { name } }: Access): Type | undefined {
  const { members, mentions, types } = project;
  if (
    node.kind === "index" ||
    (isAssigned(node) && (valueAssignedTo(node)?.kind ?? "function") === "function")
  )
    return undefined;
  if (mentions.literalsOf(name).length > 0) return undefined;
  const owner = types.of(object);
  const isObject = shapesOf(owner, "object").length > 0;
  const isCalled = node.kind === "call" || callOf(node) !== undefined;
  if (!isObject && (isCalled || shapesOf(owner, "table").length === 0)) return undefined;
  if (owner.some(({ kind }) => kind === "api" || kind === "host")) return undefined;
  if (certainObjects(owner).length > 0 && propertyMeantBy(project, name) !== undefined) return undefined;
  const isDeclared = members.find(owner, name).definitions.some(({ annotated }) => annotated);
  return isDeclared || mentions.isInDataFile(name) ? undefined : owner;
}

function isRead({ api, mentions }: Project, name: string): boolean {
  return api.properties.has(name) || mentions.usageOf(name).reads > 0;
}
