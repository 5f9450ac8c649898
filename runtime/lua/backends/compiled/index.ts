import type { Code, PlainForm, Start } from "../../machine/closure";
import type { ScriptEngine, ScriptEngineOptions } from "../../scriptEngine";
import { LuaCode } from "../shared/luaCode";
import { type Backend, LuaState } from "../shared/luaState";
import { CompiledDebugger } from "./debug/debugger";
import { resolveConstant } from "./generator/constants";
import { translationOf } from "./generator/translation";
import { createHostFunction, createSetter } from "./hostFunctions";

/** The script engine that compiles Lua to JavaScript. docs/internals/compiler.md explains how. */
export function createCompiledEngine(options: ScriptEngineOptions): ScriptEngine {
  return new LuaState(options, BACKEND);
}

const BACKEND: Backend = {
  name: "compiled",
  createCode: (unit, node, isMain) => new FunctionCode(unit, node, isMain),
  createFunction: createHostFunction,
  createSetter,
  createDebugger: (machine, compiler) => new CompiledDebugger(machine, compiler),
};

/**
 * One Lua function. Upvalues are explicit, so it compiles apart from those around it, and each of its
 * two forms only when first called.
 */
class FunctionCode extends LuaCode implements Code {
  run: PlainForm | undefined = undefined;
  start: Start | undefined = undefined;

  compileRun(): PlainForm {
    return (this.run ??= this.compile<PlainForm>(false));
  }

  compileStart(): Start {
    return (this.start ??= this.compile<Start>(true));
  }

  private compile<Form>(isResumable: boolean): Form {
    const { machine, unit, node, sites } = this;
    return this.compiling(() => {
      const translation = translationOf(unit, node, { isResumable, firstSite: sites.length });
      const constants = translation.constants.map((constant) => resolveConstant(unit, constant));
      const form = translation.instantiate(machine, constants) as Form;
      for (const site of translation.sites) sites.push(site);
      return form;
    });
  }
}
