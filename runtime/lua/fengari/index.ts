import { type Backend, Engine } from "../compiled/engine";
import type { Unit } from "../compiled/generator/context";
import { describeFunction } from "../compiled/generator/functionCode";
import type { Run, SourceInfo, Start } from "../compiled/machine/closure";
import type { Site } from "../compiled/machine/frame";
import type { Machine } from "../compiled/machine/machine";
import type { ScriptEngine, ScriptEngineOptions } from "../scriptEngine";
import type { FunctionExpression } from "../syntax/ast";
import { createHostFunction, createSetter } from "./hostFunctions";
import { type InterpretedCode, run, start } from "./interpreter";
import type { Prototype } from "./prototype";
import { translateFunction } from "./translator/statements";

/** The script engine that never turns a script into JavaScript. docs/fengari.md explains how. */
export function createFengariEngine(options: ScriptEngineOptions): ScriptEngine {
  return new Engine({ ...options, debuggable: false }, BACKEND);
}

const BACKEND: Backend = {
  name: "fengari",
  createCode: (unit, node, isMain) => new TranslatedCode(unit, node, isMain),
  createFunction: createHostFunction,
  createSetter,
};

/** One Lua function, translated on its first call. */
class TranslatedCode implements InterpretedCode {
  readonly machine: Machine;
  readonly source: SourceInfo;
  readonly sites: Site[];
  readonly canSuspend = true;
  readonly run: Run = run;
  readonly start: Start = start;
  private translation: Prototype | undefined = undefined;

  constructor(
    private readonly unit: Unit,
    private readonly node: FunctionExpression,
    isMain: boolean,
  ) {
    this.machine = unit.machine;
    [this.source, this.sites] = describeFunction(unit, node, isMain);
  }

  get prototype(): Prototype {
    return (this.translation ??= translateFunction(this.unit, this.node, this.sites));
  }

  compileRun(): Run {
    return run;
  }

  compileStart(): Start {
    return start;
  }
}
