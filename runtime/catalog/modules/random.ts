import { boolean, integer, number, ofType, optional, string } from "../parameters";
import { onlyInSub, SUB } from "../shorthands";
import type { Description } from "../types";

// prettier-ignore
const GENERATOR_NAMES = [
  "splitmix64", "xoshiro128p", "xoshiro128pp", "xoshiro128ss", "xoroshiro128p", "xoroshiro128pp",
  "xoroshiro128ss", "xoshiro256p", "xoshiro256pp", "xoshiro256ss", "xoshiro512p", "xoshiro512pp",
  "xoshiro512ss", "xoroshiro1024s", "xoroshiro1024pp", "xoroshiro1024ss", "pcg32_oneseq", "pcg32_fast",
  "pcg64_oneseq", "pcg64_fast", "jsf32", "jsf64", "sfc32", "sfc64",
] as const;

export type GeneratorName = (typeof GENERATOR_NAMES)[number];

const generator = ofType("random.Generator");
const SELF = generator("self");

const CREATE = { ...SUB, parameters: [], results: [generator("generator")] } as const;
const SEED = {
  parameters: [SELF, optional(integer("seed"))],
  results: [optional(integer("seed"))],
  variableResults: true,
  en: "Restarts the sequence from a seed, or without one returns the last seed.",
  zh: "以种子重新开始随机序列；不传参数时返回最近一次的种子。",
} as const;
const INTEGER = {
  parameters: [SELF, optional(integer("a")), optional(integer("b"))],
  results: [integer("value")],
  en: "A whole number from `a` to `b`, from 0 to `a`, or of 63 bits. Both ends are included.",
  zh: "返回 `a` 到 `b`、0 到 `a` 或 63 位范围内的随机整数，包含两端。",
} as const;
const NUMBER = {
  parameters: [SELF, optional(number("a")), optional(number("b"))],
  results: [number("value")],
  en: "A number from `a` to `b`, from 0 to `a`, or from 0 to 1. Both ends are included.",
  zh: "返回 `a` 到 `b`、0 到 `a` 或 0 到 1 的随机数，包含两端。",
} as const;
const SIGN = {
  parameters: [SELF],
  results: [integer("sign")],
  en: "Either 1 or -1.",
  zh: "随机返回 1 或 -1。",
} as const;

export const GENERATOR_CONSTRUCTORS = Object.fromEntries(
  GENERATOR_NAMES.map((name) => [
    `random.${name}`,
    { ...CREATE, en: `Makes a ${name} generator with seed 0.`, zh: `创建种子为 0 的 ${name} 随机数发生器。` },
  ]),
) as Record<string, typeof CREATE & Description>;

export const GENERATOR_METHODS = onlyInSub({
  "random.Generator:seed": SEED,
  "random.Generator:integer": INTEGER,
  "random.Generator:number": NUMBER,
  "random.Generator:sign": SIGN,
  "random.Generator:Seed": SEED,
  "random.Generator:GetSeed": SEED,
  "random.Generator:Int": INTEGER,
  "random.Generator:Float": NUMBER,
  "random.Generator:Sign": SIGN,
  "random.Generator:clone": {
    parameters: [SELF],
    results: [generator("copy")],
    en: "A generator that carries on with the same numbers.",
    zh: "复制发生器，副本之后产生相同的序列。",
  },
  "random.Generator:serialize": {
    parameters: [SELF],
    results: [string("state")],
    en: "The generator's state as text. The jsf and sfc generators lack it.",
    zh: "以文本形式返回发生器的状态。jsf 和 sfc 发生器没有此方法。",
  },
  "random.Generator:deserialize": {
    parameters: [SELF, string("state")],
    results: [boolean("restored")],
    en: "Restores a state from `serialize`.",
    zh: "恢复由 `serialize` 得到的状态。",
  },
  "random.Generator:__tostring": {
    parameters: [SELF],
    results: [string("text")],
    en: "The generator's full name.",
    zh: "返回发生器的完整名称。",
  },
});
