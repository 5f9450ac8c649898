import { t } from "../../../l10n";
import { BLEND_MODES } from "../../../runtime/catalog/lstg";
import { nearestTo } from "../../../runtime/catalog/spelling";
import type { PropertyEntry } from "../../../runtime/catalog/types";
import type { Expression } from "../../../runtime/lua/syntax/ast";
import { stringsAllowedBy } from "../../api/engineApi";
import { valueOfType } from "../../api/wording";
import type { Project } from "../../inference/project";
import { contentOf } from "../../source/names";
import { fileOf } from "../../source/tree";
import { objectAccesses, valueAssignedTo } from "../objectAccesses";
import { type Finding, misnamed, replaceWith, type Rule } from "../rule";
import { isSwapped } from "../scriptArguments";
import { mismatchOf } from "../typeMismatch";
import { nearestOrSwapped } from "../typos";

const BLEND_MODE = { meaning: { is: "blendMode" }, isStrict: true } as const;

export const invalidValue: Rule = {
  code: "invalid-value",
  severity: "warning",
  *check(script) {
    const { project, file } = script;
    for (const { node, key, objects } of objectAccesses(script, (name) => project.api.properties.has(name))) {
      const value = valueAssignedTo(node);
      const property = value && project.members.propertyOf(objects[0], key.name);
      const finding = property && checkProperty(project, key.name, property, value);
      if (finding) yield finding;
    }
    for (const literal of file.index.strings) {
      // Text that is nearly a blend mode is meant for one, wherever it is on its way to.
      const isLikeBlendMode =
        /^[a-z]+\+[a-z]+$/.test(literal.value) && !Object.hasOwn(BLEND_MODES, literal.value);
      const guesses =
        isLikeBlendMode && nearestTo(literal.value, Object.keys(BLEND_MODES)) ? [BLEND_MODE] : [];
      for (const { meaning, isStrict } of [...project.expectations.of(literal), ...guesses]) {
        const allowed =
          isStrict || meaning.is === "oneOf" ? stringsAllowedBy(meaning, project.api) : undefined;
        if (!allowed || allowed.includes(literal.value) || isSwapped(project, literal)) continue;
        const suggestion = nearestOrSwapped(literal.value, allowed);
        // An annotation may not list every value, so only a near miss counts against it.
        if (!isStrict && suggestion === undefined) continue;
        // LuaSTG-x lets a game make blend modes of its own. One that many scripts use is that of a modified engine.
        const mayBeAdded = (): boolean =>
          project.api.traits.hasResourceObjects ||
          new Set(project.mentions.literalsOf(literal.value).map(fileOf)).size > 2;
        if (meaning.is === "blendMode" && suggestion === undefined && mayBeAdded()) continue;
        const problem =
          meaning.is === "blendMode"
            ? t`'${literal.value}' is not a blend mode.`
            : t`'${literal.value}' is not one of ${allowed.map((value) => `'${value}'`).join(", ")}.`;
        yield misnamed(literal.value ? contentOf(literal) : literal, problem, suggestion);
        break;
      }
    }
  },
};

function checkProperty(
  project: Project,
  name: string,
  { type, meaning }: PropertyEntry,
  value: Expression,
): Finding | undefined {
  if (type === "boolean" && (value.kind === "string" || (value.kind === "number" && value.value === 0))) {
    const isOff = value.value === 0 || value.value === "false";
    return {
      span: value,
      message: t`'${name}' is a boolean, and Lua takes every number and string for true.`,
      fix: isOff ? replaceWith(value, "false") : undefined,
    };
  }
  const releasesImage = name === "img" && project.api.traits.releasesImage;
  const mismatch = mismatchOf(project, value, type);
  if (mismatch && !(releasesImage && (mismatch === "nil" || mismatch === "boolean"))) {
    return {
      span: value,
      message: t`'${name}' takes ${valueOfType(type)}, not ${valueOfType(mismatch)}.`,
    };
  }
  if (meaning?.is !== "range") return undefined;
  const number = project.constants.valueOf(value);
  if (typeof number !== "number" || (number >= meaning.min && number <= meaning.max)) return undefined;
  return {
    span: value,
    message: t`'${name}' runs from ${meaning.min} to ${meaning.max}, and this is ${number}.`,
  };
}
