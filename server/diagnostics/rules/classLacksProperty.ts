import { t } from "../../../l10n";
import type { Expression } from "../../../runtime/lua/syntax/ast";
import type { SourceFile } from "../../source/sourceFile";
import { fileOf } from "../../source/tree";
import { objectAccesses, oneSidedTest } from "../objectAccesses";
import type { Fix, Rule } from "../rule";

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
      yield {
        span: key,
        message: t`'${key.name}' is a property only if the class ${requirementOf(flag)}. Here it is an ordinary member.`,
        fix: flag === ".x" ? useXclass(file, objects[0].class?.origin) : undefined,
      };
    }
  },
};

function requirementOf(flag: string): string {
  if (flag === ".x") return t`is made by xclass`;
  if (flag === ".3d") return t`derives from object3d`;
  return t`has ${flag === ".render" ? '[".render"] = true' : `"${flag}"`}`;
}

function useXclass(file: SourceFile, origin: Expression | undefined): Fix | undefined {
  if (origin?.kind !== "call" || fileOf(origin) !== file || file.textOf(origin.callee) !== "Class")
    return undefined;
  return { title: t`Make the class with xclass`, edits: [{ span: origin.callee, text: "xclass" }] };
}
