import {
  any,
  boolean,
  callable,
  defaulted,
  integer,
  optional,
  string,
  table,
  thread,
  value,
} from "../parameters";
import type { FunctionEntries } from "../types";

export const DEBUG_PRIMITIVES = {
  "debug.traceback": {
    en: "Returns the call stack as text, after a message.",
    zh: "返回调用栈的文本，可在前面附加消息。",
    writtenIn: "primitive",
    forms: [
      {
        parameters: [optional(any("message")), defaulted(integer("level"), 1)],
        results: [string("traceback")],
      },
      {
        parameters: [thread("coroutine"), optional(any("message")), defaulted(integer("level"), 0)],
        results: [string("traceback")],
      },
    ],
  },
  "debug.getinfo": {
    en: "Describes a function, or a level of the call stack.",
    zh: "返回函数或某一调用层级的信息。",
    writtenIn: "primitive",
    forms: [
      { parameters: [any("functionOrLevel"), optional(string("what"))], results: [optional(table("info"))] },
      {
        parameters: [thread("coroutine"), any("functionOrLevel"), optional(string("what"))],
        results: [optional(table("info"))],
      },
    ],
  },
  "debug.getupvalue": {
    en: "Returns the name and value of an outer variable that a function uses.",
    zh: "返回函数某个上值的名字和值。",
    writtenIn: "primitive",
    parameters: [callable("f"), integer("index")],
    results: [string("name"), any("value")],
    variableResults: true,
  },
  "debug.setupvalue": {
    en: "Assigns to an outer variable that a function uses.",
    zh: "给函数的某个上值赋值。",
    writtenIn: "primitive",
    parameters: [callable("f"), integer("index"), value("value")],
    results: [string("name")],
    variableResults: true,
  },
  "debug.getlocal": {
    en: "Returns the name and value of a local variable.",
    zh: "返回局部变量的名字和值。",
    writtenIn: "primitive",
    parameters: [any("level"), any("index")],
    rest: any("more"),
    results: [optional(string("name")), any("value")],
  },
  "debug.setlocal": {
    en: "Assigns to a local variable.",
    zh: "给局部变量赋值。",
    writtenIn: "primitive",
    parameters: [any("level"), any("index"), any("value")],
    rest: any("more"),
    results: [optional(string("name"))],
  },
  "debug.upvalueid": {
    en: "Returns a value that is equal for upvalues that are the same variable.",
    zh: "返回上值的唯一标识，同一变量的标识相等。",
    writtenIn: "primitive",
    parameters: [callable("f"), integer("index")],
    results: [any("id")],
  },
  "debug.upvaluejoin": {
    en: "Makes a function's upvalue refer to that of another function.",
    zh: "让函数的某个上值改为引用另一函数的上值。",
    writtenIn: "primitive",
    parameters: [callable("f"), integer("index"), callable("other"), integer("otherIndex")],
  },
  "debug.getmetatable": {
    en: "Returns a value's metatable, even a protected one.",
    zh: "返回值的元表，即使它受保护。",
    writtenIn: "primitive",
    parameters: [value("value")],
    results: [optional(table("metatable"))],
  },
  "debug.setmetatable": {
    en: "Sets the metatable of a table or userdata, or that of a whole other type.",
    zh: "设置表或用户数据的元表，或其他类型整体的元表。",
    writtenIn: "primitive",
    parameters: [value("value"), optional(table("metatable"))],
    results: [boolean("ok")],
  },
  "debug.getfenv": {
    en: "Returns the environment of a function or coroutine.",
    zh: "返回函数或协程的环境表。",
    writtenIn: "primitive",
    parameters: [value("value")],
    results: [optional(table("environment"))],
  },
  "debug.setfenv": {
    en: "Sets the environment of a function or coroutine.",
    zh: "设置函数或协程的环境表。",
    writtenIn: "primitive",
    parameters: [value("value"), table("environment")],
    results: [any("value")],
  },
} as const satisfies FunctionEntries;

export const DEBUG = {
  "debug.getregistry": {
    en: "Returns the table in which libraries keep their state.",
    zh: "返回供各库保存状态的注册表。",
    writtenIn: "lua",
    parameters: [],
    results: [table("registry")],
  },
  "debug.sethook": {
    en: "Sets a function to be called on calls, returns or lines.",
    zh: "设置在调用、返回或换行时触发的钩子函数。",
    inert: true,
    parameters: [optional(any("hook")), optional(any("mask")), optional(any("count"))],
    rest: any("more"),
  },
  "debug.gethook": {
    en: "Returns the current hook.",
    zh: "返回当前的钩子函数。",
    inert: true,
    parameters: [optional(thread("coroutine"))],
    results: [optional(callable("hook")), string("mask"), integer("count")],
  },
  "debug.debug": {
    en: "Reads and runs commands from the console.",
    zh: "从控制台读取并执行命令。",
    inert: true,
    parameters: [],
  },
} as const satisfies FunctionEntries;
