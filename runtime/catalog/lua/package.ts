import { any, callable, defaulted, optional, string, table } from "../parameters";
import type { FunctionEntries } from "../types";

export const PACKAGE = {
  require: {
    en: "Loads a module once, and returns its value.",
    zh: "加载模块（只加载一次）并返回其值。",
    writtenIn: "lua",
    parameters: [string("name", { is: "module" })],
    results: [any("module")],
  },
  module: {
    en: "Makes a module's table the environment of the calling function.",
    zh: "把模块表设为调用者的环境。",
    writtenIn: "lua",
    parameters: [string("name")],
    rest: callable("options"),
  },
  "package.seeall": {
    en: "Lets a module made by `module` see the globals.",
    zh: "让 `module` 创建的模块能访问全局变量。",
    writtenIn: "lua",
    parameters: [table("module")],
  },
  "package.searchpath": {
    en: "Finds the first file that a list of templates gives for a name.",
    zh: "按模板列表查找名字对应的第一个文件。",
    parameters: [
      string("name"),
      string("templates"),
      defaulted(string("separator"), "."),
      defaulted(string("replacement"), "/"),
    ],
    results: [optional(string("path")), optional(string("tried"))],
    variableResults: true,
  },
  "package.loadlib": {
    en: "Loads a native library. Here that fails, unless the game goes on without the library.",
    zh: "加载原生库。在此处会失败，除非选择了不使用该库继续运行。",
    writtenIn: "lua",
    parameters: [string("path"), string("entryPoint")],
    results: [optional(callable("f")), string("message"), string("stage")],
  },
} as const satisfies FunctionEntries;
