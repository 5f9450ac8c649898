import { ScriptError } from "../../lua/errors";
import { callPausably, type Pausable } from "../../lua/scriptDebugger";
import type { ScriptEngine } from "../../lua/scriptEngine";
import { hasStages, MOD_ENTRY } from "../../project/xMods";
import { CORE_SCRIPTS } from "../../scripts/core";
import atlas from "../../scripts/core/atlas.png";
import type { Profile } from "../flavourProfile";
import type { Subsystems } from "../world";
import { preloadScripts, requireModule } from "./libraries";
import { runFile } from "./startup";

const ATLAS_PATH = "lstg/core/atlas.png";

/** Takes the place of `startProject` for a single file, which runs on the core scripts. */
export function* startSketch(
  script: ScriptEngine,
  { sketchScripts = {}, startMod }: Profile,
  engine: Subsystems,
  path: string,
): Pausable<void> {
  const { files } = engine;
  const file = files.find(path);
  if (!file) throw new ScriptError(`The sketch ${path} does not exist.`);
  if (startMod && path === MOD_ENTRY && hasStages(engine.projectFiles))
    return yield* startMod(script, engine);

  files.mount({ [ATLAS_PATH]: atlas });
  preloadScripts(script, { ...CORE_SCRIPTS, ...sketchScripts });

  const sketch = requireModule(script, "lstg.core.sketch");
  for (const name of Object.keys(sketchScripts)) requireModule(script, name);
  script.call(sketch.get("open"), engine.settings.seed, ATLAS_PATH);
  yield* runFile(script, files, file);
  yield* callPausably(script, sketch.get("start"));
}
