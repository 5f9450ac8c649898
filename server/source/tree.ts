import type {
  Block,
  CallExpression,
  Expression,
  FunctionExpression,
  Span,
  Variable,
} from "../../runtime/lua/syntax/ast";
import { childrenOf, type SyntaxNode } from "../../runtime/lua/syntax/walk";
import type { Definition } from "./definitions";
import type { SourceFile } from "./sourceFile";

/** Kept on the nodes themselves: a side table for a large file costs more than parsing it. */
type Linked = SyntaxNode & { parent: SyntaxNode | undefined; file: SourceFile };

export function link(node: SyntaxNode, parent: SyntaxNode | undefined, file: SourceFile): void {
  (node as Linked).parent = parent;
  (node as Linked).file = file;
}

export function parentOf(node: SyntaxNode): SyntaxNode | undefined {
  return (node as Linked).parent;
}

export function fileOf(node: SyntaxNode): SourceFile {
  return (node as Linked).file;
}

/** A variable's declaration, then its assignments. */
export function definitionsOf(variable: Variable): readonly Definition[] {
  return fileOf(variable.owner).index.variables.get(variable) ?? [];
}

/** The `self` that a method's colon declares has no text. */
export function isImplicit({ start, end }: Span): boolean {
  return start === end;
}

/** Innermost first. */
export function ancestorsOf(node: SyntaxNode): SyntaxNode[] {
  const ancestors: SyntaxNode[] = [];
  for (let outer = parentOf(node); outer; outer = parentOf(outer)) ancestors.push(outer);
  return ancestors;
}

/** The ancestors below the function that holds a node, innermost first. */
export function ancestorsInFunction(node: SyntaxNode): SyntaxNode[] {
  const ancestors: SyntaxNode[] = [];
  for (let outer = parentOf(node); outer && outer.kind !== "function"; outer = parentOf(outer))
    ancestors.push(outer);
  return ancestors;
}

export function enclosingFunction(node: SyntaxNode): FunctionExpression {
  let outer = parentOf(node);
  while (outer && outer.kind !== "function") outer = parentOf(outer);
  return outer ?? fileOf(node).chunk;
}

export function isTopLevel(node: SyntaxNode): boolean {
  return enclosingFunction(node) === fileOf(node).chunk;
}

/** A cursor at either end counts as inside. */
export function touches(span: Span, offset: number): boolean {
  return span.start <= offset && offset <= span.end;
}

export function contains(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}

/** The innermost node that a cursor touches. */
export function nodeAt(root: SyntaxNode, offset: number): SyntaxNode {
  for (let node = root; ;) {
    // The function of `function a.b() end` spans its name too.
    const isInName = node.kind === "functionStatement" && touches(node.target, offset);
    const child = childrenOf(node)[isInName ? "find" : "findLast"]((candidate) => touches(candidate, offset));
    if (!child) return node;
    node = child;
  }
}

export function blocksOf(node: SyntaxNode): Block[] {
  if (node.kind === "if")
    return [...node.clauses.map(({ body }) => body), ...(node.otherwise ? [node.otherwise] : [])];
  return "body" in node ? [node.body] : [];
}

export function blockOf(statement: SyntaxNode): Block | undefined {
  const parent = parentOf(statement);
  return parent && blocksOf(parent).find((block) => contains(block, statement));
}

/** The index of the first item, of a list in source order, that starts at or after an offset. */
export function firstFrom(items: readonly Span[], offset: number): number {
  return bisect(items.length, (index) => items[index].start < offset);
}

/** How many indices from 0 pass a test that holds for the first ones only. */
export function bisect(count: number, isBefore: (index: number) => boolean): number {
  let low = 0;
  let high = count;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isBefore(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The items, of a list in source order, that start within a span. */
export function within<Item extends Span>(items: readonly Item[], { start, end }: Span): Item[] {
  return items.slice(firstFrom(items, start), firstFrom(items, end));
}

/** The calls that a function, or a part of it, makes itself, and not through the functions it holds. */
export function callsOf(owner: FunctionExpression, part: Span = owner): CallExpression[] {
  return within(fileOf(owner).index.calls, part).filter((call) => enclosingFunction(call) === owner);
}

/** The call that an expression is the callee of. */
export function callOf(callee: SyntaxNode): CallExpression | undefined {
  const parent = parentOf(callee);
  return parent?.kind === "call" && parent.callee === callee && !parent.method ? parent : undefined;
}

/** What a call passes, the receiver of a method first. */
export function argumentsOf(call: CallExpression): Expression[] {
  return call.method ? [call.callee, ...call.arguments] : call.arguments;
}

/** Whether an expression at the end of a list may stand for any number of values. */
export function isMultiple(expression: Expression | undefined): boolean {
  return expression?.kind === "call" || expression?.kind === "vararg";
}

export function withoutParentheses(expression: Expression): Expression {
  return expression.kind === "parenthesized" ? withoutParentheses(expression.inner) : expression;
}
