import { index } from "../../../machine/indexing";
import { nameOfOperand } from "../../../machine/operandNames";
import { refuseLiteral } from "../../../machine/operators";
import type {
  Expression,
  FieldExpression,
  FunctionExpression,
  IndexExpression,
  NameExpression,
} from "../../../syntax/ast";
import { constantField } from "../../shared/syntaxRules";
import type { Assembler } from "./assembler";
import { translateCall } from "./calls";
import { toOperand } from "./operands";
import { capture, createClosure, readBox, readField, readGlobal, readUpvalue } from "./operations";
import { translateBinary, translateUnary } from "./operators";
import { translateTable } from "./tables";

export function translateExpression(assembler: Assembler, node: Expression, target: number): void {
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
      return translateExpression(assembler, node.inner, target);
    case "invalidExpression":
      throw new Error("A tree with errors cannot be translated.");
  }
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
