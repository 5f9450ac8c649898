import { t } from "../../../l10n";
import { CALLBACKS } from "../../api/engineApi";
import { certainObjects } from "../../inference/types";
import { isAssigned } from "../../source/names";
import { valueAssignedTo } from "../objectAccesses";
import type { Rule } from "../rule";

export const reservedIndex: Rule = {
  code: "reserved-index",
  severity: "error",
  *check({ project, file }) {
    const lastReserved = project.api.traits.hasNativeItem ? 4 : 2;
    for (const node of file.index.accesses) {
      if (
        node.kind !== "index" ||
        node.key.kind !== "number" ||
        node.key.value < 1 ||
        node.key.value > lastReserved
      )
        continue;
      if (!isAssigned(node) || certainObjects(project.types.of(node.object)).length === 0) continue;
      // Frameworks annotate a class, whose callbacks belong at these indices, with the type of its objects.
      const value = valueAssignedTo(node);
      if (value?.kind === "field" && CALLBACKS.get(value.field.name)?.slot === node.key.value) continue;
      yield {
        span: node,
        message: t`The engine keeps its own data at indices 1 to ${lastReserved} of an object. Use a named member.`,
      };
    }
  },
};
