import { any, boolean, integer, optional, string, table, value } from "../parameters";
import type { FunctionEntries } from "../types";

/** The module that `require "ffi"` gives. It is no global. */
export const FFI = {
  "ffi.cdef": {
    en: "Declares C structs, unions, arrays, enums, functions and type names. Each `$` stands for a further argument.",
    zh: "声明 C 的结构体、联合体、数组、枚举、函数和类型名。每个 `$` 依次代表后续的一个参数。",
    parameters: [string("declarations")],
    rest: any("parameters"),
  },
  "ffi.new": {
    en: "Makes a C object, zeroed or from values. An array of length `?` takes its length first.",
    zh: "创建 C 对象，内容为零或由参数初始化。长度为 `?` 的数组需先传入长度。",
    parameters: [value("type")],
    rest: any("values"),
    results: [any("object")],
  },
  "ffi.typeof": {
    en: "Returns a C type, which can be called to make objects.",
    zh: "返回 C 类型对象，调用它即可创建该类型的对象。",
    parameters: [value("type")],
    rest: any("parameters"),
    results: [any("type")],
  },
  "ffi.cast": {
    en: "Converts a value to a number or pointer type.",
    zh: "把值转换为指定的数值或指针类型。",
    parameters: [value("type"), value("value")],
    results: [any("object")],
  },
  "ffi.metatype": {
    en: "Gives a struct type its metatable, for good.",
    zh: "为结构体类型永久关联元表。",
    parameters: [value("type"), table("metatable")],
    results: [any("type")],
  },
  "ffi.istype": {
    en: "Tells whether a value has a C type.",
    zh: "判断值是否属于指定的 C 类型。",
    parameters: [value("type"), value("value")],
    results: [boolean("matches")],
  },
  "ffi.sizeof": {
    en: "Returns the size of a C type or object.",
    zh: "返回 C 类型或对象的字节数。",
    parameters: [value("type"), any("length")],
    results: [optional(integer("bytes"))],
  },
  "ffi.alignof": {
    en: "Returns the alignment of a C type.",
    zh: "返回 C 类型的对齐字节数。",
    parameters: [value("type")],
    results: [integer("bytes")],
  },
  "ffi.offsetof": {
    en: "Returns where a field lies in a struct.",
    zh: "返回字段在结构体中的偏移。",
    parameters: [value("type"), string("field")],
    results: [optional(integer("bytes"))],
  },
  "ffi.copy": {
    en: "Copies bytes, or a string with its closing zero.",
    zh: "复制字节，或复制字符串（含结尾的零）。",
    parameters: [value("destination"), value("source"), any("bytes")],
  },
  "ffi.fill": {
    en: "Sets bytes to a value.",
    zh: "把若干字节设为同一个值。",
    parameters: [value("destination"), value("bytes"), any("byte")],
  },
  "ffi.string": {
    en: "Makes a string of some bytes, or of those before a zero.",
    zh: "把指定长度或直到零为止的字节转为字符串。",
    parameters: [value("pointer"), any("length")],
    results: [string("text")],
  },
  "ffi.errno": {
    en: "Returns the error code that a C function last set, and may set another.",
    zh: "返回 C 函数最近设置的错误码，也可设置新的错误码。",
    parameters: [optional(integer("code"))],
    results: [integer("code")],
  },
  "ffi.abi": {
    en: "Tells whether the platform has a feature, such as `64bit`.",
    zh: "判断平台是否具有某特性，如 `64bit`。",
    parameters: [string("feature")],
    results: [boolean("applies")],
  },
  "ffi.gc": {
    en: "Sets a function to call when an object is collected.",
    zh: "设置对象被回收时调用的函数。",
    parameters: [value("object"), any("finalizer")],
    results: [any("object")],
  },
  "ffi.load": {
    en: "Loads a native library. Only a few libraries of Windows, such as `kernel32`, exist here.",
    zh: "加载原生库。此处只提供 `kernel32` 等少数 Windows 系统库。",
    reentrant: true,
    parameters: [string("name"), any("isGlobal")],
    results: [any("library")],
  },
} as const satisfies FunctionEntries;
