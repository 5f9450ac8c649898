// Apple's property lists in XML, as Cocos2d-x reads and writes them. Texts are Lua strings.

import { fromText } from "../../../../files/bytes";
import { BadFile } from "../../../../files/reader";
import { parseXml, type XmlElement } from "../../../../formats/xml";
import { HostError } from "../../../../lua/errors";
import type { ScriptEngine } from "../../../../lua/scriptEngine";
import { LuaTable, type LuaValue } from "../../../../lua/values/values";

const MAX_DEPTH = 200;
/** A list may hold bytes that are not UTF-8. They pass through the parser as lone surrogates, which no entity gives. */
const HELD_BYTES = 0xdc00;

/** Gives an empty table unless the list is of that kind. */
export function parsePropertyList(script: ScriptEngine, text: string, kind: "dict" | "array"): LuaTable {
  const tables = new Map<XmlElement | undefined, LuaTable>();
  let root: LuaTable | undefined;
  let key = "";
  for (const element of elementsOf(text)) {
    const { name, parent } = element;
    const contents = toLuaString(element.text);
    if (name === "key") key = contents;
    const value = name === "dict" || name === "array" ? script.createTable() : toScalar(name, contents);
    const owner = tables.get(parent);
    if (value !== undefined) owner?.set(parent?.name === "array" ? owner.length() + 1 : key, value);
    if (!(value instanceof LuaTable)) continue;
    if (!owner && name === kind) root ??= value;
    tables.set(element, value);
  }
  return root ?? script.createTable();
}

function elementsOf(text: string): XmlElement[] {
  try {
    return parseXml(
      text.replace(/[\x80-\xff]/g, (byte) => String.fromCharCode(HELD_BYTES + byte.charCodeAt(0))),
    );
  } catch (error) {
    throw error instanceof BadFile
      ? new HostError(`the property list cannot be read: ${error.message}`)
      : error;
  }
}

/** An entity becomes UTF-8, and every other byte stays as it is. */
function toLuaString(text: string): string {
  return text.replace(/[^\0-\x7f]/gu, (character) => {
    const byte = character.charCodeAt(0) - HELD_BYTES;
    return byte >= 0x80 && byte <= 0xff ? String.fromCharCode(byte) : fromText(character);
  });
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
