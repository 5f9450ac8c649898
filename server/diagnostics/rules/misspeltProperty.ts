import { t } from "../../../l10n";
import { nearestTo } from "../../../runtime/catalog/spelling";
import { ANY_OBJECT } from "../../inference/types";
import { objectAccesses, oneSidedTest } from "../objectAccesses";
import { misnamed, type Rule } from "../rule";

export const misspeltProperty: Rule = {
  code: "misspelt-property",
  severity: "warning",
  *check(script) {
    const { project } = script;
    const properties = [...project.api.properties.keys()].filter(
      (name) => !name.startsWith("_") && project.members.propertyOf(ANY_OBJECT, name),
    );
    const suggestions = new Map<string, string | undefined>();
    const isNearMiss = (name: string): boolean => {
      // `rot0` and `_timer` are how scripts name members of their own.
      const isOwn = project.api.properties.has(name) || /^_|[\d_]$/.test(name) || name.length === 1;
      if (!suggestions.has(name)) suggestions.set(name, isOwn ? undefined : nearestTo(name, properties));
      return suggestions.get(name) !== undefined;
    };
    const isOneSided = oneSidedTest(script);
    for (const access of objectAccesses(script, isNearMiss)) {
      const { key } = access;
      if (isOneSided(access))
        yield misnamed(
          key,
          t`'${key.name}' is not a property, and nothing else uses it.`,
          suggestions.get(key.name),
        );
    }
  },
};
