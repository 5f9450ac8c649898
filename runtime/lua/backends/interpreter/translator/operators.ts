import type { Site } from "../../../machine/callFrame";
import { nameOfOperand } from "../../../machine/operandNames";
import {
  arithmetic,
  type ArithmeticEvent,
  concatenate,
  equals,
  equalsCData,
  lengthOf,
  lessOrEqual,
  lessThan,
} from "../../../machine/operators";
import type { BinaryExpression, BinaryOperator, Expression, UnaryExpression } from "../../../syntax/ast";
import { leftChain } from "../../shared/syntaxRules";
import type { Operation } from "../prototype";
import { type Assembler, Label, type Opcode } from "./assembler";
import { inRegister, type Operand, toNewRegister, toOperand } from "./operands";

interface Rule {
  /** Absent where Lua 5.3's instruction gives other results than LuaJIT's. */
  opcode?: Opcode;
  event: Site["action"];
  operation: Operation;
}

const calculation = (event: ArithmeticEvent, opcode?: Opcode): Rule => ({
  opcode,
  event,
  operation: (frame, site, a, b) => arithmetic(frame, site, event, a, b),
});

const CALCULATIONS: Partial<Record<BinaryOperator, Rule>> = {
  "+": calculation("__add", "ADD"),
  "-": calculation("__sub", "SUB"),
  "*": calculation("__mul", "MUL"),
  "/": calculation("__div", "DIV"),
  "%": calculation("__mod"),
  "^": calculation("__pow"),
  "..": { event: "__concat", operation: concatenate },
};
const NEGATION = calculation("__unm");

const EQUAL = { opcode: "EQ", event: "__eq", operation: equals } as const;
const LESS = { opcode: "LT", event: "__lt", operation: lessThan } as const;
const AT_MOST = { opcode: "LE", event: "__le", operation: lessOrEqual } as const;
const COMPARISONS: Partial<Record<BinaryOperator, Required<Rule>>> = {
  "==": EQUAL,
  "~=": EQUAL,
  "<": LESS,
  ">": LESS,
  "<=": AT_MOST,
  ">=": AT_MOST,
};

/** Jumps if the expression's truth is `when`. */
export function jumpIf(assembler: Assembler, node: Expression, when: boolean, label: Label): void {
  if (node.kind === "parenthesized") return jumpIf(assembler, node.inner, when, label);
  if (node.kind === "unary" && node.operator === "not") return jumpIf(assembler, node.operand, !when, label);
  if (node.kind === "binary" && (node.operator === "and" || node.operator === "or")) {
    const chain = leftChain(node, (link) => link.operator === node.operator);
    const settles = node.operator === "or";
    const end = new Label();
    for (const part of [chain[0].left, ...chain.slice(0, -1).map((link) => link.right)]) {
      jumpIf(assembler, part, settles, settles === when ? label : end);
    }
    jumpIf(assembler, node.right, when, label);
    assembler.place(end);
    return;
  }
  assembler.scoped(() => {
    const rule = node.kind === "binary" && COMPARISONS[node.operator];
    if (rule) compare(assembler, node, rule, toOperand(assembler, node.left), when);
    else assembler.emit("TEST", toOperand(assembler, node).register(), 0, Number(when));
    assembler.jump(label);
  });
}

/** `a + b + c + …` may be of any length, so it is not translated by recursion. */
export function translateBinary(assembler: Assembler, node: BinaryExpression, target: number): void {
  const chain = leftChain(node, () => true);
  const [{ left, operator }] = chain;
  assembler.release(target);
  const isCopied = operator === ".." || operator === "and" || operator === "or";
  let value = isCopied ? inRegister(toNewRegister(assembler, left)) : toOperand(assembler, left);
  for (const link of chain) {
    combine(assembler, link, value, target);
    assembler.release(target);
    value = inRegister(assembler.register());
  }
}

export function translateUnary(assembler: Assembler, node: UnaryExpression, target: number): void {
  assembler.release(target);
  const register = toOperand(assembler, node.operand).register();
  const site = (event: Site["action"]): number =>
    assembler.site(node.end - 1, event, nameOfOperand(assembler, node.operand));
  if (node.operator === "not") assembler.emit("NOT", target, register);
  else if (node.operator === "#") assembler.compute(target, lengthOf, site("__len"), register);
  else assembler.emit("UNM", target, register, 0, site("__unm"), NEGATION.operation);
}

function combine(assembler: Assembler, node: BinaryExpression, left: Operand, target: number): void {
  const rule = CALCULATIONS[node.operator];
  const comparison = COMPARISONS[node.operator];
  const label = new Label();
  if (rule) {
    const right = toOperand(assembler, node.right);
    const site = siteOf(assembler, node, rule);
    if (rule.opcode) assembler.emit(rule.opcode, target, left.any(), right.any(), site, rule.operation);
    else assembler.compute(target, rule.operation, site, left.register(), right.any());
  } else if (comparison) {
    compare(assembler, node, comparison, left, true);
    assembler.jump(label);
    assembler.emit("LOADBOOL", target, 0, 1);
    assembler.place(label);
    assembler.emit("LOADBOOL", target, 1);
  } else {
    assembler.emit("TEST", target, 0, Number(node.operator === "or"));
    assembler.jump(label);
    assembler.translate(node.right, target);
    assembler.place(label);
  }
}

/** The jump that must follow is taken if the comparison's result is `when`. */
function compare(
  assembler: Assembler,
  node: BinaryExpression,
  rule: Required<Rule>,
  left: Operand,
  when: boolean,
): void {
  const right = toOperand(assembler, node.right);
  const [a, b] = node.operator.startsWith(">") ? [right, left] : [left, right];
  const expected = Number(when !== (node.operator === "~="));
  const site = siteOf(assembler, node, rule);
  if (rule === EQUAL && [node.left, node.right].every(mayBeNumeric)) {
    // To fengari, values of two types are never equal.
    const [register, operand, result] = [a.register(), b.any(), assembler.register()];
    assembler.compute(result, equalsCData, site, register, operand);
    assembler.emit("TEST", result, 0, expected);
  } else {
    assembler.emit(rule.opcode, expected, a.any(), b.any(), site, rule.operation);
  }
}

function mayBeNumeric({ kind }: Expression): boolean {
  return kind !== "nil" && kind !== "boolean" && kind !== "string";
}

function siteOf(assembler: Assembler, { left, right, end }: BinaryExpression, { event }: Rule): number {
  return assembler.site(end - 1, event, nameOfOperand(assembler, left), nameOfOperand(assembler, right));
}
