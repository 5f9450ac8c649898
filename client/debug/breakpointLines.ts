import type { Block } from "../../runtime/lua/syntax/ast";
import { parse } from "../../runtime/lua/syntax/parser";
import { walk } from "../../runtime/lua/syntax/walk";

/** The lines at which a script can stop, in order: statements, later conditions, and the ends of functions. */
export function stoppableLines(source: string): number[] {
  const { chunk, lines } = parse(source, { hasGoto: true, encoding: "text" });
  const offsets: number[] = [];
  const addBlock = ({ statements }: Block): void => {
    for (const { kind, start } of statements) if (kind !== "label") offsets.push(start);
  };
  walk(chunk, (node) => {
    if ("body" in node) addBlock(node.body);
    if (node.kind === "repeat") offsets.push(node.condition.start);
    if (node.kind === "function" && node !== chunk && node.body.statements.at(-1)?.kind !== "return")
      offsets.push(node.end - 1);
    if (node.kind !== "if") return;
    for (const { body } of node.clauses) addBlock(body);
    for (const { condition } of node.clauses.slice(1)) offsets.push(condition.start);
    if (node.otherwise) addBlock(node.otherwise);
  });
  return [...new Set(offsets.map((offset) => lines.lineOf(offset)))].sort((a, b) => a - b);
}
