import type { CallExpression, Expression, Span, Variable } from "../../lua/syntax/ast";
import { Lexer } from "../../lua/syntax/lexer";
import { LineMap } from "../../lua/syntax/lineMap";
import { parse } from "../../lua/syntax/parser";
import { SyntaxErrors } from "../../lua/syntax/syntaxErrors";
import type { Token } from "../../lua/syntax/tokens";
import { walk } from "../../lua/syntax/walk";
import { isTunable } from "./numberText";

const DIALECT = { hasGoto: true, encoding: "text" } as const;
/** After one of these, a minus subtracts. */
const ENDS_A_VALUE = new Set<Token>(["<name>", "<number>", "<string>", ")", "]", "}", "..."]);
/** Of the expressions that one value may be worked out from. */
const MAX_OPERANDS = 200;
const OPERATIONS: Partial<Record<string, (a: number, b: number) => number>> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
};

/** A number with its sign. Its span is in the document. */
export interface Literal extends Span {
  text: string;
  /** Where it starts in its `Code`. */
  at: number;
  /** A `^` follows, which binds more tightly than a minus. */
  isBase: boolean;
}

export interface Argument {
  /** Absent if only the running game can tell. */
  value?: number;
  /** Present if the argument is nothing but a number. */
  literal?: Literal;
}

export interface TextEdit extends Span {
  text: string;
}

interface Tree {
  calls: CallExpression[];
  assigned: Set<Variable>;
  loopStarts: Map<Variable, Expression>;
}

/** Lua that stands in a document: a whole script, or a part of a node of an Editor Sharp file. */
export class Code {
  private foundLiterals: Literal[] | undefined;
  private foundTree: Tree | undefined;

  /** @param toDocument gives nothing for a character that was generated */
  constructor(
    readonly lua: string,
    readonly toDocument: (offset: number) => number | undefined = (offset) => offset,
  ) {}

  /** In order. They come from the tokens, so a fragment or a broken script has them too. */
  get literals(): Literal[] {
    return (this.foundLiterals ??= this.findLiterals());
  }

  /** Each comes before those within it. */
  get calls(): CallExpression[] {
    return this.tree.calls;
  }

  /** @param inFirstPass whether a loop's variable counts as its first value */
  argument(expression: Expression | undefined, { inFirstPass = false } = {}): Argument {
    let inner = expression;
    while (inner?.kind === "parenthesized") inner = inner.inner;
    if (!inner) return {};
    const { start, end } = inner;
    return {
      value: this.evaluate(inner, inFirstPass),
      literal: this.literals.find(({ at, text }) => at === start && at + text.length === end),
    };
  }

  private evaluate(root: Expression, inFirstPass: boolean): number | undefined {
    const { assigned, loopStarts } = this.tree;
    let operandsLeft = MAX_OPERANDS;
    const valueOf = (node: Expression | undefined): number => {
      if (!node || operandsLeft-- <= 0) return NaN;
      if (node.kind === "number") return node.value;
      if (node.kind === "parenthesized") return valueOf(node.inner);
      if (node.kind === "unary" && node.operator === "-") return -valueOf(node.operand);
      if (node.kind === "binary")
        return OPERATIONS[node.operator]?.(valueOf(node.left), valueOf(node.right)) ?? NaN;
      if (node.kind !== "name" || !node.variable || assigned.has(node.variable)) return NaN;
      return valueOf(node.variable.initializer ?? (inFirstPass ? loopStarts.get(node.variable) : undefined));
    };
    const value = valueOf(root);
    return Number.isFinite(value) ? value : undefined;
  }

  private get tree(): Tree {
    if (this.foundTree) return this.foundTree;
    const tree: Tree = { calls: [], assigned: new Set(), loopStarts: new Map() };
    walk(parse(this.lua, DIALECT).chunk, (node) => {
      if (node.kind === "call") tree.calls.push(node);
      else if (node.kind === "numericFor") tree.loopStarts.set(node.variable, node.first);
      else if (node.kind === "assignment")
        for (const target of node.targets)
          if (target.kind === "name" && target.variable) tree.assigned.add(target.variable);
    });
    return (this.foundTree = tree);
  }

  private findLiterals(): Literal[] {
    const { lua } = this;
    const lexer = new Lexer(lua, DIALECT, new SyntaxErrors(new LineMap(lua)));
    const literals: Literal[] = [];
    let previous: Token = "<eof>";
    /** Where the token before starts, if it is a minus that negates. */
    let sign: number | undefined;
    for (lexer.advance(); lexer.token !== "<eof>"; lexer.advance()) {
      const { token, start, end } = lexer;
      if (token === "<number>") {
        const isBase = lexer.peek().token === "^";
        const at = sign !== undefined && !isBase && isTunable(lua.slice(sign, end)) ? sign : start;
        const text = lua.slice(at, end);
        const [first, last] = [this.toDocument(at), this.toDocument(end - 1)];
        if (isTunable(text) && first !== undefined && last === first + text.length - 1)
          literals.push({ start: first, end: last + 1, text, at, isBase });
      }
      sign = token === "-" && !ENDS_A_VALUE.has(previous) ? start : undefined;
      previous = token;
    }
    return literals;
  }
}

/** Puts another number in a literal's place, in such a way that the code around it keeps its meaning. */
export function replaceLiteral(document: string, { start, end, isBase }: Literal, number: string): TextEdit {
  const isNegative = number.startsWith("-");
  if (isNegative && isBase) return { start, end, text: `(${number})` };
  // `a--1` would start a comment, and `return1` is a name.
  const wouldJoin = (isNegative ? /-/ : /\w/).test(document.charAt(start - 1));
  const isAfterEscape = document[start - 2] === "\\";
  return { start, end, text: wouldJoin && !isAfterEscape ? ` ${number}` : number };
}

export function applyTextEdits(document: string, edits: readonly TextEdit[]): string {
  return edits
    .toSorted((a, b) => b.start - a.start)
    .reduce((result, { start, end, text }) => result.slice(0, start) + text + result.slice(end), document);
}

export function isWellFormed(lua: string): boolean {
  return parse(lua, DIALECT).errors.length === 0;
}
