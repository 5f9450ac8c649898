import { FIELDS_PROTOTYPE } from "../../../machine/fields";
import type { Machine } from "../../../machine/machine";
import type { Expression, FunctionExpression } from "../../../syntax/ast";
import type { Unit } from "../../shared/luaCode";
import { predictLibraryFunction } from "./predictions";

/** Something of one machine that generated code holds. It is described, so that the code can serve another. */
export type Constant =
  | { kind: "globalEntry" | "fixedName" | "getter" | "setter"; name: string }
  | { kind: "libraryFunction"; name: string; callee: Expression }
  | { kind: "code"; node: FunctionExpression }
  | { kind: "shape"; keys: readonly string[] }
  | { kind: "tracer" | "breakpoints" | "coverage" };

/** Equal to no Lua value. */
const WRONG_GUESS = Symbol("wrong guess");

export function resolveConstant(unit: Unit, constant: Constant): unknown {
  const { machine, hostProperties } = unit;
  switch (constant.kind) {
    case "globalEntry":
      return machine.globalVariables.entry(constant.name);
    case "fixedName":
      return unit.fixedNames.get(constant.name);
    case "getter":
      return hostProperties.accessors.get(constant.name)?.get;
    case "setter":
      return hostProperties.accessors.get(constant.name)?.set;
    case "libraryFunction": {
      const expected = predictLibraryFunction(unit, constant.callee);
      return expected?.code.name === constant.name ? expected : WRONG_GUESS;
    }
    case "code":
      return unit.codeOf(constant.node);
    case "shape":
      return shapesOf(machine).withKeys(constant.keys);
    case "tracer":
      return machine.tracer;
    case "coverage":
      return coverageOf(unit);
    case "breakpoints":
      return machine.tracer?.breakpointsOf(unit.chunk.file);
  }
}

/** Absent unless the chunk is a file whose statements are noted as they run. */
export function coverageOf(unit: Unit): Uint8Array | undefined {
  const { file } = unit.chunk;
  return file === undefined ? undefined : unit.machine.options.coverage?.flagsOf(file, unit);
}

const shapesByMachine = new WeakMap<Machine, Shapes>();

function shapesOf(machine: Machine): Shapes {
  const shapes = shapesByMachine.get(machine) ?? new Shapes();
  shapesByMachine.set(machine, shapes);
  return shapes;
}

/** Constructors for `Fields` with given keys. V8 lays out what they make with no room to spare and no growing. */
class Shapes {
  private readonly constructors = new Map<string, unknown>();

  withKeys(keys: readonly string[]): unknown {
    const id = keys.join(",");
    if (!this.constructors.has(id)) {
      const parameters = keys.map((_, i) => `v${i}`);
      const body = keys.map((key, i) => `this[${JSON.stringify(key)}] = v${i};`).join("\n");
      const constructor = new Function(...parameters, `"use strict";\n${body}`);
      constructor.prototype = FIELDS_PROTOTYPE;
      this.constructors.set(id, constructor);
    }
    return this.constructors.get(id);
  }
}
