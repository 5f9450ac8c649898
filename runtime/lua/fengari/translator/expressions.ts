import { refuseLiteral } from "../../core/machine/operators";
import { nameOfOperand } from "../../core/operandNames";
import { index } from "../../core/machine/indexing";
import { callOffset, constantField } from "../../core/syntaxRules";
import type {
  CallExpression,
  Expression,
  FieldExpression,
  FunctionExpression,
  IndexExpression,
  NameExpression,
} from "../../syntax/ast";
import { type Assembler, CONSTANT } from "./assembler";
import { capture, createClosure, readBox, readField, readGlobal, readUpvalue } from "./operations";
import { translateBinary, translateUnary } from "./operators";
import { translateTable } from "./tables";

/** As a count of values: however many there turn out to be. */
export const ALL = -1;

/** Leaves the first value of an expression in a new register. */
export function toNewRegister(assembler: Assembler, node: Expression): number {
  const target = assembler.register();
  assembler.scoped(() => translate(assembler, node, target));
  return target;
}

/** Fills `target`, which must be the last register taken. */
export function translate(assembler: Assembler, node: Expression, target: number): void {
  switch (node.kind) {
    case "nil":
      return assembler.load(target, undefined);
    case "number":
      if (node.suffix) return assembler.compute(target, refuseLiteral, assembler.site(node.start, "call"));
      return assembler.load(target, node.value);
    case "boolean":
    case "string":
      return assembler.load(target, node.value);
    case "vararg":
      return assembler.emit("VARARG", target, 2);
    case "name":
      return translateName(assembler, node, target);
    case "field":
    case "index":
      return translateIndex(assembler, node, target);
    case "call":
      assembler.release(target);
      translateCall(assembler, node, 1);
      return;
    case "function":
      return translateClosure(assembler, node, target);
    case "table":
      return translateTable(assembler, node, target);
    case "binary":
      return translateBinary(assembler, node, target);
    case "unary":
      return translateUnary(assembler, node, target);
    case "parenthesized":
      return translate(assembler, node.inner, target);
    case "invalidExpression":
      throw new Error("A tree with errors cannot be translated.");
  }
}

/** An expression that has been evaluated, but for a local, which LuaJIT reads only when the operation happens. */
export interface Operand {
  /** Gives a register or a constant. */
  any(): number;
  register(): number;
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

function translateName(
  assembler: Assembler,
  { name, variable, start }: NameExpression,
  target: number,
): void {
  const { unit, node, homes } = assembler;
  const home = variable && homes.get(variable);
  if (!variable && unit.fixedNames.has(name)) assembler.load(target, unit.fixedNames.get(name));
  else if (!variable) assembler.compute(target, readGlobal(unit, name), assembler.site(start, "__index"));
  else if (home === undefined) assembler.compute(target, readUpvalue(node.upvalues.indexOf(variable)));
  else if (variable.captured) assembler.compute(target, readBox, 0, home);
  else assembler.emit("MOVE", target, home);
}

function translateIndex(assembler: Assembler, node: FieldExpression | IndexExpression, target: number): void {
  assembler.release(target);
  const object = toOperand(assembler, node.object);
  const site = assembler.site(node.end - 1, "__index", nameOfOperand(assembler, node.object));
  const field = node.kind === "field" ? node.field.name : constantField(node.key);
  if (field !== undefined) {
    assembler.compute(target, readField(assembler.unit, field), site, object.register());
  } else if (node.kind === "index") {
    const key = toOperand(assembler, node.key);
    assembler.compute(target, index, site, object.register(), key.any());
  }
}

function translateClosure(assembler: Assembler, node: FunctionExpression, target: number): void {
  const inherited = node.upvalues.map((variable) => Math.max(assembler.node.upvalues.indexOf(variable), 0));
  assembler.compute(target, createClosure(assembler.unit.codeOf(node), inherited));
  node.upvalues.forEach((variable, position) => {
    const home = assembler.homes.get(variable);
    if (home !== undefined) assembler.perform(capture(position), 0, target, home);
  });
}
