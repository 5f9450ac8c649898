import type { Block, Expression, Statement } from "./ast";

export type SyntaxNode = Statement | Expression;

/** Visits a node and all within it, in source order. It does not recurse, as `a + b + …` has no depth limit. */
export function walk(
  root: SyntaxNode,
  visit: (node: SyntaxNode, parent: SyntaxNode | undefined) => void,
): void {
  const nodes = [root];
  const parents: (SyntaxNode | undefined)[] = [undefined];
  for (let node = nodes.pop(); node; node = nodes.pop()) {
    visit(node, parents.pop());
    const children = childrenOf(node);
    for (let index = children.length - 1; index >= 0; index--) {
      nodes.push(children[index]);
      parents.push(node);
    }
  }
}

const NONE: readonly SyntaxNode[] = [];

export function childrenOf(node: SyntaxNode): readonly SyntaxNode[] {
  switch (node.kind) {
    case "local":
    case "return":
      return node.values;
    case "localFunction":
      return [node.value];
    case "functionStatement":
      return [node.target, node.value];
    case "assignment":
      return [...node.targets, ...node.values];
    case "callStatement":
      return [node.call];
    case "do":
    case "function":
      return node.body.statements;
    case "if":
      return [
        ...node.clauses.flatMap(({ condition, body }) => [condition, ...body.statements]),
        ...statementsOf(node.otherwise),
      ];
    case "while":
      return [node.condition, ...node.body.statements];
    case "repeat":
      return [...node.body.statements, node.condition];
    case "numericFor":
      return [node.first, node.limit, ...(node.step ? [node.step] : NONE), ...node.body.statements];
    case "genericFor":
      return [...node.values, ...node.body.statements];
    case "invalidStatement":
      return node.expressions;
    case "field":
      return [node.object];
    case "index":
      return [node.object, node.key];
    case "call":
      return [node.callee, ...node.arguments];
    case "table":
      return node.fields.flatMap((field) =>
        field.kind === "keyed" ? [field.key, field.value] : field.value,
      );
    case "binary":
      return [node.left, node.right];
    case "unary":
      return [node.operand];
    case "parenthesized":
      return [node.inner];
    default:
      return NONE;
  }
}

function statementsOf(block: Block | undefined): readonly SyntaxNode[] {
  return block?.statements ?? NONE;
}
