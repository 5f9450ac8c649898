// A preset holds `lstg.var` and `scoredata` as a game's menus left them. Its file is a Lua table, since JSON has no
// room for number keys or for bytes that are not UTF-8. The file is parsed, and never run.

import { fromText, toText } from "../../files/bytes";
import { ScriptError } from "../../lua/errors";
import type { ScriptEngine } from "../../lua/scriptEngine";
import type { Expression, Span } from "../../lua/syntax/ast";
import { parse } from "../../lua/syntax/parser";
import { KEYWORDS } from "../../lua/syntax/tokens";
import type { LuaValue } from "../../lua/values/values";
import type { Preset } from "./practice";

/** Strings are Lua strings. */
export type PresetKey = boolean | number | string;
export type PresetValue = PresetKey | PresetTable;
export type PresetTable = Map<PresetKey, PresetValue>;

const PRESET_PARTS = ["var", "scoredata"] as const;
const FORMAT = "luastg-preset";
const VERSION = 1;
const INDENT = "    ";
const MAX_LINE_LENGTH = 100;

/** @param leftOut what the game had that a file cannot hold, as text */
export function formatPreset(parts: PresetTable, leftOut: readonly string[]): string {
  const preset: PresetTable = new Map([["format", FORMAT], ["version", VERSION], ...parts]);
  return [
    "-- What `lstg.var` and `scoredata` start with when a card or stage is run without the game's menus.",
    "-- You may edit it. It is read as data, so it can hold only tables, strings, numbers and booleans.",
    ...leftOut.map((what) => `-- Left out: ${what}`),
    `return ${formatValue(preset, "")}\n`,
  ].join("\n");
}

/** How a key is written after the name of its table, as in `.name` or `[1]`. */
export function formatAccess(key: PresetKey): string {
  return isName(key) ? `.${key}` : `[${formatValue(key, "")}]`;
}

/** @throws ScriptError that names the file, the line and what is wrong */
export function parsePreset({ file: fileName, text }: Preset): PresetTable {
  const { chunk, errors, lines } = parse(fromText(text), { hasGoto: false, encoding: "bytes" });
  const fail = ({ start }: Pick<Span, "start">, cause: string): never => {
    throw new ScriptError(`${fileName}:${lines.lineOf(start)}: ${cause}`);
  };
  if (errors.length > 0) fail(errors[0], toText(errors[0].message));
  const [statement] = chunk.body.statements;
  const root = statement?.kind === "return" ? statement.values.at(0) : undefined;
  const preset = root && valueOf(root, fail);
  if (!root || !(preset instanceof Map) || preset.get("format") !== FORMAT)
    throw new ScriptError(`${fileName} is not a LuaSTG preset.`);

  const version = preset.get("version");
  if (typeof version === "number" && version > VERSION)
    fail(
      root,
      `it is of version ${version}, and this release reads up to ${VERSION}. Update LuaSTG IDE to use it.`,
    );
  if (version !== VERSION) fail(root, "it has no valid version");
  for (const part of PRESET_PARTS)
    if (preset.has(part) && !(preset.get(part) instanceof Map)) fail(root, `'${part}' must be a table`);
  return preset;
}

export function toLua(script: ScriptEngine, value: PresetValue): LuaValue {
  if (!(value instanceof Map)) return value;
  const table = script.createTable();
  for (const [key, item] of value) table.set(key, toLua(script, item));
  return table;
}

function valueOf(node: Expression, fail: (node: Span, cause: string) => never): PresetValue | undefined {
  const numberOf = (operand: Expression): number => {
    const value = valueOf(operand, fail);
    return typeof value === "number" ? value : fail(operand, "a number is expected");
  };
  if (node.kind === "nil") return undefined;
  if (node.kind === "boolean" || node.kind === "string" || node.kind === "number") return node.value;
  if (node.kind === "unary" && node.operator === "-") return -numberOf(node.operand);
  // Infinity and NaN have no literal.
  if (node.kind === "binary" && node.operator === "/") return numberOf(node.left) / numberOf(node.right);
  if (node.kind !== "table") return fail(node, "a preset holds only tables, strings, numbers and booleans");

  const table: PresetTable = new Map();
  let position = 0;
  for (const field of node.fields) {
    const key =
      field.kind === "positional"
        ? ++position
        : field.kind === "named"
          ? field.name.name
          : valueOf(field.key, fail);
    if (key === undefined || key instanceof Map || Number.isNaN(key))
      return fail(field.value, "a key must be a string, a number or a boolean");
    const value = valueOf(field.value, fail);
    if (value !== undefined) table.set(key, value);
  }
  return table;
}

function formatValue(value: PresetValue, indent: string): string {
  if (typeof value === "string") return quote(value);
  if (typeof value === "boolean") return String(value);
  if (typeof value === "number")
    return Number.isFinite(value)
      ? Object.is(value, -0)
        ? "-0"
        : String(value)
      : `${Math.sign(value) || 0} / 0`;

  const inner = indent + INDENT;
  let position = 0;
  const fields = [...value].map(([key, item]) => {
    const text = formatValue(item, inner);
    if (key === position + 1 && ++position) return text;
    return `${isName(key) ? key : `[${formatValue(key, inner)}]`} = ${text}`;
  });
  if (fields.length === 0) return "{}";
  const line = `{ ${fields.join(", ")} }`;
  const fitsOnLine =
    line.length <= MAX_LINE_LENGTH && ![...value.values()].some((item) => item instanceof Map);
  return fitsOnLine ? line : `{\n${fields.map((field) => `${inner}${field},\n`).join("")}${indent}}`;
}

function isName(key: PresetKey): key is string {
  return (
    typeof key === "string" && /^[A-Za-z_]\w*$/.test(key) && !(KEYWORDS as readonly string[]).includes(key)
  );
}

/** Gives text. Bytes that are not UTF-8 are written as numbers. */
function quote(luaString: string): string {
  const isText = fromText(toText(luaString)) === luaString;
  const escaped = luaString.replace(isText ? /["\\]|[^ -~\x80-\xff]/g : /["\\]|[^ -~]/g, (character) =>
    '"\\'.includes(character) ? `\\${character}` : `\\${String(character.charCodeAt(0)).padStart(3, "0")}`,
  );
  return `"${toText(escaped)}"`;
}
