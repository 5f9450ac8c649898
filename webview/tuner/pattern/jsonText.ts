// Changes JSON text in place. jsonc-parser's own `modify` lays out again the lines that it adds to or removes from.

import { type Node, parseTree } from "jsonc-parser";

/** @param before the text's value, with any defaults that the text leaves out */
export function rewriteJson(text: string, before: unknown, after: unknown): string {
  return text.replace(/\S.*\S/s, () => rewrite(text, parseTree(text), before, after));
}

function rewrite(text: string, node: Node | undefined, before: unknown, after: unknown): string {
  if (node && isSame(before, after)) return text.slice(node.offset, endOf(node));
  const children = node?.children ?? [];
  if (node?.type === "array" && Array.isArray(before) && Array.isArray(after)) {
    const items = after.map((item, index) => {
      // An item that has moved takes its text along.
      const movedFrom = isSame(before[index], item) ? index : before.findIndex((old) => isSame(old, item));
      const from = movedFrom < 0 ? index : movedFrom;
      return rewrite(text, children[from], before[from], item);
    });
    return refill(text, node, items);
  }
  if (node?.type !== "object" || !isRecord(before) || !isRecord(after)) return oneLine(after);

  const properties = children.map(({ children: [key, value] = [] }) => ({ name: key.value, key, value }));
  const members = properties
    .filter(({ name }) => Object.hasOwn(after, name))
    .map(
      ({ name, key, value }) =>
        text.slice(key.offset, value.offset) + rewrite(text, value, before[name], after[name]),
    );
  Object.entries(after).forEach(([name, value], index) => {
    if (!properties.some((property) => property.name === name) && !isSame(before[name], value))
      members.splice(index, 0, `${oneLine(name)}: ${oneLine(value)}`);
  });
  return refill(text, node, members);
}

/** Puts new members into an array or object, between its own brackets, commas and spaces. */
function refill(text: string, node: Node, members: string[]): string {
  const { offset, children = [] } = node;
  const bounds = [offset + 1, ...children.flatMap((child) => [child.offset, endOf(child)]), endOf(node) - 1];
  const gaps = Array.from({ length: children.length + 1 }, (_, i) =>
    text.slice(bounds[2 * i], bounds[2 * i + 1]),
  );
  const last = gaps.pop() ?? "";
  const first = gaps.shift() ?? (last.includes("\n") ? `${last}  ` : last);
  const gapBefore = (index: number): string =>
    index ? (gaps[index - 1] ?? gaps.at(-1) ?? `,${first || " "}`) : first;
  return (
    text[offset] +
    members.map((member, index) => gapBefore(index) + member).join("") +
    last +
    text[endOf(node) - 1]
  );
}

function endOf({ offset, length }: Node): number {
  return offset + length;
}

function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && !Array.isArray(value);
}

export function oneLine(value: unknown): string {
  return JSON.stringify(value, undefined, 1)
    .replace(/\[\n */g, "[")
    .replace(/\n *\]/g, "]")
    .replace(/\n */g, " ");
}
