import { any, boolean, callable, defaulted, integer, ofType, optional, string, value } from "../parameters";
import type { FunctionEntries } from "../types";

const file = ofType("io.File");

export const IO = {
"io.open": {
en: "Opens a file to read (`r`), write (`w`) or append (`a`); `+` allows both and `b` means binary.",
zh: "打开文件以读（`r`）、写（`w`）或追加（`a`）；`+` 表示可读写，`b` 表示二进制。",
parameters: [string("path"), defaulted(string("mode"), "r")],
results: [optional(file("file")), optional(string("message"))],
variableResults: true },
"io.close": {
en: "Closes a file, or the default output.",
zh: "关闭文件或默认输出。",
parameters: [optional(file("file"))],
results: [optional(boolean("ok")), optional(string("message"))],
variableResults: true },
"io.read": {
en: "Reads from the default input, as `file:read` does.",
zh: "从默认输入读取，同 `file:read`。",
parameters: [],
rest: any("formats"),
results: [any("value")],
variableResults: true },
"io.write": {
en: "Writes to the default output.",
zh: "写入默认输出。",
parameters: [],
rest: string("values"),
results: [optional(boolean("ok")), optional(string("message"))],
variableResults: true },
"io.flush": {
en: "Saves what was written to the default output.",
zh: "刷新默认输出的缓冲。",
parameters: [],
results: [optional(boolean("ok")), optional(string("message"))],
variableResults: true },
"io.lines": {
en: "Iterates over the lines of a file, and closes it at the end.",
zh: "逐行遍历文件，结束后将其关闭。",
parameters: [optional(string("path"))],
rest: any("formats"),
results: [callable("next")] },
"io.input": {
en: "Sets or returns the default input.",
zh: "设置或返回默认输入。",
parameters: [optional(any("fileOrPath"))],
results: [file("file")] },
"io.output": {
en: "Sets or returns the default output.",
zh: "设置或返回默认输出。",
parameters: [optional(any("fileOrPath"))],
results: [file("file")] },
"io.tmpfile": {
en: "Opens a file that is gone when the program ends.",
zh: "打开一个程序结束后即消失的临时文件。",
parameters: [],
results: [file("file")] },
"io.type": {
en: "Tells whether a value is an open or a closed file.",
zh: "判断值是打开的文件还是已关闭的文件。",
parameters: [value("value")],
results: [optional(string("kind", { is: "oneOf", values: ["file", "closed file"] }))] },
"io.popen": {
en: "Runs a shell command with a pipe to it.",
zh: "执行系统命令并建立管道。",
inert: true,
parameters: [string("command"), optional(string("mode"))],
results: [optional(file("file"))] },
"io.File:read": {
en: "Reads a line (`*l`), a number (`*n`), all the rest (`*a`) or a number of bytes.",
zh: "读取一行（`*l`）、一个数（`*n`）、剩余全部（`*a`）或指定字节数。",
parameters: [file("self")],
rest: any("formats"),
results: [any("value")],
variableResults: true },
"io.File:write": {
en: "Writes strings and numbers.",
zh: "写入字符串和数字。",
parameters: [file("self")],
rest: string("values"),
results: [optional(boolean("ok")), optional(string("message"))],
variableResults: true },
"io.File:lines": {
en: "Iterates over the remaining lines.",
zh: "遍历剩余各行。",
parameters: [file("self")],
rest: any("formats"),
results: [callable("next")] },
"io.File:seek": {
en: "Moves within the file, and returns the position.",
zh: "移动读写位置并返回新位置。",
parameters: [file("self"), defaulted(string("origin", { is: "oneOf", values: ["set", "cur", "end"] }), "cur"), defaulted(integer("offset"), 0)],
results: [optional(integer("position")), optional(string("message"))],
variableResults: true },
"io.File:flush": {
en: "Saves what was written.",
zh: "刷新缓冲，保存已写入的内容。",
parameters: [file("self")],
results: [optional(boolean("ok")), optional(string("message"))],
variableResults: true },
"io.File:setvbuf": {
en: "Chooses when writes are saved.",
zh: "设置缓冲方式。",
parameters: [file("self"), string("mode", { is: "oneOf", values: ["no", "line", "full"] }), optional(integer("size"))],
results: [boolean("ok")] },
"io.File:close": {
en: "Saves and closes the file.",
zh: "保存并关闭文件。",
parameters: [file("self")],
results: [optional(boolean("ok")), optional(string("message"))],
variableResults: true },
"io.File:__gc": {
en: "Closes the file.",
zh: "关闭文件。",
parameters: [file("self")] },
"io.File:__tostring": {
en: "Describes the file.",
zh: "返回文件的描述。",
parameters: [file("self")],
results: [string("text")] },
} as const satisfies FunctionEntries;
