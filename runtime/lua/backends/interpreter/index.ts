import type { Run, Start } from "../../machine/closure";
import type { ScriptEngine, ScriptEngineOptions } from "../../scriptEngine";
import { LuaCode } from "../shared/luaCode";
import { type Backend, Engine } from "../shared/luaState";
import { createHostFunction, createSetter } from "./hostFunctions";
import { type InterpretedCode, run, start } from "./interpreter";
import type { Prototype } from "./prototype";
import { translateFunction } from "./translator/statements";

/** The script engine that never turns a script into JavaScript. docs/fengari.md explains how. */
export function createFengariEngine(options: ScriptEngineOptions): ScriptEngine {
  return new Engine(options, BACKEND);
}

const BACKEND: Backend = {
  name: "fengari",
  createCode: (unit, node, isMain) => new TranslatedCode(unit, node, isMain),
  createFunction: createHostFunction,
  createSetter,
};

/** One Lua function, translated on its first call. */
class TranslatedCode extends LuaCode implements InterpretedCode {
  readonly run: Run = run;
  readonly start: Start = start;
  private translation: Prototype | undefined = undefined;

  get prototype(): Prototype {
    return this.translation ?? this.translate();
  }

  compileRun(): Run {
    return run;
  }

  compileStart(): Start {
    return start;
  }

  private translate(): Prototype {
    return (this.translation = this.compiling(() => translateFunction(this.unit, this.node, this.sites)));
  }
}
