import { fromText } from "../../lua/bytes";
import { ScriptError } from "../../lua/errors";
import { libraryTable } from "../../lua/library/library";
import { callPausably, type Pausable } from "../../lua/scriptDebugger";
import type { ScriptEngine } from "../../lua/scriptEngine";
import type { LuaTable } from "../../lua/values";
import { hasStages, MOD_ENTRY } from "../../project/xMods";
import { CORE_SCRIPTS } from "../../scripts/core";
import atlas from "../../scripts/core/atlas.png";
import type { Profile } from "../profile";
import type { Subsystems } from "../subsystems";
import { runFile } from "./startup";

const ATLAS_PATH = "lstg/core/atlas.png";

/** Takes the place of `startProject` for a single file, which runs on the core scripts. */
export function* startSketch(
  script: ScriptEngine,
  { sketchScripts = {}, startMod }: Profile,
  engine: Subsystems,
  path: string,
  seed: number,
): Pausable<void> {
  const { files } = engine;
  const file = files.find(path);
  if (!file) throw new ScriptError(`The sketch ${path} does not exist.`);
  if (startMod && path === MOD_ENTRY && hasStages(engine.projectFiles))
    return yield* startMod(script, engine);

  files.mount({ [ATLAS_PATH]: atlas });
  preloadScripts(script, { ...CORE_SCRIPTS, ...sketchScripts });

  const sketch = script.call(script.globals.get("require"), "lstg.core.sketch")[0] as LuaTable;
  for (const name of Object.keys(sketchScripts)) script.call(script.globals.get("require"), name);
  script.call(sketch.get("open"), seed, ATLAS_PATH);
  yield* runFile(script, files, file);
  yield* callPausably(script, sketch.get("start"));
}

/** Lets `require` find these modules of ours. */
export function preloadScripts(script: ScriptEngine, modules: Readonly<Record<string, string>>): void {
  const preload = libraryTable(script, "package.preload");
  for (const [name, source] of Object.entries(modules))
    preload.set(name, script.loadBuiltin(fromText(source), name));
}
