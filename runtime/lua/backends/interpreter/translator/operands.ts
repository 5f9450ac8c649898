import type { Expression } from "../../../syntax/ast";
import { type Assembler, CONSTANT } from "./assembler";

/** An expression that has been evaluated, but for a local, which LuaJIT reads only when the operation happens. */
export interface Operand {
  /** Gives a register or a constant. */
  any(): number;
  register(): number;
}

/** Leaves the first value of an expression in a new register. */
export function toNewRegister(assembler: Assembler, node: Expression): number {
  const target = assembler.register();
  assembler.scoped(() => assembler.translate(node, target));
  return target;
}

export function toOperand(assembler: Assembler, node: Expression): Operand {
  if (node.kind === "parenthesized") return toOperand(assembler, node.inner);
  const late = (): number => toNewRegister(assembler, node);
  if (node.kind === "nil") return { any: () => assembler.constant(undefined), register: late };
  if (node.kind === "boolean" || node.kind === "string" || (node.kind === "number" && !node.suffix)) {
    return { any: () => assembler.constant(node.value), register: late };
  }
  if (node.kind !== "name" || node.variable?.owner !== assembler.node) return inRegister(late());
  if (!node.variable.captured) return inRegister(assembler.homes.get(node.variable) as number);
  return { any: () => inRegister(late()).any(), register: late };
}

export function inRegister(register: number): Operand {
  const any = (): number => {
    // LuaJIT has run out of registers by now, and would not have loaded the chunk.
    if (register >= CONSTANT) throw new RangeError("This needs more than the call stack's 256 registers.");
    return register;
  };
  return { any, register: () => register };
}
