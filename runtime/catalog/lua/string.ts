import { any, boolean, callable, defaulted, integer, optional, string } from "../parameters";
import type { FunctionEntries } from "../types";

export const STRING = {
  "string.byte": {
    en: "Returns the values of the bytes in a range.",
    zh: "返回指定范围内各字节的数值。",
    parameters: [string("text"), defaulted(integer("first"), 1), optional(integer("last"))],
    results: [integer("byte")],
    variableResults: true,
  },
  "string.char": {
    en: "Makes a string from byte values.",
    zh: "由字节数值构造字符串。",
    parameters: [],
    rest: integer("bytes"),
    results: [string("text")],
  },
  "string.len": {
    en: "Returns the length in bytes.",
    zh: "返回字节长度。",
    parameters: [string("text")],
    results: [integer("length")],
  },
  "string.sub": {
    en: "Returns the bytes in a range. Negative positions count from the end.",
    zh: "返回指定范围的子串，负数位置从末尾算起。",
    parameters: [string("text"), integer("first"), defaulted(integer("last"), -1)],
    results: [string("part")],
  },
  "string.rep": {
    en: "Repeats a string.",
    zh: "重复字符串。",
    parameters: [string("text"), integer("count"), defaulted(string("separator"), "")],
    results: [string("text")],
  },
  "string.reverse": {
    en: "Reverses the bytes.",
    zh: "反转字节顺序。",
    parameters: [string("text")],
    results: [string("text")],
  },
  "string.lower": {
    en: "Converts ASCII letters to lower case.",
    zh: "把 ASCII 字母转为小写。",
    parameters: [string("text")],
    results: [string("text")],
  },
  "string.upper": {
    en: "Converts ASCII letters to upper case.",
    zh: "把 ASCII 字母转为大写。",
    parameters: [string("text")],
    results: [string("text")],
  },
  "string.format": {
    en: "Fills in a template such as `%d`, `%5.2f`, `%s` or `%q`.",
    zh: "按 `%d`、`%5.2f`、`%s`、`%q` 等格式生成字符串。",
    writtenIn: "lua",
    parameters: [string("format")],
    rest: any("values"),
    results: [string("text")],
  },
  "string.find": {
    en: "Returns where a pattern first matches, and its captures.",
    zh: "返回模式首次匹配的起止位置及捕获。",
    parameters: [
      string("text"),
      string("pattern"),
      defaulted(integer("start"), 1),
      defaulted(boolean("plain"), false),
    ],
    results: [optional(integer("first")), optional(integer("last"))],
    variableResults: true,
  },
  "string.match": {
    en: "Returns the captures of the first match, or the whole match.",
    zh: "返回首次匹配的捕获；没有捕获则返回整个匹配。",
    parameters: [string("text"), string("pattern"), defaulted(integer("start"), 1)],
    results: [optional(string("capture"))],
    variableResults: true,
  },
  "string.gmatch": {
    en: "Iterates over the captures of every match.",
    zh: "遍历每次匹配的捕获。",
    writtenIn: "lua",
    parameters: [string("text"), string("pattern")],
    results: [callable("next")],
  },
  "string.gsub": {
    en: "Replaces matches by a string, a table's entry or a function's result.",
    zh: "用字符串、表中的值或函数的结果替换匹配。",
    writtenIn: "lua",
    parameters: [string("text"), string("pattern"), any("replacement"), optional(integer("limit"))],
    results: [string("text"), integer("count")],
  },
  "string.dump": {
    en: "Returns a string from which `load` makes a copy of a function. Here it lasts for one run.",
    zh: "返回可供 `load` 复制该函数的字符串。在此处仅本次运行内有效。",
    writtenIn: "primitive",
    parameters: [callable("f"), optional(any("strip"))],
    results: [string("bytecode")],
  },
} as const satisfies FunctionEntries;
