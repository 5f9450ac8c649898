import { any, boolean, callable, optional, string } from "../parameters";
import type { FunctionEntries } from "../types";

/** There is no trace compiler here, so these answer as LuaJIT does when its own is off. */
export const JIT = {
  "jit.status": {
    en: "Tells whether LuaJIT's compiler is on. Here it is off.",
    zh: "返回 LuaJIT 的即时编译器是否开启。此处为关闭。",
    parameters: [],
    results: [boolean("isOn")],
  },
  "jit.off": {
    en: "Turns the compiler off.",
    zh: "关闭即时编译器。",
    parameters: [optional(any("f")), optional(any("recursive"))],
  },
  "jit.flush": {
    en: "Discards compiled code.",
    zh: "丢弃已编译的代码。",
    parameters: [optional(any("f")), optional(any("recursive"))],
  },
  "jit.on": {
    en: "Turns the compiler on.",
    zh: "开启即时编译器。",
    inert: true,
    parameters: [optional(any("f")), optional(any("recursive"))],
  },
  "jit.attach": {
    en: "Listens to the compiler's events.",
    zh: "监听即时编译器的事件。",
    inert: true,
    parameters: [callable("handler"), optional(string("event"))],
  },
  "jit.opt.start": {
    en: "Sets the compiler's optimisations.",
    zh: "设置即时编译器的优化选项。",
    inert: true,
    parameters: [],
    rest: any("options"),
  },
} as const satisfies FunctionEntries;
