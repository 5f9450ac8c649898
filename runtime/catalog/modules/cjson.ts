import { any, integer, optional, string, table, value } from "../parameters";
import type { ConstantEntry, FunctionEntries } from "../types";

/** Each of these sets an option if it is given a value, and returns the option. */
const SWITCH = { parameters: [any("setting")], results: [any("setting")] } as const;
const LIMIT = { parameters: [optional(integer("limit"))], results: [integer("limit")] } as const;

/** Any such argument is an error. */
const EXTRA = any("nothingMore");

export const CJSON_FUNCTIONS = {
  "cjson.encode": {
    parameters: [value("value")],
    rest: EXTRA,
    reentrant: true,
    results: [string("json")],
    en: "Writes a value as JSON.",
    zh: "把值编码为 JSON。",
  },
  "cjson.decode": {
    parameters: [string("json")],
    rest: EXTRA,
    results: [any("value")],
    en: "Reads JSON, in which `null` becomes `cjson.null`. Bad text raises an error.",
    zh: "解析 JSON，其中的 `null` 变为 `cjson.null`。文本有误时抛出错误。",
  },
  "cjson.new": {
    parameters: [],
    results: [table("module")],
    en: "A copy of the module, with options of its own.",
    zh: "返回模块的副本，其选项与原模块互不影响。",
  },
  "cjson.encode_sparse_array": {
    parameters: [any("convert"), optional(integer("ratio")), optional(integer("safe"))],
    results: [any("convert"), integer("ratio"), integer("safe")],
    en: "Whether a list that is longer than `safe` and `ratio` times its items becomes an object, or an error.",
    zh: "数组长度超过 `safe` 且超过元素数的 `ratio` 倍时，是转为对象还是报错。",
  },
  "cjson.encode_max_depth": { ...LIMIT, en: "How deep `encode` may nest.", zh: "`encode` 的最大嵌套深度。" },
  "cjson.decode_max_depth": { ...LIMIT, en: "How deep `decode` may nest.", zh: "`decode` 的最大嵌套深度。" },
  "cjson.encode_number_precision": {
    ...LIMIT,
    en: "The significant digits that numbers are written with: 14 at first, and 16 at most.",
    zh: "写出数字时的有效位数，默认 14，最多 16。",
  },
  "cjson.encode_keep_buffer": {
    ...SWITCH,
    en: "Whether `encode` reuses its memory, which changes no result.",
    zh: "`encode` 是否复用缓冲区，不影响结果。",
  },
  "cjson.encode_invalid_numbers": {
    ...SWITCH,
    en: 'Whether infinity and NaN are written, are an error, or with `"null"` become `null`.',
    zh: '是写出无穷大和 NaN 还是报错；设为 `"null"` 时写为 `null`。',
  },
  "cjson.decode_invalid_numbers": {
    ...SWITCH,
    en: "Whether infinity, NaN and hexadecimal numbers are read.",
    zh: "是否接受无穷大、NaN 和十六进制数。",
  },
  "cjson.encode_empty_table_as_object": {
    ...SWITCH,
    en: "Whether an empty table is written `{}` rather than `[]`.",
    zh: "空表是否写为 `{}` 而非 `[]`。",
  },
  "cjson.encode_escape_forward_slash": {
    ...SWITCH,
    en: "Whether `/` is written with a backslash before it.",
    zh: "是否用反斜杠转义 `/`。",
  },
  "cjson.decode_array_with_array_mt": {
    ...SWITCH,
    en: "Whether lists that are read get the metatable `cjson.array_mt`.",
    zh: "解析出的数组是否带有元表 `cjson.array_mt`。",
  },
  "cjson.encode_skip_unsupported_value_types": {
    ...SWITCH,
    flavours: ["sub"],
    en: "Whether functions and other values that JSON lacks are left out, or an error.",
    zh: "遇到函数等 JSON 无法表示的值时，是略去还是报错。",
  },
} as const satisfies FunctionEntries;

export const CJSON_CONSTANTS: Readonly<Record<string, ConstantEntry>> = {
  "cjson._NAME": { type: "string", en: "The module's name.", zh: "模块的名称。" },
  "cjson._VERSION": { type: "string", en: "The module's version.", zh: "模块的版本。" },
  "cjson.null": { type: "any", en: "Stands for JSON's `null`.", zh: "表示 JSON 的 `null`。" },
  "cjson.empty_array": { type: "any", en: "Is written `[]`.", zh: "编码为 `[]`。" },
  "cjson.array_mt": {
    type: "table",
    en: "A table with this metatable is written as a list.",
    zh: "带有此元表的表编码为数组。",
  },
  "cjson.empty_array_mt": {
    type: "table",
    en: "An empty table with this metatable is written `[]`.",
    zh: "带有此元表的空表编码为 `[]`。",
  },
};
