import { any, integer, ofType, optional, string, table, value } from "../parameters";
import type { FunctionEntries } from "../types";

const buffer = ofType("string.buffer");
const self = buffer("self");
/** Plus and ExPlus have a LuaJIT from before the module. */
const flavours = ["sub", "x"] as const;
const chained = { flavours, results: [self] } as const;

/** The module that `require "string.buffer"` gives, and the methods of its buffers. */
export const STRING_BUFFER = {
  "string.buffer.new": {
    en: "Makes an empty buffer. The options `dict` and `metatable` list the keys and metatables that `encode` writes by number.",
    zh: "创建空缓冲区。选项 `dict` 和 `metatable` 列出 `encode` 以序号写入的键和元表。",
    flavours,
    forms: [
      { parameters: [optional(integer("size")), optional(table("options"))], results: [buffer("buffer")] },
      { parameters: [table("options")], results: [buffer("buffer")] },
    ],
    checkedAs: { parameters: [], rest: any("arguments"), results: [buffer("buffer")] },
  },
  "string.buffer.encode": {
    en: "Serializes a value to a string, in LuaJIT's binary format.",
    zh: "以 LuaJIT 的二进制格式把值序列化为字符串。",
    flavours,
    parameters: [value("value")],
    results: [string("encoded")],
  },
  "string.buffer.decode": {
    en: "Deserializes a string that holds exactly one value.",
    zh: "反序列化恰好包含一个值的字符串。",
    flavours,
    reentrant: true,
    parameters: [any("encoded")],
    results: [any("value")],
  },
  "string.buffer:put": {
    en: "Appends strings, numbers, buffers and objects that have `__tostring`.",
    zh: "追加字符串、数字、缓冲区以及带 `__tostring` 的对象。",
    ...chained,
    writtenIn: "lua",
    parameters: [self],
    rest: any("values"),
  },
  "string.buffer:putf": {
    en: "Appends what `string.format` would return.",
    zh: "追加按 `string.format` 格式化的结果。",
    ...chained,
    writtenIn: "lua",
    parameters: [self, string("format")],
    rest: any("values"),
  },
  "string.buffer:putcdata": {
    en: "Appends bytes of C data.",
    zh: "追加 C 数据中的若干字节。",
    ...chained,
    parameters: [self, any("pointer"), integer("length")],
  },
  "string.buffer:set": {
    en: "Replaces the contents with a string, or with `length` bytes of C data.",
    zh: "把内容替换为字符串，或 C 数据中的 `length` 个字节。",
    ...chained,
    parameters: [self, any("contents"), optional(integer("length"))],
  },
  "string.buffer:reset": {
    en: "Empties the buffer, and keeps its memory.",
    zh: "清空缓冲区并保留其内存。",
    ...chained,
    parameters: [self],
  },
  "string.buffer:free": {
    en: "Empties the buffer, and frees its memory.",
    zh: "清空缓冲区并释放其内存。",
    ...chained,
    parameters: [self],
  },
  "string.buffer:reserve": {
    en: "Returns a pointer to free space of at least `size` bytes, and its length. Write there, then call `commit`.",
    zh: "返回指向至少 `size` 字节空闲空间的指针及其长度。写入后调用 `commit`。",
    flavours,
    reentrant: true,
    parameters: [self, integer("size")],
    results: [any("pointer"), integer("length")],
  },
  "string.buffer:commit": {
    en: "Appends the bytes that were written to the reserved space.",
    zh: "追加已写入预留空间的字节。",
    ...chained,
    parameters: [self, integer("used")],
  },
  "string.buffer:skip": {
    en: "Removes bytes from the front.",
    zh: "从开头丢弃若干字节。",
    ...chained,
    parameters: [self, integer("length")],
  },
  "string.buffer:get": {
    en: "Removes a string of each length from the front, and returns them. No length, or nil, takes all that is left.",
    zh: "按各长度从开头取出字符串并返回。省略长度或传入 nil 则取出剩余全部。",
    flavours,
    parameters: [self],
    rest: optional(integer("lengths")),
    results: [string("text")],
    variableResults: true,
  },
  "string.buffer:tostring": {
    en: "Returns the contents, and leaves them in the buffer.",
    zh: "返回内容，但不将其取出。",
    flavours,
    parameters: [self],
    results: [string("text")],
  },
  "string.buffer:ref": {
    en: "Returns a pointer to the contents, and their length.",
    zh: "返回指向内容的指针及内容长度。",
    flavours,
    reentrant: true,
    parameters: [self],
    results: [any("pointer"), integer("length")],
  },
  "string.buffer:encode": {
    en: "Appends a value, in LuaJIT's binary format.",
    zh: "以 LuaJIT 的二进制格式追加一个值。",
    ...chained,
    parameters: [self, value("value")],
  },
  "string.buffer:decode": {
    en: "Removes one serialized value from the front, and returns it.",
    zh: "从开头取出一个序列化的值并返回。",
    flavours,
    reentrant: true,
    parameters: [self],
    results: [any("value")],
  },
  "string.buffer:__len": {
    en: "`#buffer` is the number of bytes in it.",
    zh: "`#buffer` 为其中的字节数。",
    flavours,
    parameters: [self],
    results: [integer("length")],
  },
} as const satisfies FunctionEntries;
