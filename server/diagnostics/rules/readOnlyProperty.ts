import { t } from "../../../l10n";
import { isAssigned } from "../../source/names";
import { objectAccesses } from "../objectAccesses";
import { misnamed, type Rule } from "../rule";

const WRITABLE_COUNTERPARTS = new Map([
  ["dx", "vx"],
  ["dy", "vy"],
  ["dz", "vz"],
]);

export const readOnlyProperty: Rule = {
  code: "read-only-property",
  severity: "error",
  *check(script) {
    const { api, members } = script.project;
    for (const { node, key, objects } of objectAccesses(
      script,
      (name) => api.properties.get(name)?.readOnly === true,
    )) {
      if (!isAssigned(node) || !objects.every((object) => members.propertyOf(object, key.name))) continue;
      yield misnamed(key, t`The property '${key.name}' is read-only.`, WRITABLE_COUNTERPARTS.get(key.name));
    }
  },
};
