import { fromText } from "../../../files/bytes";
import { callPausably, type Pausable } from "../../../lua/scriptDebugger";
import type { ScriptEngine } from "../../../lua/scriptEngine";
import { CORE_SCRIPTS } from "../../../scripts/core";
import { X_MOD_SCRIPTS } from "../../../scripts/x";
import { preloadScripts, requireModule } from "../../boot/libraries";
import { steerThlib } from "../../boot/thlib";
import type { Subsystems } from "../../world";

/** Runs a mod's root.lua on our stand-in for LuaSTG-x's Lua layer. */
export function* startMod(script: ScriptEngine, engine: Subsystems): Pausable<void> {
  const { settings } = engine;
  steerThlib(script, engine);
  preloadScripts(script, { ...CORE_SCRIPTS, ...X_MOD_SCRIPTS });
  const layer = requireModule(script, "lstg.x.mod");
  yield* callPausably(script, layer.get("open"), settings.seed, settings.mod && fromText(settings.mod));
  yield* callPausably(script, layer.get("start"));
}
