// Apple's property lists in XML, as Cocos2d-x reads and writes them. Texts are Lua strings.

import { fromText } from "../../../../files/bytes";
import { HostError } from "../../../../lua/errors";
import type { ScriptEngine } from "../../../../lua/scriptEngine";
import { LuaTable, type LuaValue } from "../../../../lua/values/values";

/** An element's name, whether it ends or is empty, and the text that follows it. */
const ELEMENT = /<!--.*?(?:-->|$)|<(\/?)(\w+)[^<>]*?(\/?)>([^<]*)/gs;
const ENTITIES = new Map(Object.entries({ lt: "<", gt: ">", amp: "&", quot: '"', apos: "'" }));
const MAX_DEPTH = 200;

/** Gives an empty table unless the list is of that kind. */
export function parsePropertyList(script: ScriptEngine, text: string, kind: "dict" | "array"): LuaTable {
  const open: { table: LuaTable; isArray: boolean }[] = [];
  let root: LuaTable | undefined;
  let key = "";
  for (const [, ends, name, isEmpty, following] of text.matchAll(ELEMENT)) {
    const isTable = name === "dict" || name === "array";
    if (ends && isTable) open.pop();
    if (ends || !name) continue;
    const contents = isEmpty ? "" : decodeEntities(following);
    if (name === "key") key = contents;
    const value = isTable ? script.createTable() : toScalar(name, contents);
    const parent = open.at(-1);
    if (value !== undefined) parent?.table.set(parent.isArray ? parent.table.length() + 1 : key, value);
    if (!(value instanceof LuaTable)) continue;
    if (!parent && name === kind) root ??= value;
    if (!isEmpty) open.push({ table: value, isArray: name === "array" });
  }
  return root ?? script.createTable();
}

export function formatPropertyList(table: LuaTable, kind: "dict" | "array"): string {
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">',
    '<plist version="1.0">',
    ...linesOfTable(table, kind, 1),
    "</plist>\n",
  ].join("\n");
}

function toScalar(name: string, contents: string): LuaValue {
  if (name === "true" || name === "false") return name === "true";
  if (name === "integer") return Number.parseInt(contents) || 0;
  if (name === "real") return Number.parseFloat(contents) || 0;
  return name === "string" ? contents : undefined;
}

function linesOfTable(table: LuaTable, kind: "dict" | "array", depth: number): string[] {
  if (depth > MAX_DEPTH) throw new HostError(`a property list is limited to ${MAX_DEPTH} levels of tables`);
  const indent = "    ".repeat(depth);
  const lines = [...table.entries()].flatMap(([key, value]) => {
    const valueLines =
      typeof key === (kind === "dict" ? "string" : "number") ? linesOf(value, depth + 1) : [];
    const needsKey = kind === "dict" && valueLines.length > 0;
    return needsKey ? [`${indent}    <key>${escape(String(key))}</key>`, ...valueLines] : valueLines;
  });
  return [`${indent}<${kind}>`, ...lines, `${indent}</${kind}>`];
}

function linesOf(value: LuaValue, depth: number): string[] {
  if (value instanceof LuaTable)
    return linesOfTable(value, value.get(1) === undefined ? "dict" : "array", depth);
  const indent = "    ".repeat(depth);
  if (typeof value === "string") return [`${indent}<string>${escape(value)}</string>`];
  if (typeof value === "number") return [`${indent}<real>${value}</real>`];
  return typeof value === "boolean" ? [`${indent}<${value}/>`] : [];
}

function escape(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

function decodeEntities(text: string): string {
  return text.replace(/&(?:#(x[\da-f]{1,5}|\d{1,6})|(\w+));/gi, (whole, code?: string, name = "") =>
    code ? fromText(String.fromCodePoint(Number(`0${code}`))) : (ENTITIES.get(name) ?? whole),
  );
}
