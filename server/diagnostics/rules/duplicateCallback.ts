import { t } from "../../../l10n";
import { type Definition, definitionWithValue } from "../../source/definitions";
import { isAssigned } from "../../source/names";
import { blockOf, isTopLevel } from "../../source/tree";
import type { Rule } from "../rule";

export const duplicateCallback: Rule = {
  code: "duplicate-callback",
  severity: "warning",
  *check({ project, file }) {
    const latest = new Map<string, Definition>();
    for (const node of file.index.functions) {
      const callback = project.parameters.callbackOf(node);
      const definition = callback && definitionWithValue(node);
      if (!callback || !definition?.target) continue;
      const key = `${callback.name} ${callback.class.key}`;
      const earlier = latest.get(key);
      latest.set(key, definition);
      if (!earlier || blockOf(earlier.node) !== blockOf(definition.node)) continue;
      // `local old = cls.frame` keeps the first in use.
      const isKept = file
        .accessesOf(definition.name)
        .some(
          ({ node: use }) =>
            use.start > earlier.node.end &&
            use.end < definition.start &&
            !isAssigned(use) &&
            project.types.of(use).some((shape) => shape.kind === "closure" && shape.node === earlier.value) &&
            isTopLevel(use) === isTopLevel(earlier.node),
        );
      if (!isKept)
        yield {
          span: definition,
          message: t`This replaces the '${definition.name}' defined at line ${file.lines.lineOf(earlier.start)}.`,
        };
    }
  },
};
