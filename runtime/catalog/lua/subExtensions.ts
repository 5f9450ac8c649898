import { any, boolean, callable, defaulted, integer, optional, string } from "../parameters";
import { onlyIn } from "../shorthands";

/** What the LuaJIT of Sub and LuaSTG-x takes from Lua 5.4. */
export const SUB_EXTENSIONS = onlyIn(["sub", "x"], {
  "string.pack": {
    en: "Packs values into a binary string.",
    zh: "把各值按格式打包为二进制字符串。",
    parameters: [string("format")],
    rest: any("values"),
    results: [string("bytes")],
  },
  "string.unpack": {
    en: "Reads packed values, and returns the next position after them.",
    zh: "按格式解包，最后返回下一个未读位置。",
    parameters: [string("format"), string("bytes"), defaulted(integer("start"), 1)],
    results: [any("value")],
    variableResults: true,
  },
  "string.packsize": {
    en: "Returns the length that a format packs to.",
    zh: "返回按格式打包后的长度。",
    parameters: [string("format")],
    results: [integer("size")],
  },
  "utf8.char": {
    en: "Encodes code points.",
    zh: "把码点编码为 UTF-8 字符串。",
    parameters: [],
    rest: integer("codePoints"),
    results: [string("text")],
  },
  "utf8.codepoint": {
    en: "Decodes the characters that start in a range of bytes.",
    zh: "返回起始于指定字节范围内各字符的码点。",
    parameters: [
      string("text"),
      defaulted(integer("first"), 1),
      optional(integer("last")),
      defaulted(boolean("lax"), false),
    ],
    results: [integer("codePoint")],
    variableResults: true,
  },
  "utf8.codes": {
    en: "Iterates over the position and code point of each character.",
    zh: "遍历每个字符的位置和码点。",
    parameters: [string("text"), defaulted(boolean("lax"), false)],
    results: [callable("next"), string("text"), integer("start")],
  },
  "utf8.len": {
    en: "Counts characters, or returns nil and the position of an invalid byte.",
    zh: "返回字符数；遇到非法字节则返回 nil 及其位置。",
    parameters: [
      string("text"),
      defaulted(integer("first"), 1),
      defaulted(integer("last"), -1),
      defaulted(boolean("lax"), false),
    ],
    results: [optional(integer("length")), optional(integer("badPosition"))],
    variableResults: true,
  },
  "utf8.offset": {
    en: "Returns the byte at which the nth character starts.",
    zh: "返回第 n 个字符的起始字节位置。",
    parameters: [string("text"), integer("n"), optional(integer("start"))],
    results: [optional(integer("position"))],
  },
});
