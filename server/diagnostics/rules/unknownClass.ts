import { t } from "../../../l10n";
import { nearestTo } from "../../../runtime/catalog/spelling";
import { CLASS_TABLE } from "../../api/conventions";
import { isDefined } from "../../inference/members";
import type { Project } from "../../inference/project";
import { accessOf, isAssigned } from "../../source/names";
import { parentOf } from "../../source/tree";
import { isTested } from "../guards";
import { misnamed, type Rule } from "../rule";

export const unknownClass: Rule = {
  code: "unknown-class",
  severity: "warning",
  *check({ project, file }) {
    const { members, types } = project;
    for (const table of file.usesOf(CLASS_TABLE)) {
      const access = accessOf(parentOf(table) ?? table);
      if (access?.object !== table || isAssigned(access.node)) continue;
      const { key } = access;
      const classes = types.of(table);
      if (
        isDefined(members.find(classes, key.name)) ||
        file.accessesOf(key.name).some(({ node }) => isTested(node)) ||
        mayBeMadeByHelper(project, key.name)
      )
        continue;
      yield misnamed(
        key,
        t`No class named '${key.name}' is defined in ${CLASS_TABLE}.`,
        nearestTo(key.name, members.namesOf(classes)),
      );
    }
  },
};

/** Whether the name is given to some function, and some code defines a class under a name that it computes. */
function mayBeMadeByHelper({ files, mentions }: Project, name: string): boolean {
  if (!mentions.literalsOf(name).some((literal) => parentOf(literal)?.kind === "call")) return false;
  return [...files.values()].some((file) =>
    file.usesOf(CLASS_TABLE).some((table) => {
      const entry = parentOf(table);
      return entry?.kind === "index" && entry.key.kind !== "string" && isAssigned(entry);
    }),
  );
}
