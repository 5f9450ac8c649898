import { t } from "../../../l10n";
import { certainObjects } from "../../inference/types";
import { isAssigned } from "../../source/names";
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
      yield {
        span: node,
        message: t`The engine keeps its own data at indices 1 to ${lastReserved} of an object. Use a named member.`,
      };
    }
  },
};
