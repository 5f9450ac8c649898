import { t } from "../../../l10n";
import { nearestTo } from "../../../runtime/catalog/spelling";
import { CALLBACKS, ENGINE_CALLBACKS } from "../../api/engineApi";
import { definitionWithValue, isOfGlobal } from "../../source/definitions";
import { type Access, isAssigned } from "../../source/names";
import { fileOf } from "../../source/tree";
import { misnamed, type Rule } from "../rule";

/** What other engines call them. */
const SYNONYMS = new Map([
  ["update", "frame"],
  ["draw", "render"],
  ["collide", "colli"],
  ["collision", "colli"],
  ["delete", "del"],
]);

export const misspeltCallback: Rule = {
  code: "misspelt-callback",
  severity: "warning",
  *check({ project, file }) {
    const { classes, members, mentions, parameters } = project;
    for (const node of file.index.functions) {
      const definition = definitionWithValue(node);
      if (!definition) continue;
      const { name } = definition;
      const isGlobal = isOfGlobal(definition);
      const callbacks = isGlobal ? ENGINE_CALLBACKS : CALLBACKS;
      const meant =
        callbacks.has(name) || /^_|\d$/.test(name)
          ? undefined
          : (nearestTo(name, callbacks.keys()) ?? (isGlobal ? undefined : SYNONYMS.get(name)));
      if (meant === undefined) continue;
      const owners = isGlobal ? members.globals : classes.among(parameters.roleOf(node)?.owner ?? []);
      if (owners.length === 0 || members.ownDefinitions(owners[0], meant).length > 0) continue;
      const mayBeOfClass = ({ object }: Access): boolean =>
        !fileOf(object).isBuiltIn &&
        project.types.of(object).some((shape) => shape.kind !== "table" || classes.isClass(shape));
      const uses = isGlobal
        ? [...project.files.values()].flatMap((other) => other.usesOf(name))
        : mentions
            .accessesOf(name)
            .filter(mayBeOfClass)
            .map((access) => access.node);
      if (uses.every(isAssigned))
        yield misnamed(definition, t`'${name}' is not a callback, and nothing calls it.`, meant);
    }
  },
};
