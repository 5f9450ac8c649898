import { t } from "../../../l10n";
import { memoize } from "../../collections";
import type { Project } from "../../inference/project";
import { objectAccesses, oneSidedTest } from "../objectAccesses";
import { misnamed, type Rule } from "../rule";
import { nearestOrSwapped } from "../typos";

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

/** By name. They depend on the flavour alone. */
const suggestionsIn = memoize((_: Project["api"]) => new Map<string, string | undefined>());

export function propertyMeantBy({ api }: Project, name: string): string | undefined {
  const known = suggestionsIn(api);
  // `rot0`, `_timer` and `player` are how scripts name members of their own.
  if (!known.has(name) && !api.properties.has(name) && !/^_|[\d_]$|^player$|^.$/.test(name))
    known.set(name, nearestOrSwapped(name, plainPropertiesOf(api)));
  return known.get(name);
}

const plainPropertiesOf = memoize((api: Project["api"]) =>
  [...api.properties].flatMap(([name, entry]) =>
    name.startsWith("_") || entry.classFlag || !api.has(entry) ? [] : name,
  ),
);
