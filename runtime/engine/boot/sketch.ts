import { fromText } from "../../lua/bytes";
import { ScriptError } from "../../lua/errors";
import { callPausably, type Pausable } from "../../lua/scriptDebugger";
import type { ScriptEngine } from "../../lua/scriptEngine";
import type { LuaTable } from "../../lua/values";
import { CORE_SCRIPTS } from "../../scripts/core";
import atlas from "../../scripts/core/atlas.png";
import type { Profile } from "../profile";
import type { Subsystems } from "../subsystems";
import { runFile } from "./startup";

const ATLAS_PATH = "lstg/core/atlas.png";

/** Takes the place of `startProject` for a single file, which runs on the core scripts. */
export function* startSketch(
  script: ScriptEngine,
  { sketchScript }: Profile,
  { files }: Subsystems,
  path: string,
  seed: number,
): Pausable<void> {
  const file = files.find(path);
  if (!file) throw new ScriptError(`The sketch ${path} does not exist.`, [], undefined);

  files.mount({ [ATLAS_PATH]: atlas });
  const preload = (script.globals.get("package") as LuaTable).get("preload") as LuaTable;
  for (const [name, source] of Object.entries(CORE_SCRIPTS))
    preload.set(name, script.loadBuiltin(fromText(source), name));

  const sketch = script.call(script.globals.get("require"), "lstg.core.sketch")[0] as LuaTable;
  if (sketchScript) script.call(script.loadBuiltin(fromText(sketchScript), "lstg.core.flavour"));
  script.call(sketch.get("open"), seed, ATLAS_PATH);
  yield* runFile(script, files, file);
  yield* callPausably(script, sketch.get("start"));
}
