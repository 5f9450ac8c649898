import { createCompiledEngine } from "./compiled";
import { createFengariEngine } from "./fengari";
import type { CreateScriptEngine, ScriptEngineName } from "./scriptEngine";

export const SCRIPT_ENGINES: Readonly<Record<ScriptEngineName, CreateScriptEngine>> = {
  compiled: createCompiledEngine,
  fengari: createFengariEngine,
};
