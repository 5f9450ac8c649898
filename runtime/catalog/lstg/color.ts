import { any, boolean, number, optional, string } from "../parameters";
import { CHANNEL, CHANNELS, color } from "../shorthands";
import type { FunctionEntries, Meaning, PropertyEntry } from "../types";

const PERCENT: Meaning = { is: "range", min: 0, max: 100 };
const AHSV = [
  number("a", PERCENT),
  number("h", PERCENT),
  number("s", PERCENT),
  number("v", PERCENT),
] as const;
const SELF = color("self");
const RESULTS = [color("color")] as const;
const OPERATOR = { parameters: [any("left"), any("right")], results: RESULTS } as const;

export const COLOR_FUNCTIONS = {
  "lstg.Color": {
    forms: [
      { parameters: [number("argb")], results: RESULTS },
      { parameters: CHANNELS, results: RESULTS },
    ],
    checkedAs: {
      parameters: [number("a"), optional(number("r")), optional(number("g")), optional(number("b"))],
      results: RESULTS,
    },
    en: "Makes a colour from `0xAARRGGBB`, or from four channels with alpha first.",
    zh: "由 `0xAARRGGBB` 或四个分量（不透明度在前）创建颜色。",
  },
  "lstg.HSVColor": {
    parameters: AHSV,
    results: RESULTS,
    en: "Makes a colour from alpha, hue, saturation and value, each from 0 to 100.",
    zh: "由不透明度、色相、饱和度和明度创建颜色，范围均为 0 到 100。",
  },
  "lstg.Color:ARGB": {
    forms: [
      { parameters: [SELF], results: CHANNELS },
      { parameters: [SELF, number("argb")] },
      { parameters: [SELF, ...CHANNELS] },
    ],
    en: "Reads or sets all four channels.",
    zh: "读取或设置全部四个分量。",
  },
  "lstg.Color:AHSV": {
    forms: [{ parameters: [SELF], results: AHSV }, { parameters: [SELF, ...AHSV] }],
    en: "Reads or sets alpha, hue, saturation and value, each from 0 to 100.",
    zh: "读取或设置不透明度、色相、饱和度和明度，范围均为 0 到 100。",
  },
  "lstg.Color:__index": {
    parameters: [SELF, string("key")],
    results: [any("value")],
    en: "Reads a field. An unknown one is an error.",
    zh: "读取字段，字段不存在时报错。",
  },
  "lstg.Color:__newindex": {
    parameters: [SELF, string("key"), number("value")],
    en: "Writes a field. An unknown one is an error.",
    zh: "写入字段，字段不存在时报错。",
  },
  "lstg.Color:__eq": {
    parameters: [SELF, color("other")],
    results: [boolean("equal")],
    en: "Compares all four channels.",
    zh: "比较全部四个分量。",
  },
  "lstg.Color:__add": {
    ...OPERATOR,
    en: "Adds a colour or a number to each channel.",
    zh: "各分量加上另一颜色的分量或一个数。",
  },
  "lstg.Color:__sub": { ...OPERATOR, en: "Subtracts, channel by channel.", zh: "逐分量相减。" },
  "lstg.Color:__mul": {
    ...OPERATOR,
    en: "Multiplies each channel by a number, or by another colour's as a fraction of 255.",
    zh: "各分量乘以一个数，或乘以另一颜色的分量与 255 之比。",
  },
  "lstg.Color:__div": {
    ...OPERATOR,
    en: "Divides each channel by a number, or by another colour's as a fraction of 255.",
    zh: "各分量除以一个数，或除以另一颜色的分量与 255 之比。",
  },
  "lstg.Color:__tostring": {
    parameters: [SELF],
    results: [string("text")],
    en: "Gives `lstg.Color(a, r, g, b)`.",
    zh: "返回 `lstg.Color(a, r, g, b)` 形式的文本。",
  },
} as const satisfies FunctionEntries;

export const COLOR_FIELDS = {
  a: { type: "integer", meaning: CHANNEL, en: "Alpha.", zh: "不透明度。" },
  r: { type: "integer", meaning: CHANNEL, en: "Red.", zh: "红色分量。" },
  g: { type: "integer", meaning: CHANNEL, en: "Green.", zh: "绿色分量。" },
  b: { type: "integer", meaning: CHANNEL, en: "Blue.", zh: "蓝色分量。" },
  argb: {
    type: "integer",
    en: "All four channels, as `0xAARRGGBB`.",
    zh: "以 `0xAARRGGBB` 表示的全部分量。",
  },
  h: { type: "number", meaning: PERCENT, en: "Hue.", zh: "色相。" },
  s: { type: "number", meaning: PERCENT, en: "Saturation.", zh: "饱和度。" },
  v: { type: "number", meaning: PERCENT, en: "Value.", zh: "明度。" },
} as const satisfies Record<string, PropertyEntry>;
