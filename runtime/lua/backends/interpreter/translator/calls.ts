import { nameOfOperand } from "../../../machine/operandNames";
import type { CallExpression, Expression } from "../../../syntax/ast";
import { callOffset } from "../../shared/syntaxRules";
import type { Assembler } from "./assembler";
import { toNewRegister } from "./operands";
import { readField } from "./operations";

// Calls, and the lists of expressions whose last one may be a call.

/** As a count of values: however many there turn out to be. */
export const ALL = -1;

/** Leaves `count` results in new registers, and gives the first of those. */
export function translateCall(
  assembler: Assembler,
  node: CallExpression,
  count: number,
  isTail = false,
): number {
  const base = toNewRegister(assembler, node.callee);
  let name = nameOfOperand(assembler, node.callee);
  if (node.method) {
    assembler.emit("MOVE", assembler.register(), base);
    const site = assembler.site(node.method.start, "__index", name);
    assembler.compute(base, readField(assembler.unit, node.method.name), site, base);
    name = { kind: "method", name: node.method.name };
  }
  const given = translateList(assembler, node.arguments);
  const site = assembler.site(callOffset(node, isTail), isTail ? "tailCall" : "call", name);
  const width = given === ALL ? 0 : given + (node.method ? 2 : 1);
  assembler.emit(isTail ? "TAILCALL" : "CALL", base, width, count + 1, site);
  assembler.release(base);
  for (let i = 0; i < count; i++) assembler.register();
  return base;
}

/** Leaves all the values in new registers, and tells how many they are. */
export function translateList(assembler: Assembler, nodes: readonly Expression[]): number {
  for (const node of nodes) {
    if (node === nodes.at(-1) && spread(assembler, node, ALL)) return ALL;
    toNewRegister(assembler, node);
  }
  return nodes.length;
}

/** Leaves exactly `count` values in new registers, and gives the first of those. */
export function translateAdjusted(assembler: Assembler, nodes: readonly Expression[], count: number): number {
  const first = assembler.scoped(() => assembler.register());
  let filled = 0;
  for (const node of nodes) {
    if (node === nodes.at(-1) && filled < count && spread(assembler, node, count - filled)) return first;
    toNewRegister(assembler, node);
    filled++;
  }
  for (; filled < count; filled++) assembler.load(assembler.register(), undefined);
  assembler.release(first + count);
  return first;
}

/** Takes `count` values from an expression, if it is one that can have several. */
function spread(assembler: Assembler, node: Expression, count: number): boolean {
  if (node.kind === "call") translateCall(assembler, node, count);
  if (node.kind !== "vararg") return node.kind === "call";
  assembler.emit("VARARG", assembler.register(), count + 1);
  for (let i = 1; i < count; i++) assembler.register();
  return true;
}
