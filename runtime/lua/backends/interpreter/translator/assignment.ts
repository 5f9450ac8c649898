import { setIndex } from "../../../machine/indexing";
import { nameOfOperand } from "../../../machine/operandNames";
import type { AssignmentTarget, Expression, NameExpression, Variable } from "../../../syntax/ast";
import { assignedAfter, constantField } from "../../shared/syntaxRules";
import type { Assembler } from "./assembler";
import { translateAdjusted } from "./calls";
import { inRegister, type Operand, toNewRegister, toOperand } from "./operands";
import { box, writeBox, writeField, writeGlobal, writeUpvalue } from "./operations";

type Store = (value: Operand) => void;

/** Makes a register the home of a variable. */
export function declare(assembler: Assembler, variable: Variable, register: number): void {
  assembler.homes.set(variable, register);
  if (variable.captured) assembler.compute(register, box, 0, register);
}

/** Evaluates the targets and then the values from the left, and stores from the right. */
export function translateAssignment(
  assembler: Assembler,
  targets: readonly AssignmentTarget[],
  values: readonly Expression[],
  offset: number,
): void {
  const stores = targets.map((target, i) =>
    prepare(assembler, target, offset, (part) =>
      assignedAfter(targets, i).includes(variableOf(part) as Variable)
        ? inRegister(toNewRegister(assembler, part))
        : toOperand(assembler, part),
    ),
  );
  if (targets.length === 1 && values.length === 1) return stores[0](toOperand(assembler, values[0]));
  const first = translateAdjusted(assembler, values, targets.length);
  for (let i = targets.length - 1; i >= 0; i--) assembler.scoped(() => stores[i](inRegister(first + i)));
}

export function storeVariable(assembler: Assembler, variable: Variable, value: Operand): void {
  const home = assembler.homes.get(variable);
  if (home === undefined)
    assembler.perform(writeUpvalue(assembler.node.upvalues.indexOf(variable)), 0, 0, value.any());
  else if (variable.captured) assembler.perform(writeBox, 0, home, value.any());
  else assembler.emit("MOVE", home, value.register());
}

function prepare(
  assembler: Assembler,
  target: AssignmentTarget,
  offset: number,
  fix: (part: Expression) => Operand,
): Store {
  if (target.kind === "name") return (value) => storeName(assembler, target, value, offset);
  const object = fix(target.object);
  const site = assembler.site(offset, "__newindex", nameOfOperand(assembler, target.object));
  const toField =
    (name: string): Store =>
    (value) =>
      assembler.perform(writeField(assembler.unit, name), site, object.register(), value.any());
  if (target.kind === "field") return toField(target.field.name);
  const field = constantField(target.key);
  if (field !== undefined) return toField(field);
  const key = fix(target.key);
  return (value) => assembler.perform(setIndex, site, object.register(), key.any(), value.any());
}

function storeName(
  assembler: Assembler,
  { name, variable }: NameExpression,
  value: Operand,
  offset: number,
): void {
  if (variable) storeVariable(assembler, variable, value);
  else assembler.perform(writeGlobal(name), assembler.site(offset, "__newindex"), 0, value.any());
}

function variableOf(node: Expression): Variable | undefined {
  if (node.kind === "parenthesized") return variableOf(node.inner);
  return node.kind === "name" ? node.variable : undefined;
}
