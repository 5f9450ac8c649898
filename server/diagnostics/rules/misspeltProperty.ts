import { t } from "../../../l10n";
import type { Project } from "../../inference/project";
import { ANY_OBJECT } from "../../inference/types";
import { objectAccesses, oneSidedTest } from "../objectAccesses";
import { misnamed, type Rule } from "../rule";
import { nearestOrSwapped } from "../slips";

export const misspeltProperty: Rule = {
  code: "misspelt-property",
  severity: "warning",
  *check(script) {
    const { project } = script;
    const isOneSided = oneSidedTest(script);
    for (const access of objectAccesses(script, (name) => propertyMeantBy(project, name) !== undefined)) {
      const { key } = access;
      if (isOneSided(access))
        yield misnamed(
          key,
          t`'${key.name}' is not a property, and nothing else uses it.`,
          propertyMeantBy(project, key.name),
        );
    }
  },
};

/** They depend on the flavour alone. */
const suggestions = new WeakMap<
  Project["api"],
  { properties: string[]; byName: Map<string, string | undefined> }
>();

export function propertyMeantBy({ api, members }: Project, name: string): string | undefined {
  const known = suggestions.get(api) ?? {
    properties: [...api.properties.keys()].filter(
      (each) => !each.startsWith("_") && members.propertyOf(ANY_OBJECT, each),
    ),
    byName: new Map<string, string | undefined>(),
  };
  suggestions.set(api, known);
  if (!known.byName.has(name)) {
    // `rot0`, `_timer` and `player` are how scripts name members of their own.
    const isOwn = api.properties.has(name) || /^_|[\d_]$|^player$/.test(name) || name.length === 1;
    known.byName.set(name, isOwn ? undefined : nearestOrSwapped(name, known.properties));
  }
  return known.byName.get(name);
}
