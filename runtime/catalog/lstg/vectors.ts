import { number, ofType } from "../parameters";
import { DEGREES, onlyInSub, RADIANS } from "../shorthands";
import type { FunctionEntries, HostTypeName } from "../types";

const vector2 = ofType("lstg.Vector2");
const SELF = [vector2("self")] as const;
const IN_DEGREES = {
  parameters: SELF,
  results: [number("angle", DEGREES)],
  en: "The direction, in degrees.",
  zh: "方向，单位为度。",
} as const;

/** What only two dimensions have. The names with capitals are those of LuaSTG Evo. */
export const VECTOR2_FUNCTIONS = onlyInSub({
  "lstg.Vector2:angle": {
    parameters: SELF,
    results: [number("angle", RADIANS)],
    en: "The direction, in radians.",
    zh: "方向，单位为弧度。",
  },
  "lstg.Vector2:degreeAngle": IN_DEGREES,
  "lstg.Vector2:Angle": IN_DEGREES,
  "lstg.Vector2:Length": {
    parameters: SELF,
    results: [number("length")],
    en: "The same as `length`.",
    zh: "同 `length`。",
  },
  "lstg.Vector2:Dot": {
    parameters: [...SELF, vector2("other")],
    results: [number("product")],
    en: "The same as `dot`.",
    zh: "同 `dot`。",
  },
  "lstg.Vector2:Normalize": {
    parameters: SELF,
    results: [vector2("copy")],
    en: "Like `normalize`, but gives a copy of the result.",
    zh: "同 `normalize`，但返回结果的副本。",
  },
  "lstg.Vector2:Normalized": {
    parameters: SELF,
    results: [vector2("unit")],
    en: "The same as `normalized`.",
    zh: "同 `normalized`。",
  },
});

export const VECTOR_FUNCTIONS: FunctionEntries = {
  ...vectorFunctions("lstg.Vector2", 2),
  ...VECTOR2_FUNCTIONS,
  ...vectorFunctions("lstg.Vector3", 3),
  ...vectorFunctions("lstg.Vector4", 4),
};

export function vectorFunctions(type: HostTypeName, size: number): FunctionEntries {
  const vector = ofType(type);
  const parameters = [vector("self")];
  const components = ["x", "y", "z", "w"].slice(0, size).map((axis) => number(axis));
  return onlyInSub({
    [`${type}.create`]: {
      forms: [[], components].map((given) => ({ parameters: given, results: [vector("vector")] })),
      en: "Makes a vector. `+`, `-`, `*` and `/` work on each component, with a vector or a number.",
      zh: "创建向量。`+`、`-`、`*`、`/` 逐分量运算，另一方可以是向量或数。",
    },
    [`${type}:length`]: { parameters, results: [number("length")], en: "The length.", zh: "长度。" },
    [`${type}:dot`]: {
      parameters: [...parameters, vector("other")],
      results: [number("product")],
      en: "The dot product.",
      zh: "点积。",
    },
    [`${type}:normalize`]: {
      parameters,
      results: parameters,
      en: "Scales this vector to length 1, unless it is zero.",
      zh: "把此向量缩放为单位长度，零向量不变。",
    },
    [`${type}:normalized`]: {
      parameters,
      results: [vector("unit")],
      en: "A copy of length 1, or a zero vector.",
      zh: "单位长度的副本；零向量得到零向量。",
    },
  });
}
