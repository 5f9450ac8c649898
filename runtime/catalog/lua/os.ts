import { any, boolean, defaulted, integer, number, optional, string, table } from "../parameters";
import { SECONDS } from "../shorthands";
import type { FunctionEntries } from "../types";

export const OS = {
  "os.clock": {
    en: "Returns how long the program has run.",
    zh: "返回程序已运行的时间。",
    parameters: [],
    results: [number("seconds", SECONDS)],
  },
  "os.time": {
    en: "Returns the current time, or that of a date, in seconds since 1970.",
    zh: "返回当前或指定日期的时间戳（自 1970 年起的秒数）。",
    parameters: [optional(table("date"))],
    results: [optional(number("time", SECONDS))],
  },
  "os.date": {
    en: 'Formats a time, or splits it into a table for `"*t"`. A leading `!` means UTC.',
    zh: '格式化时间；`"*t"` 返回表。以 `!` 开头表示 UTC。',
    parameters: [defaulted(string("format"), "%c"), optional(number("time", SECONDS))],
    results: [any("date")],
  },
  "os.difftime": {
    en: "Returns the seconds between two times.",
    zh: "返回两个时间相差的秒数。",
    parameters: [number("later"), defaulted(number("earlier"), 0)],
    results: [number("seconds", SECONDS)],
  },
  "os.getenv": {
    en: "Returns an environment variable.",
    zh: "返回环境变量。",
    parameters: [string("name")],
    results: [optional(string("value"))],
  },
  "os.remove": {
    en: "Deletes a file.",
    zh: "删除文件。",
    parameters: [string("path")],
    results: [optional(boolean("ok")), optional(string("message"))],
    variableResults: true,
  },
  "os.rename": {
    en: "Renames a file.",
    zh: "重命名文件。",
    parameters: [string("from"), string("to")],
    results: [optional(boolean("ok")), optional(string("message"))],
    variableResults: true,
  },
  "os.tmpname": {
    en: "Returns a name for a temporary file.",
    zh: "返回一个临时文件名。",
    parameters: [],
    results: [string("path")],
  },
  "os.setlocale": {
    en: 'Sets or returns the locale. Only `"C"` exists here.',
    zh: '设置或返回区域设置。此处只有 `"C"`。',
    parameters: [
      optional(string("locale")),
      defaulted(
        string("category", {
          is: "oneOf",
          values: ["all", "collate", "ctype", "monetary", "numeric", "time"],
        }),
        "all",
      ),
    ],
    results: [optional(string("locale"))],
  },
  "os.exit": {
    en: "Ends the program.",
    zh: "结束程序。",
    parameters: [optional(any("status"))],
  },
  "os.execute": {
    en: "Runs a shell command.",
    zh: "执行系统命令。",
    inert: true,
    parameters: [optional(string("command"))],
    results: [integer("status")],
  },
} as const satisfies FunctionEntries;
