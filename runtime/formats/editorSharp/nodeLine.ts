// Writes a node's line as Editor Sharp does. A change to a line keeps all of its other characters.

import { type Node, parseTree } from "jsonc-parser";
import type { SharpNode } from "./document";
import type { Attribute, NodeType } from "./nodeType";
import { attributesOf } from "./nodeTypes";

/** The types of the editor's own assembly. The others are a plug-in's, whose assembly a file does not name. */
const CORE_TYPE = /^(General|Advanced|Project)\.|^\w+$/;

export function newLine(depth: number, name: string, type: NodeType): string {
  const blank = `${depth},{"$type":".${name}, ${CORE_TYPE.test(name) ? "LuaSTGEditorSharp" : ""}","Attributes":[]}`;
  const items = type.attributes.map((attribute) => newAttribute(attribute, type));
  return withItems(blank, [...items, ...repeatedItems(type, Number(type.attributes.at(-1)?.initial))]);
}

/** @param field an attribute's key, or its index among the stored ones if the type does not describe it */
export function withValue(
  line: string,
  node: SharpNode,
  type: NodeType | undefined,
  field: string | number,
  value: string,
): string {
  let items = itemsOf(split(line).json);
  const set = (index: number, attribute?: Attribute): void => {
    const item = items[index] === "null" && attribute && type ? newAttribute(attribute, type) : items[index];
    items[index] = withKey(item === "null" ? "{}" : item, "attrInput", quote(value));
  };
  if (typeof field === "number" || !type) {
    set(Number(field));
    return withItems(line, items);
  }

  const attributes = [...attributesOf(node, type).values()];
  const position = attributes.findIndex(({ key }) => key === field);
  const { index } = attributes[position];
  if (index !== undefined) set(index, attributes[position]);
  // The editor finds an attribute by its place, so those that an older file lacks are all added.
  else
    attributes.forEach((attribute, place) => {
      const initial = place === position ? value : attribute.initial;
      if (attribute.index === undefined)
        items.splice(place, 0, newAttribute({ ...attribute, initial }, type));
    });
  if (isCount(type, field)) {
    const fixed = type.attributes.length;
    items = [
      ...items.slice(0, fixed),
      ...repeatedItems(type, Number(value)).map((item, at) => items.at(fixed + at) ?? item),
    ];
  }
  return withItems(line, items);
}

/** Gives a use of a user-defined node these properties. Those that it already has keep their values. */
export function withProperties(
  line: string,
  { attributes }: SharpNode,
  properties: readonly Pick<Attribute, "caption" | "input">[],
): string {
  const [type, ...stored] = itemsOf(split(line).json);
  const captions: (string | undefined)[] = attributes.slice(1).map(({ caption }) => caption);
  const items = properties.map(({ caption, input }) => {
    const at = captions.indexOf(caption);
    if (at < 0) return plainAttribute("", caption, "", input);
    captions[at] = undefined;
    return stored[at];
  });
  return withItems(line, [type, ...items]);
}

export function withDisabled(line: string, isDisabled: boolean): string {
  const { head, json } = split(line);
  return head + withKey(json, "IsBanned", isDisabled ? "true" : undefined);
}

/** Whether the attribute says how often the repeated ones follow. */
export const isCount = (type: NodeType | undefined, key: string | number): boolean =>
  type?.repeated !== undefined && type.attributes.at(-1)?.key === key;

function repeatedItems(type: NodeType, count: number): string[] {
  const { repeated = [] } = type;
  return Array.from({ length: repeated.length && count }, (_, index) =>
    repeated.map((each) =>
      newAttribute({ ...each, caption: each.caption.replace("#", `${index + 1}`) }, type),
    ),
  ).flat();
}

function newAttribute(
  { caption, key, initial, input, kind, isDependency }: Attribute,
  type: NodeType,
): string {
  const isResourcePath = kind === "file" && key === "path" && input !== "luaFile";
  const marker =
    isDependency || isResourcePath || isCount(type, key) ? '"$type":".DependencyAttrItem, ",' : "";
  return plainAttribute(marker, caption, initial, input);
}

const plainAttribute = (marker: string, caption: string, value: string, input: string): string =>
  `{${marker}"attrCap":${quote(caption)},"attrInput":${quote(value)},"EditWindow":${quote(input)}}`;

/** The text of each stored attribute. */
function itemsOf(json: string): string[] {
  const stored = parseTree(json)?.children?.findLast(hasKey("Attributes"))?.children?.[1].children ?? [];
  return stored.map(({ offset, length }) => json.slice(offset, offset + length));
}

function withItems(line: string, items: readonly string[]): string {
  const { head, json } = split(line);
  const before = itemsOf(json).length;
  const changed = withKey(json, "Attributes", `[${items.join(",")}]`);
  return head + (items.length === before ? changed : withKey(changed, "AttributeCount", `${items.length}`));
}

/** Sets a key of a JSON object to a JSON text, or removes it. jsonc-parser's own edits would add spaces. */
function withKey(json: string, key: string, value: string | undefined): string {
  const object = parseTree(json) as Node;
  const properties = object.children ?? [];
  const at = properties.findLastIndex(hasKey(key));
  const splice = (start: number, end: number, text: string): string =>
    json.slice(0, start) + text + json.slice(end);
  const endOf = (index: number): number => properties[index].offset + properties[index].length;
  if (at < 0) {
    const end = object.offset + object.length - 1;
    return value === undefined
      ? json
      : splice(end, end, `${properties.length > 0 ? "," : ""}"${key}":${value}`);
  }
  if (value !== undefined) return splice((properties[at].children as Node[])[1].offset, endOf(at), value);
  return at > 0
    ? splice(endOf(at - 1), endOf(at), "")
    : splice(properties[0].offset, properties[1].offset, "");
}

/** The editors read a key in any letter case. */
const hasKey =
  (key: string) =>
  (property: Node): boolean =>
    String(property.children?.[0].value).toLowerCase() === key.toLowerCase();

function split(line: string): { head: string; json: string } {
  const start = line.indexOf(",") + 1;
  return { head: line.slice(0, start), json: line.slice(start) };
}

/** The editor also escapes the characters that some programs take for line breaks. */
const quote = (text: string): string =>
  JSON.stringify(text).replace(
    /[\u0085\u2028\u2029]/g,
    (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
