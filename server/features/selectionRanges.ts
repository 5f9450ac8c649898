import type { Position, SelectionRange } from "vscode-languageserver";
import type { Span } from "../../runtime/lua/syntax/ast";
import type { SyntaxNode } from "../../runtime/lua/syntax/walk";
import { nameOfField, variablesDeclaredBy } from "../source/definitions";
import { accessOf, contentOf } from "../source/names";
import { ancestorsOf, blocksOf, contains, nodeAt, touches } from "../source/tree";
import type { Script } from "../workspace";

/** What Expand Selection steps through at each position. */
export function selectionRanges(
  { file, settings }: Script,
  positions: Position[],
): SelectionRange[] | undefined {
  if (!settings.intellisense.generalLua) return undefined;
  return positions.map((position) => {
    const offset = file.offsetAt(position);
    const innermost = nodeAt(file.chunk, offset);
    const spans = [...[innermost, ...ancestorsOf(innermost)].flatMap(spansOf), ...file.comments]
      .filter((span) => span.start < span.end && touches(span, offset))
      .sort((a, b) => b.end - b.start - (a.end - a.start));
    let outer: Span = { start: 0, end: file.text.length };
    let selection: SelectionRange = { range: file.rangeOf(outer) };
    for (const span of spans) {
      if (!contains(outer, span) || contains(span, outer)) continue;
      outer = span;
      selection = { range: file.rangeOf(span), parent: selection };
    }
    return selection;
  });
}

/** A node, and the parts of it that are no nodes. */
function spansOf(node: SyntaxNode): Span[] {
  const variables = variablesDeclaredBy(node).filter(({ start, end }) => start < end);
  const lists: (readonly Span[])[] = [variables, ...blocksOf(node).map(({ statements }) => statements)];
  if (node.kind === "call") lists.push(node.arguments);
  if ("values" in node) lists.push(node.values);
  if (node.kind === "string") lists.push([contentOf(node)]);
  if (node.kind === "table") {
    for (const field of node.fields) {
      const name = field.kind === "named" ? nameOfField(field) : undefined;
      if (name) lists.push([name], [name, field.value]);
    }
  }
  const joined = lists
    .filter(({ length }) => length > 0)
    .map((list) => ({ start: list[0].start, end: list[list.length - 1].end }));
  return [node, ...variables, ...joined].concat(accessOf(node)?.key ?? []);
}
