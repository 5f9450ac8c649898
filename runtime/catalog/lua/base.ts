import { any, callable, defaulted, integer, number, optional, string, table, value } from "../parameters";
import { PATH } from "../shorthands";
import type { FunctionEntries } from "../types";

const LOAD_OPTIONS = [
  optional(string("mode", { is: "oneOf", values: ["t", "b", "bt"] })),
  optional(table("environment")),
] as const;
const LOADER = {
  writtenIn: "lua",
  parameters: [any("source"), optional(string("chunkName")), ...LOAD_OPTIONS],
  results: [optional(callable("chunk")), optional(string("message"))],
  variableResults: true,
} as const;

export const BASE = {
  print: {
    en: "Writes its arguments as one line, separated by tabs.",
    zh: "把各参数以制表符分隔输出为一行。",
    writtenIn: "lua",
    parameters: [],
    rest: any("values"),
  },
  tostring: {
    en: "Converts any value to a string, by its `__tostring` if it has one.",
    zh: "把任意值转换为字符串；有 `__tostring` 元方法时调用它。",
    writtenIn: "lua",
    parameters: [value("value")],
    results: [string("text")],
  },
  tonumber: {
    en: "Converts a value to a number, or returns nil.",
    zh: "把值转换为数字，无法转换则返回 nil。",
    parameters: [value("value"), defaulted(integer("base"), 10)],
    results: [optional(number("number"))],
  },
  load: {
    en: "Compiles a string, or the pieces that a function returns. Returns a function, or nil and a message.",
    zh: "编译字符串或读取函数逐段返回的代码。返回函数，或 nil 及错误消息。",
    ...LOADER,
  },
  loadstring: {
    en: "Compiles a string. Returns a function, or nil and a message.",
    zh: "编译字符串。返回函数，或 nil 及错误消息。",
    ...LOADER,
  },
  loadfile: {
    en: "Compiles a file. Returns a function, or nil and a message.",
    zh: "编译文件。返回函数，或 nil 及错误消息。",
    ...LOADER,
    parameters: [optional(PATH), ...LOAD_OPTIONS],
  },
  dofile: {
    en: "Runs a file and returns its results.",
    zh: "运行文件并返回其结果。",
    writtenIn: "lua",
    parameters: [optional(PATH)],
    results: [any("result")],
    variableResults: true,
  },
  newproxy: {
    en: "Makes an empty userdata: bare, with a new metatable for true, or with that of another proxy.",
    zh: "创建空的用户数据：传入 true 则带新元表，传入另一代理则共用其元表。",
    parameters: [optional(any("metatable"))],
    results: [any("proxy")],
  },
  collectgarbage: {
    en: "Controls the garbage collector.",
    zh: "控制垃圾回收器。",
    reentrant: true,
    parameters: [
      defaulted(
        string("option", {
          is: "oneOf",
          values: ["collect", "count", "step", "stop", "restart", "setpause", "setstepmul", "isrunning"],
        }),
        "collect",
      ),
      defaulted(integer("amount"), 0),
    ],
    results: [any("result")],
  },
  gcinfo: {
    en: "Returns the memory in use, in kilobytes.",
    zh: "返回已用内存，单位为 KB。",
    parameters: [],
    results: [integer("kilobytes")],
  },
} as const satisfies FunctionEntries;
