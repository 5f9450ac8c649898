import type { PlainForm, Start } from "../../machine/closure";
import type { ScriptEngine, ScriptEngineOptions } from "../../scriptEngine";
import { LuaCode } from "../shared/luaCode";
import { type Backend, LuaState } from "../shared/luaState";
import { createHostFunction, createSetter } from "./hostFunctions";
import { type InterpretedCode, run, start } from "./interpreter";
import type { Prototype } from "./prototype";
import { translateFunction } from "./translator/statements";

/** The script engine that never turns a script into JavaScript. docs/internals/fengari.md explains how. */
export function createFengariEngine(options: ScriptEngineOptions): ScriptEngine {
  return new LuaState(options, BACKEND);
}

const BACKEND: Backend = {
  name: "fengari",
  createCode: (unit, node) => new TranslatedCode(unit, node),
  createFunction: createHostFunction,
  createSetter,
};

/** One Lua function, translated on its first call. */
class TranslatedCode extends LuaCode implements InterpretedCode {
  readonly run: PlainForm = run;
  readonly start: Start = start;
  private translation: Prototype | undefined = undefined;

  /** It is read once for each call. */
  get prototype(): Prototype {
    this.noteEntry();
    return this.translation ?? this.translate();
  }

  compileRun(): PlainForm {
    return run;
  }

  compileStart(): Start {
    return start;
  }

  protected discardCompiled(): void {
    this.translation = undefined;
  }

  private translate(): Prototype {
    return (this.translation = this.compiling(() => translateFunction(this.unit, this.node, this.sites)));
  }
}
