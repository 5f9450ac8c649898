import { number } from "../parameters";
import { DEGREES } from "../shorthands";
import type { FunctionEntries } from "../types";

const ANGLE = number("angle", DEGREES);
const OF_ANGLE = { parameters: [ANGLE], results: [number("value")] } as const;
const TO_ANGLE = { parameters: [number("value")], results: [ANGLE] } as const;

export const MATH_FUNCTIONS = {
  "lstg.sin": { ...OF_ANGLE, en: "The sine of an angle in degrees.", zh: "正弦，参数为角度制。" },
  "lstg.cos": { ...OF_ANGLE, en: "The cosine of an angle in degrees.", zh: "余弦，参数为角度制。" },
  "lstg.tan": { ...OF_ANGLE, en: "The tangent of an angle in degrees.", zh: "正切，参数为角度制。" },
  "lstg.asin": { ...TO_ANGLE, en: "The arc sine, in degrees.", zh: "反正弦，结果为角度制。" },
  "lstg.acos": { ...TO_ANGLE, en: "The arc cosine, in degrees.", zh: "反余弦，结果为角度制。" },
  "lstg.atan": { ...TO_ANGLE, en: "The arc tangent, in degrees.", zh: "反正切，结果为角度制。" },
  "lstg.atan2": {
    parameters: [number("y"), number("x")],
    results: [ANGLE],
    en: "The direction of the vector (x, y), from -180 to 180 degrees.",
    zh: "向量 (x, y) 的方向，范围为 -180 到 180 度。",
  },
} as const satisfies FunctionEntries;
