import { boolean, integer, number, ofType, string } from "../parameters";
import type { FunctionEntries } from "../types";

const generator = ofType("lstg.Rand");
const SELF = generator("self");

const CREATE = {
  parameters: [],
  results: [generator("generator")],
  en: "Makes a WELL512 random generator. The same seed always gives the same numbers.",
  zh: "创建 WELL512 随机数发生器。种子相同则序列相同。",
} as const;
const SEED = {
  parameters: [SELF, integer("seed")],
  en: "Restarts the sequence from a 32-bit seed.",
  zh: "以 32 位种子重新开始随机序列。",
} as const;
const INT = {
  parameters: [SELF, integer("min"), integer("max")],
  results: [integer("value")],
  en: "A whole number between two, both included.",
  zh: "返回两数之间的随机整数，包含两端。",
} as const;
const FLOAT = {
  parameters: [SELF, number("min"), number("max")],
  results: [number("value")],
  en: "A single-precision number between two, both included.",
  zh: "返回两数之间的单精度随机数，包含两端。",
} as const;
const SIGN = {
  parameters: [SELF],
  results: [integer("sign")],
  en: "Either 1 or -1.",
  zh: "随机返回 1 或 -1。",
} as const;

export const RANDOM_FUNCTIONS = {
  "lstg.Rand": CREATE,
  "lstg.Rand:Seed": SEED,
  "lstg.Rand:GetSeed": {
    parameters: [SELF],
    results: [integer("seed")],
    en: "The last seed.",
    zh: "返回最近一次设置的种子。",
  },
  "lstg.Rand:Int": INT,
  "lstg.Rand:Float": FLOAT,
  "lstg.Rand:Sign": SIGN,
  "lstg.Rand:create": { ...CREATE, flavours: ["sub>=0.21.106"] },
  "lstg.Rand:seed": { ...SEED, flavours: ["sub>=0.21.106"] },
  "lstg.Rand:integer": { ...INT, flavours: ["sub>=0.21.106"] },
  "lstg.Rand:number": { ...FLOAT, flavours: ["sub>=0.21.106"] },
  "lstg.Rand:sign": { ...SIGN, flavours: ["sub>=0.21.106"] },
  "lstg.Rand:clone": {
    parameters: [SELF],
    results: [generator("copy")],
    flavours: ["sub>=0.20.10"],
    en: "A generator that carries on with the same numbers.",
    zh: "复制发生器，副本之后产生相同的序列。",
  },
  "lstg.Rand:serialize": {
    parameters: [SELF],
    results: [string("state")],
    flavours: ["sub>=0.20.10"],
    en: "The generator's state as text.",
    zh: "以文本形式返回发生器的状态。",
  },
  "lstg.Rand:deserialize": {
    parameters: [SELF, string("state")],
    results: [boolean("restored")],
    flavours: ["sub>=0.20.10"],
    en: "Restores a state from `serialize`.",
    zh: "恢复由 `serialize` 得到的状态。",
  },
  "lstg.Rand:__tostring": {
    parameters: [SELF],
    results: [string("text")],
    en: "Gives `lstg.Rand`.",
    zh: "返回文本 `lstg.Rand`。",
  },
} as const satisfies FunctionEntries;
