import { any, boolean, callable, defaulted, integer, optional, string, table, value } from "../parameters";
import type { FunctionEntries } from "../types";

/** The basic functions that each script engine provides itself, with `_G`, `COROUTINE` and `DEBUG_PRIMITIVES`. */
export const PRIMITIVES = {
"assert": {
en: "Raises an error if the condition is false or nil, and otherwise returns all its arguments.",
zh: "条件为 false 或 nil 时抛出错误，否则原样返回全部参数。",
writtenIn: "primitive",
parameters: [value("condition"), optional(any("message"))],
rest: any("values"),
results: [any("condition")],
variableResults: true },
"error": {
en: "Raises an error. A string gets the position of the given level: 1 is this function, 2 its caller, 0 none.",
zh: "抛出错误。字符串消息会加上指定层级的位置：1 为当前函数，2 为其调用者，0 不加。",
writtenIn: "primitive",
parameters: [any("message"), defaulted(integer("level"), 1)] },
"pcall": {
en: "Calls a function and catches errors: returns true and its results, or false and the error.",
zh: "以保护模式调用函数：成功返回 true 及其结果，出错返回 false 及错误。",
writtenIn: "primitive",
parameters: [value("f")],
rest: any("arguments"),
results: [boolean("ok"), any("result")],
variableResults: true },
"xpcall": {
en: "Like `pcall`, but passes an error through the handler while the stack is still there.",
zh: "同 `pcall`，但出错时会在调用栈展开前先调用处理函数。",
writtenIn: "primitive",
parameters: [value("f"), callable("handler")],
rest: any("arguments"),
results: [boolean("ok"), any("result")],
variableResults: true },
"select": {
en: "Returns the values from an index on, or their number for `\"#\"`.",
zh: "返回从指定位置起的所有参数；传入 `\"#\"` 则返回参数个数。",
writtenIn: "primitive",
parameters: [any("index")],
rest: any("values"),
results: [any("value")],
variableResults: true },
"type": {
en: "Returns the name of a value's type.",
zh: "返回值的类型名。",
writtenIn: "primitive",
parameters: [value("value")],
results: [string("name", { is: "oneOf", values: ["nil", "boolean", "number", "string", "table", "function", "thread", "userdata", "cdata"] })] },
"rawget": {
en: "Reads a field without metamethods.",
zh: "不经元方法读取字段。",
writtenIn: "primitive",
parameters: [table("table"), value("key")],
results: [any("value")] },
"rawset": {
en: "Writes a field without metamethods.",
zh: "不经元方法写入字段。",
writtenIn: "primitive",
parameters: [table("table"), value("key"), value("value")],
results: [table("table")] },
"rawequal": {
en: "Compares two values without metamethods.",
zh: "不经元方法比较两个值。",
writtenIn: "primitive",
parameters: [value("a"), value("b")],
results: [boolean("equal")] },
"next": {
en: "Returns the entry after a key, the first for nil, and nil after the last.",
zh: "返回指定键之后的键值对；传入 nil 返回第一对，遍历完毕返回 nil。",
writtenIn: "primitive",
parameters: [table("table"), optional(any("key"))],
results: [any("key"), any("value")],
variableResults: true },
"pairs": {
en: "Iterates over all entries of a table, in no particular order.",
zh: "遍历表的所有键值对，顺序不定。",
writtenIn: "primitive",
parameters: [table("table")],
results: [callable("next"), table("table"), any("start")] },
"ipairs": {
en: "Iterates over the items 1, 2, … up to the first nil.",
zh: "从下标 1 起依次遍历，遇到第一个 nil 为止。",
writtenIn: "primitive",
parameters: [table("list")],
results: [callable("next"), table("list"), integer("start")] },
"getmetatable": {
en: "Returns a value's metatable, or its `__metatable` field if it has one.",
zh: "返回值的元表；若元表有 `__metatable` 字段则返回该字段。",
writtenIn: "primitive",
parameters: [value("value")],
results: [optional(table("metatable"))] },
"setmetatable": {
en: "Sets or removes a table's metatable.",
zh: "设置或移除表的元表。",
writtenIn: "primitive",
parameters: [table("table"), optional(table("metatable"))],
results: [table("table")] },
"getfenv": {
en: "Returns the table in which a function finds its globals.",
zh: "返回函数查找全局变量所用的环境表。",
writtenIn: "primitive",
parameters: [optional(any("functionOrLevel"))],
results: [table("environment")] },
"setfenv": {
en: "Sets the table in which a function finds its globals.",
zh: "设置函数查找全局变量所用的环境表。",
writtenIn: "primitive",
parameters: [any("functionOrLevel"), table("environment")],
results: [callable("f")],
variableResults: true },
"unpack": {
en: "Returns the items of a list as separate values.",
zh: "把列表的元素展开为多个返回值。",
writtenIn: "primitive",
parameters: [table("list"), defaulted(integer("first"), 1), optional(integer("last"))],
results: [any("item")],
variableResults: true },
} as const satisfies FunctionEntries;
