import type { FunctionExpression, Span } from "../../runtime/lua/syntax/ast";
import type { LineMap } from "../../runtime/lua/syntax/lineMap";
import { parse } from "../../runtime/lua/syntax/parser";
import { type SyntaxNode, walk } from "../../runtime/lua/syntax/walk";

/** A function, or code that runs without a stop inside it: a simple statement, or the head of a compound one. */
type Region = Span | FunctionExpression;

/** Where a script can stop: before statements and later conditions, and at the ends of functions. */
export class BreakpointLines {
  private readonly lines: LineMap;
  /** In order. */
  private readonly stops: number[];
  /** Each comes after those that it lies in. */
  private readonly regions: Region[] = [];
  /** The offset of the first call on each line that has one. */
  private readonly calls = new Map<number, number>();

  /** @param source as bytes, which is how the game reads it */
  constructor(source: string) {
    const { chunk, lines } = parse(source, { hasGoto: true, encoding: "bytes" });
    this.lines = lines;
    walk(chunk, (node) => {
      if (node !== chunk) this.regions.push(...regionsOf(node));
      if (node.kind !== "call") return;
      const { start } = node.method ?? node;
      if (!this.calls.has(lines.lineOf(start))) this.calls.set(lines.lineOf(start), start);
    });
    this.stops = this.regions.map((region) => this.stopOf(region)).sort((a, b) => a - b);
  }

  /** The line that a breakpoint moves to, so that it stops before the code on its own line runs. */
  place(line: number): number | undefined {
    const next = this.stops.find((stop) => stop >= line);
    if (next === line) return line;
    const { lines, regions } = this;
    const call = this.calls.get(line);
    const around = regions.findLast(({ start, end }) =>
      call === undefined
        ? lines.lineOf(start) <= line && line <= lines.lineOf(end - 1)
        : start <= call && call < end,
    );
    if (!around) return next;
    return "body" in around ? Math.min(next ?? Infinity, this.stopOf(around)) : this.stopOf(around);
  }

  /** For a function, its last stop. */
  private stopOf(region: Region): number {
    if (!("body" in region)) return this.lines.lineOf(region.start);
    const last = region.body.statements.at(-1);
    return this.lines.lineOf(last?.kind === "return" ? last.start : region.end - 1);
  }
}

function regionsOf(node: SyntaxNode): Region[] {
  const upTo = (last: Span | undefined): Span => ({ start: node.start, end: last?.end ?? node.start + 1 });
  const spanOf = ({ start, end }: Span): Span => ({ start, end });
  switch (node.kind) {
    case "function":
      return [node];
    case "if":
      return node.clauses.map(({ condition }, i) => (i === 0 ? upTo(condition) : spanOf(condition)));
    case "while":
      return [upTo(node.condition)];
    case "repeat":
      return [upTo(undefined), spanOf(node.condition)];
    case "numericFor":
      return [upTo(node.step ?? node.limit)];
    case "genericFor":
      return [upTo(node.values.at(-1))];
    case "do":
      return [upTo(undefined)];
    case "local":
    case "localFunction":
    case "functionStatement":
    case "assignment":
    case "callStatement":
    case "return":
    case "break":
    case "goto":
    case "invalidStatement":
      return [spanOf(node)];
    default:
      return [];
  }
}
