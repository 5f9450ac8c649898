import type { ResumableFrame } from "../../machine/callFrame";
import type { PlainForm, Start } from "../../machine/closure";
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
  createCode: (unit, node) => new FunctionCode(unit, node),
  createFunction: createHostFunction,
  createSetter,
  createDebugger: (machine, compiler) => new CompiledDebugger(machine, compiler),
};

/**
 * One Lua function. Upvalues are explicit, so it compiles apart from those around it, and each of its
 * two forms only when first called.
 */
class FunctionCode extends LuaCode {
  run: PlainForm | undefined = undefined;
  start: Start | undefined = undefined;
  spareFrame: ResumableFrame | undefined = undefined;
  /** Unlike `run` and `start`, these outlast `awaitEntry`. */
  private plainForm: PlainForm | undefined = undefined;
  private resumableForm: Start | undefined = undefined;

  compileRun(): PlainForm {
    this.noteEntry();
    return (this.run = this.plainForm ??= this.compile<PlainForm>(false));
  }

  compileStart(): Start {
    this.noteEntry();
    return (this.start = this.resumableForm ??= this.compile<Start>(true));
  }

  /** A closure without its form asks for it when called. Restoring a snapshot does this to the older closures. */
  override awaitEntry(): void {
    this.run = this.start = undefined;
  }

  protected discardCompiled(): void {
    this.run = this.start = this.plainForm = this.resumableForm = this.spareFrame = undefined;
  }

  private compile<Form>(isResumable: boolean): Form {
    const { machine, unit, node, sites } = this;
    return this.compiling(() => {
      const translation = translationOf(unit, node, { isResumable, firstSite: sites.length });
      const constants = translation.constants.map((constant) => resolveConstant(unit, constant));
      const form = translation.instantiate(machine, constants) as Form;
      for (const site of translation.sites) sites.push({ ...site });
      return form;
    });
  }
}
