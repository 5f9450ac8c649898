// What both backends must read alike from the syntax tree.

import { canBeField } from "../../machine/fields";
import type {
  AssignmentTarget,
  BinaryExpression,
  CallExpression,
  Expression,
  TableField,
  Variable,
} from "../../syntax/ast";

/** A table with more fields than this is likely a dictionary, and gains nothing from a shape. */
const MAX_SHAPE_SIZE = 64;

/** The operations down the left side of a tree, innermost first. */
export function leftChain(
  node: BinaryExpression,
  belongs: (link: BinaryExpression) => boolean,
): BinaryExpression[] {
  const chain: BinaryExpression[] = [];
  for (let link: Expression = node; link.kind === "binary" && belongs(link); link = link.left)
    chain.push(link);
  return chain.reverse();
}

/** Whether it may give any number of values. */
export function isMultiple(node: Expression | undefined): boolean {
  return node?.kind === "call" || node?.kind === "vararg";
}

/** LuaJIT puts a call on the line where its arguments start, but a tail call where they end. */
export function callOffset(node: CallExpression, isTail: boolean): number {
  return isTail ? node.end - 1 : node.argumentsStart;
}

/** The locals that change before the store to a target, whose table and key must not change with them. */
export function assignedAfter(targets: readonly AssignmentTarget[], position: number): Variable[] {
  return targets.slice(position + 1).flatMap((target) => (target.kind === "name" && target.variable) || []);
}

export function constantField(key: Expression): string | undefined {
  return key.kind === "string" && canBeField(key.value) ? key.value : undefined;
}

export function hasShape(fields: readonly TableField[]): boolean {
  return fields.length <= MAX_SHAPE_SIZE && new Set(namesOf(fields)).size === fields.length;
}

export function namesOf(fields: readonly TableField[]): string[] {
  return fields.flatMap((field) => (field.kind === "named" ? [field.name.name] : []));
}
