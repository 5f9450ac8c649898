import { any, callable, defaulted, integer, number, optional, string, table, value } from "../parameters";
import type { FunctionEntries } from "../types";

export const TABLE = {
  "table.insert": {
    en: "Adds a value at the end of a list, or at a position.",
    zh: "在列表末尾或指定位置插入值。",
    checkedAs: { parameters: [], rest: any("arguments") },
    forms: [
      { parameters: [table("list"), value("value")] },
      { parameters: [table("list"), integer("position"), value("value")] },
    ],
  },
  "table.remove": {
    en: "Removes and returns the last item, or the one at a position.",
    zh: "移除并返回末尾或指定位置的元素。",
    parameters: [table("list"), optional(integer("position"))],
    results: [any("item")],
    variableResults: true,
  },
  "table.concat": {
    en: "Joins strings and numbers into one string.",
    zh: "把列表中的字符串和数字连接成一个字符串。",
    parameters: [
      table("list"),
      defaulted(string("separator"), ""),
      defaulted(integer("first"), 1),
      optional(integer("last")),
    ],
    results: [string("text")],
  },
  "table.sort": {
    en: "Sorts a list in place. Equal items may change their order.",
    zh: "原地排序列表，相等元素的顺序可能改变。",
    writtenIn: "lua",
    parameters: [table("list"), optional(callable("comesFirst"))],
  },
  "table.move": {
    en: "Copies a range of items to a position.",
    zh: "把一段元素复制到指定位置。",
    parameters: [
      table("source"),
      integer("first"),
      integer("last"),
      integer("position"),
      optional(table("destination")),
    ],
    results: [table("destination")],
  },
  "table.maxn": {
    en: "Returns the largest positive numeric key, or 0.",
    zh: "返回最大的正数键，没有则返回 0。",
    parameters: [table("table")],
    results: [number("index")],
  },
  "table.getn": {
    en: "Returns the length of a list, as `#` does.",
    zh: "返回列表长度，同 `#`。",
    parameters: [table("list")],
    results: [integer("length")],
  },
  "table.foreach": {
    en: "Calls a function with each key and value until it returns something.",
    zh: "对每个键值对调用函数，直到它返回非 nil 值。",
    writtenIn: "lua",
    parameters: [table("table"), callable("f")],
    results: [any("result")],
    variableResults: true,
  },
  "table.foreachi": {
    en: "Calls a function with each index and item until it returns something.",
    zh: "对每个下标和元素调用函数，直到它返回非 nil 值。",
    writtenIn: "lua",
    parameters: [table("list"), callable("f")],
    results: [any("result")],
    variableResults: true,
  },
} as const satisfies FunctionEntries;

/** Each is there once a script has required it by its name. */
export const TABLE_EXTENSIONS = {
  "table.new": {
    en: 'Makes a table with room reserved. Needs `require "table.new"`.',
    zh: '创建预留了空间的表。需先 `require "table.new"`。',
    parameters: [integer("items"), integer("fields")],
    results: [table("table")],
  },
  "table.clear": {
    en: 'Removes every entry. Needs `require "table.clear"`.',
    zh: '清空表。需先 `require "table.clear"`。',
    parameters: [table("table")],
  },
} as const satisfies FunctionEntries;
