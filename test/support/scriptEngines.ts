import { SCRIPT_ENGINES } from "../../runtime/lua/backends";
import { ChunkCache } from "../../runtime/lua/chunkCache";
import type { ScriptEngineName, ScriptEngineOptions } from "../../runtime/lua/scriptEngine";

const chunkCache = new ChunkCache();

/** A script engine that compiles the engine's own Lua once for all tests, as the panel does for all runs. */
export const cachingEngine = (name: ScriptEngineName) => (options: ScriptEngineOptions) =>
  SCRIPT_ENGINES[name]({ chunkCache, ...options });
