import { fromText } from "../../../lua/bytes";
import { callPausably, type Pausable } from "../../../lua/scriptDebugger";
import type { ScriptEngine } from "../../../lua/scriptEngine";
import type { LuaTable } from "../../../lua/values";
import { CORE_SCRIPTS } from "../../../scripts/core";
import { X_MOD_SCRIPTS } from "../../../scripts/x";
import { preloadScripts } from "../../boot/sketch";
import { steerThlib } from "../../boot/thlib";
import type { Subsystems } from "../../subsystems";

/** Runs a mod's root.lua on our stand-in for LuaSTG-x's Lua layer. */
export function* startMod(script: ScriptEngine, { settings, files }: Subsystems): Pausable<void> {
  steerThlib(script, settings, files.directory);
  preloadScripts(script, { ...CORE_SCRIPTS, ...X_MOD_SCRIPTS });
  const layer = script.call(script.globals.get("require"), "lstg.x.mod")[0] as LuaTable;
  yield* callPausably(script, layer.get("open"), settings.seed, settings.mod && fromText(settings.mod));
  yield* callPausably(script, layer.get("start"));
}
