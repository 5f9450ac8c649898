import { createCompiledEngine } from "./compiled";
import type { CreateScriptEngine, ScriptEngineName } from "./scriptEngine";

export const SCRIPT_ENGINES: Readonly<Record<ScriptEngineName, CreateScriptEngine>> = {
  compiled: createCompiledEngine,
};

export const DEFAULT_SCRIPT_ENGINE: ScriptEngineName = "compiled";
