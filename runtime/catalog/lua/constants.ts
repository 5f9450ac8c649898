import type { ConstantEntry } from "../types";

export const LUA_CONSTANTS: Readonly<Record<string, ConstantEntry>> = {
  _G: { en: "The table of global variables.", zh: "全局变量表。", type: "table" },
  _VERSION: { en: "The version of the language.", zh: "语言版本。", type: "string", value: "Lua 5.1" },
  "math.pi": {
    en: "The ratio of a circle's circumference to its diameter.",
    zh: "圆周率。",
    type: "number",
    value: Math.PI,
  },
  "math.huge": { en: "Infinity.", zh: "正无穷大。", type: "number", value: Infinity },
  "io.stdin": { en: "The standard input.", zh: "标准输入。", type: "any" },
  "io.stdout": { en: "The standard output.", zh: "标准输出。", type: "any" },
  "io.stderr": { en: "The standard error output.", zh: "标准错误输出。", type: "any" },
  "package.path": {
    en: "The templates by which `require` finds Lua files.",
    zh: "`require` 查找 Lua 文件所用的模板。",
    type: "string",
  },
  "package.cpath": {
    en: "The templates by which `require` finds native libraries.",
    zh: "`require` 查找原生库所用的模板。",
    type: "string",
  },
  "package.config": {
    en: "The separators and marks of those templates, one a line.",
    zh: "模板所用的分隔符和占位符，每行一个。",
    type: "string",
  },
  "package.loaded": {
    en: "The modules already loaded, by name.",
    zh: "已加载的模块，以名字为键。",
    type: "table",
  },
  "package.preload": {
    en: "Functions that load modules, by name.",
    zh: "各模块的加载函数，以名字为键。",
    type: "table",
  },
  "package.loaders": {
    en: "The functions that `require` asks in turn to find a module.",
    zh: "`require` 依次用来查找模块的函数。",
    type: "table",
  },
  "jit.version": {
    en: "The version of LuaJIT.",
    zh: "LuaJIT 的版本。",
    type: "string",
    value: "LuaJIT 2.1.0-beta3",
  },
  "jit.version_num": {
    en: "The version of LuaJIT, as a number.",
    zh: "LuaJIT 的版本号数值。",
    type: "number",
    value: 20100,
  },
  "jit.os": { en: "The operating system.", zh: "操作系统。", type: "string", value: "Other" },
  "jit.arch": { en: "The processor architecture.", zh: "处理器架构。", type: "string", value: "x64" },
  "utf8.charpattern": {
    en: "A pattern that matches one UTF-8 character.",
    zh: "匹配单个 UTF-8 字符的模式。",
    type: "string",
    flavours: ["sub", "x"],
  },
};
