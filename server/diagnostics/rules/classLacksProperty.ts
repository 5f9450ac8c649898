import { t } from "../../../l10n";
import { objectAccesses, oneSidedTest } from "../objectAccesses";
import { replaceWith, type Rule } from "../rule";
import { fileOf } from "../../source/tree";

export const classLacksProperty: Rule = {
  code: "class-lacks-property",
  severity: "warning",
  *check(script) {
    const { project, file } = script;
    const { api, members } = project;
    const flagOf = (name: string): string | undefined => {
      const property = api.properties.get(name);
      return property && api.has(property) ? property.classFlag : undefined;
    };
    const isOneSided = oneSidedTest(script);
    for (const access of objectAccesses(script, (name) => flagOf(name) !== undefined)) {
      const { key, objects } = access;
      const isPlain = objects.every((object) => object.class && !members.propertyOf(object, key.name));
      if (!isPlain || !isOneSided(access)) continue;
      const flag = flagOf(key.name) ?? "";
      const origin = objects[0].class?.origin;
      const maker =
        flag === ".x" &&
        origin?.kind === "call" &&
        fileOf(origin) === file &&
        file.textOf(origin.callee) === "Class"
          ? origin.callee
          : undefined;
      yield {
        span: key,
        message: t`'${key.name}' is a property only if the class ${requirementOf(flag)}. Here it is an ordinary member.`,
        fix: maker && { ...replaceWith(maker, "xclass"), title: t`Make the class with xclass` },
      };
    }
  },
};

function requirementOf(flag: string): string {
  if (flag === ".x") return t`is made by xclass`;
  if (flag === ".3d") return t`derives from object3d`;
  return t`has ${flag === ".render" ? '[".render"] = true' : `"${flag}"`}`;
}
