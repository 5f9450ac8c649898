// The `toml` module of LuaSTG Evo, which is toml.lua 0.4.0. It is no global: scripts `require` it.

import { any, defaulted, integer, ofType, optional, string, table, words } from "../../parameters";
import { does, gives, onlyIn, PATH } from "../../shorthands";
import type { ConstantEntry, FunctionEntries, HostTypeName, Parameter } from "../../types";

const OPTIONS = optional(table("options"));
const integers = (names: string): Parameter[] => words(names).map((name) => integer(name));
const IN_LUA = { writtenIn: "lua" } as const;

/** By type, the parameters of its `new`, which are also its fields. */
export const TOML_TYPES: Readonly<Record<HostTypeName, readonly Parameter[]>> = {
  "toml.Int": [integer("int"), defaulted(integer("flags"), 0)],
  "toml.Date": integers("year month day"),
  "toml.Time": integers("hour minute second nanoSecond"),
  "toml.TimeOffset": integers("hours minutes"),
  "toml.DateTime": [
    ofType("toml.Date")("date"),
    ofType("toml.Time")("time"),
    optional(ofType("toml.TimeOffset")("timeOffset")),
  ],
};

export const TOML_CONSTRUCTORS: FunctionEntries = Object.fromEntries(
  Object.entries(TOML_TYPES).map(([type, parameters]) => [
    `${type}.new`,
    {
      flavours: ["evo"],
      ...gives(
        ofType(type as HostTypeName)("value"),
        parameters,
        "Makes a value that Lua has no type for.",
        "创建 Lua 中没有对应类型的值。",
      ),
    },
  ]),
);

export const TOML_FUNCTIONS = onlyIn(["evo"], {
  "toml.decode": {
    ...IN_LUA,
    ...gives(
      table("document"),
      [string("text"), OPTIONS],
      "Reads TOML. Its error is a table, with `reason`, `begin` and `end`.",
      "解析 TOML。出错时抛出含 `reason`、`begin` 与 `end` 的表。",
    ),
  },
  "toml.decodeFromFile": {
    ...IN_LUA,
    ...gives(
      table("document"),
      [PATH, OPTIONS],
      "Reads a TOML file, without the search paths.",
      "解析 TOML 文件，不使用搜索路径。",
    ),
  },
  "toml.encode": gives(
    string("text"),
    [table("document"), OPTIONS],
    "Writes TOML, with sorted keys. Here the options, which only change the layout, are ignored.",
    "生成 TOML，键按顺序排列。选项只影响排版，此处将其忽略。",
  ),
  "toml.encodeToFile": {
    ...IN_LUA,
    ...does(
      [table("document"), any("file"), OPTIONS],
      "Appends TOML to a file. `{ file = path, overwrite = true }` replaces the file.",
      "把 TOML 追加到文件末尾。`{ file = 路径, overwrite = true }` 则覆盖文件。",
    ),
  },
  "toml.toJSON": {
    ...IN_LUA,
    ...gives(
      string("json"),
      [any("document"), OPTIONS],
      "Converts TOML, or a table, to JSON.",
      "把 TOML 或表转换为 JSON。",
    ),
  },
  "toml.toYAML": {
    ...IN_LUA,
    ...gives(
      string("yaml"),
      [any("document"), OPTIONS],
      "Converts TOML, or a table, to YAML.",
      "把 TOML 或表转换为 YAML。",
    ),
  },
});

export const TOML_CONSTANTS: Readonly<Record<string, ConstantEntry>> = Object.fromEntries(
  ["binary", "octal", "hexadecimal"].map((base, i) => [
    `toml.formatting.int.${base}`,
    {
      flavours: ["evo"],
      type: "integer",
      value: i + 1,
      en: "A value for the `flags` of `toml.Int`.",
      zh: "`toml.Int` 的 `flags` 取值。",
    },
  ]),
);
