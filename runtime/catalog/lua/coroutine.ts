import { any, boolean, callable, optional, string, thread } from "../parameters";
import type { FunctionEntries } from "../types";

export const COROUTINE = {
  "coroutine.create": {
    en: "Makes a suspended coroutine that will run a function.",
    zh: "创建一个将要运行指定函数的挂起协程。",
    writtenIn: "primitive",
    parameters: [callable("f")],
    results: [thread("coroutine")],
  },
  "coroutine.resume": {
    en: "Runs a coroutine until it yields or ends: returns true and its values, or false and an error.",
    zh: "运行协程直到让出或结束：返回 true 及其结果，或 false 及错误。",
    writtenIn: "primitive",
    parameters: [thread("coroutine")],
    rest: any("arguments"),
    results: [boolean("ok"), any("result")],
    variableResults: true,
  },
  "coroutine.yield": {
    en: "Suspends the running coroutine, and returns what the next resume passes.",
    zh: "挂起当前协程，并返回下次恢复时传入的值。",
    writtenIn: "primitive",
    parameters: [],
    rest: any("values"),
    results: [any("value")],
    variableResults: true,
  },
  "coroutine.wrap": {
    en: "Makes a coroutine and returns a function that resumes it and passes on its errors.",
    zh: "创建协程并返回用于恢复它的函数，协程中的错误会继续向外抛出。",
    writtenIn: "primitive",
    parameters: [callable("f")],
    results: [callable("resume")],
  },
  "coroutine.status": {
    en: "Returns the state of a coroutine.",
    zh: "返回协程的状态。",
    writtenIn: "primitive",
    parameters: [thread("coroutine")],
    results: [string("status", { is: "oneOf", values: ["running", "suspended", "normal", "dead"] })],
  },
  "coroutine.running": {
    en: "Returns the running coroutine, or nil outside one.",
    zh: "返回当前协程；不在协程中则返回 nil。",
    writtenIn: "primitive",
    parameters: [],
    results: [optional(thread("coroutine"))],
  },
  "coroutine.isyieldable": {
    en: "Tells whether the running code may yield.",
    zh: "返回当前代码能否让出。",
    writtenIn: "primitive",
    parameters: [],
    results: [boolean("canYield")],
  },
} as const satisfies FunctionEntries;
