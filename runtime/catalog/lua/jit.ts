import { any, boolean, callable, integer, optional, string, table } from "../parameters";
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
  "jit.security": {
    en: "Returns the level of one of LuaJIT's hardening measures. Here each is 0, which means off.",
    zh: "返回 LuaJIT 某项安全加固措施的级别。此处均为 0，即关闭。",
    flavours: ["sub", "x"],
    parameters: [string("measure", { is: "oneOf", values: ["prng", "strhash", "strid", "mcode"] })],
    results: [integer("level")],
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

/** The module that `require "jit.util"` gives. */
export const JIT_UTIL = {
  "jit.util.funcinfo": {
    en: "Describes a function: its source, lines, parameters and upvalues. The fields about bytecode are absent here.",
    zh: "描述函数的来源、行号、参数和上值。此处没有与字节码有关的字段。",
    writtenIn: "lua",
    parameters: [callable("f"), optional(integer("position"))],
    results: [table("info")],
  },
  "jit.util.funcuvname": {
    en: "Returns the name of a function's upvalue, counting from 0.",
    zh: "返回函数某个上值的名字，从 0 开始计数。",
    writtenIn: "lua",
    parameters: [callable("f"), integer("index")],
    results: [optional(string("name"))],
  },
  "jit.util.funcbc": {
    en: "Returns an instruction of a function's bytecode.",
    zh: "返回函数字节码中的一条指令。",
    inert: true,
    parameters: [callable("f"), integer("position")],
  },
  "jit.util.funck": {
    en: "Returns a constant of a function's bytecode.",
    zh: "返回函数字节码中的一个常量。",
    inert: true,
    parameters: [callable("f"), integer("index")],
  },
  "jit.util.ircalladdr": {
    en: "Returns the address of a function that compiled code calls.",
    zh: "返回已编译代码所调用函数的地址。",
    inert: true,
    parameters: [integer("index")],
  },
  "jit.util.traceexitstub": {
    en: "Returns the address of the code for a trace's exit.",
    zh: "返回 trace 出口代码的地址。",
    inert: true,
    parameters: [integer("trace"), optional(integer("exit"))],
  },
  "jit.util.traceinfo": {
    en: "Returns the description of a compiled trace. There are no traces here, so it returns nothing.",
    zh: "返回已编译 trace 的描述。此处没有 trace，因此不返回任何值。",
    parameters: [integer("trace")],
  },
  "jit.util.traceir": {
    en: "Returns an instruction of a compiled trace. There are no traces here, so it returns nothing.",
    zh: "返回已编译 trace 的一条指令。此处没有 trace，因此不返回任何值。",
    parameters: [integer("trace"), integer("index")],
  },
  "jit.util.tracek": {
    en: "Returns a constant of a compiled trace. There are no traces here, so it returns nothing.",
    zh: "返回已编译 trace 的一个常量。此处没有 trace，因此不返回任何值。",
    parameters: [integer("trace"), integer("index")],
  },
  "jit.util.tracesnap": {
    en: "Returns a snapshot of a compiled trace. There are no traces here, so it returns nothing.",
    zh: "返回已编译 trace 的一个快照。此处没有 trace，因此不返回任何值。",
    parameters: [integer("trace"), integer("index")],
  },
  "jit.util.tracemc": {
    en: "Returns the machine code of a compiled trace. There are no traces here, so it returns nothing.",
    zh: "返回已编译 trace 的机器码。此处没有 trace，因此不返回任何值。",
    parameters: [integer("trace")],
  },
} as const satisfies FunctionEntries;

/** Plus and ExPlus have a LuaJIT from before the profiler. */
const flavours = ["sub", "x"] as const;

/** The module that `require "jit.profile"` gives. */
export const JIT_PROFILE = {
  "jit.profile.start": {
    en: "Starts LuaJIT's sampling profiler.",
    zh: "启动 LuaJIT 的采样分析器。",
    inert: true,
    flavours,
    parameters: [optional(string("mode")), callable("onSample")],
  },
  "jit.profile.stop": {
    en: "Stops the profiler.",
    zh: "停止分析器。",
    inert: true,
    flavours,
    parameters: [],
  },
  "jit.profile.dumpstack": {
    en: "Formats a stack for the profiler. Here the result is empty.",
    zh: "为分析器格式化调用栈。此处结果为空字符串。",
    inert: "answers",
    flavours,
    parameters: [],
    rest: any("arguments"),
    results: [string("stack")],
  },
} as const satisfies FunctionEntries;
