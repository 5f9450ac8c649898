import type { Expression } from "../../../syntax/ast";
import { type Context, NIL } from "./context";

// Lists of expressions, whose last one may give any number of values.

/** Leaves exactly `count` values in new registers, and names those. */
export function emitAdjusted(context: Context, nodes: readonly Expression[], count: number): string[] {
  const registers = nodes.map((node) => context.copy(context.expression(node)).code);
  const last = nodes.at(-1);
  for (let position = 1; registers.length < count; position++) {
    const code =
      last?.kind === "vararg" ? `V[${position}]` : last?.kind === "call" ? laterResult(position) : NIL.code;
    registers.push(context.copy({ code }).code);
  }
  return registers.slice(0, count);
}

/** A result of the last call other than its first. */
export function laterResult(position: number): string {
  return `(results.count > ${position} ? results.values[${position}] : undefined)`;
}

/** A new JavaScript array of all the values. */
export function emitArray(context: Context, nodes: readonly Expression[]): string {
  if (nodes.length === 1) return `[${emitAll(context, nodes[0])}]`;
  // Before a value that can be suspended, those so far go into an array in a register.
  const array = context.register();
  let hasBegun = false;
  let items: string[] = [];
  const soFar = (): string =>
    hasBegun ? `append(${array}, [${items.join(", ")}])` : `[${items.join(", ")}]`;
  for (const node of nodes) {
    const [statements, item] = context.collect(() =>
      node === nodes.at(-1) ? emitAll(context, node) : context.expression(node).code,
    );
    if (statements.length > 0) {
      context.emit(`${array} = ${soFar()}`);
      context.emitEach(statements);
      [hasBegun, items] = [true, []];
    }
    items.push(item);
  }
  return soFar();
}

/** Every value of an expression, for an array literal or an argument list. */
export function emitAll(context: Context, node: Expression): string {
  if (node.kind === "vararg") return "...V";
  const { code } = context.expression(node);
  return node.kind === "call" ? `...all(${code})` : code;
}
