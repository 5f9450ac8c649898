import type { CreateScriptEngine, ScriptEngineName } from "../scriptEngine";
import { createCompiledEngine } from "./compiled";
import { createFengariEngine } from "./interpreter";

export const SCRIPT_ENGINES: Readonly<Record<ScriptEngineName, CreateScriptEngine>> = {
  compiled: createCompiledEngine,
  fengari: createFengariEngine,
};
