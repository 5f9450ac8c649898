import type { ScriptEngine, ScriptEngineOptions } from "../../scriptEngine";
import { type Backend, Engine } from "../shared/luaState";
import { CompiledDebugger } from "./debug/debugger";
import { FunctionCode } from "./generator/functionCode";
import { createHostFunction, createSetter } from "./hostFunctions";

/** The script engine that compiles Lua to JavaScript. docs/compiler.md explains how. */
export function createCompiledEngine(options: ScriptEngineOptions): ScriptEngine {
  return new Engine(options, BACKEND);
}

const BACKEND: Backend = {
  name: "compiled",
  createCode: (unit, node, isMain) => new FunctionCode(unit, node, isMain),
  createFunction: createHostFunction,
  createSetter,
  createDebugger: (machine, compiler) => new CompiledDebugger(machine, compiler),
};
