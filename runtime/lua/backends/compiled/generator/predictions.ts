// Guesses at what a callee will be. A function is compiled when first called, so the globals that it uses are
// mostly there to see. Generated code checks every guess, and a wrong one costs only a little time.

import { Closure } from "../../../machine/closure";
import { Table } from "../../../machine/table";
import type { Value } from "../../../machine/value";
import type { Expression, FunctionExpression } from "../../../syntax/ast";
import type { Unit } from "../../shared/luaCode";

/** Of names and fields, between a callee and the global that it comes from. */
const MAX_STEPS = 8;

export function predictLibraryFunction(unit: Unit, callee: Expression): Closure | undefined {
  const expected = predict(unit, callee);
  return expected instanceof Closure && expected.code.name !== undefined ? expected : undefined;
}

export function callsItself(unit: Unit, callee: Expression, own: FunctionExpression): boolean {
  if (callee.kind === "name" && callee.variable) return callee.variable.initializer === own;
  const expected = predict(unit, callee);
  return expected instanceof Closure && expected.code === unit.codeOf(own);
}

function predict(unit: Unit, node: Expression | undefined, steps = MAX_STEPS): Value {
  if (steps === 0) return undefined;
  const { globals } = unit.machine;
  switch (node?.kind) {
    case "name":
      if (node.variable) return predict(unit, node.variable.initializer, steps - 1);
      return globals.get(node.name);
    case "field": {
      const object = predict(unit, node.object, steps - 1);
      return object instanceof Table ? object.get(node.field.name) : undefined;
    }
    case "binary":
      return node.operator === "or" ? predict(unit, node.left, steps - 1) : undefined;
    case "call": {
      const [name] = node.arguments;
      const isRequire = node.callee.kind === "name" && node.callee.name === "require";
      return isRequire && name?.kind === "string" ? globals.get(name.value) : undefined;
    }
    default:
      return undefined;
  }
}
