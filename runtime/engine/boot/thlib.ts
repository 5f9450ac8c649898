import { fromBytes, fromText } from "../../lua/bytes";
import { ScriptError } from "../../lua/errors";
import type { ScriptEngine } from "../../lua/scriptEngine";
import type { LuaTable } from "../../lua/values";
import { findScenes, matchScene, sceneLabel } from "../../project/thlib/scenes";
import source from "../../scripts/engine/thlib.lua";
import { runBuiltin } from "../builtinScripts";
import type { WorkingDirectory } from "../files/workingDirectory";
import type { Practice, RunSettings } from "../gameTypes";
import { toRecord } from "../records";

/** Before any script of a THlib game: has it pass over its launcher to a mod, and over the menus to a card or stage. */
export function steerThlib(
  script: ScriptEngine,
  { mod, practice }: RunSettings,
  directory: WorkingDirectory,
): void {
  if (mod === undefined && !practice) return;
  const values = { mod: mod && fromText(mod), practice: practice && describe(script, practice, directory) };
  runBuiltin(script, { name: "thlib", source }, {}, values);
}

/** The scene is looked for afresh at each boot, so that a reload finds it wherever it has moved to. */
function describe(script: ScriptEngine, practice: Practice, directory: WorkingDirectory): LuaTable {
  const file = directory.findFile(practice.file);
  const scene = file && matchScene(findScenes(fromBytes(directory.read(file))), practice.scene);
  if (!scene) {
    const message = `${practice.file} no longer has the ${practice.scene.kind} '${sceneLabel(practice.scene)}'.`;
    throw new ScriptError(message);
  }
  return toRecord(script, {
    kind: scene.kind,
    file: fromText(file.path),
    firstLine: scene.firstLine,
    lastLine: scene.lastLine,
    player: practice.player && fromText(practice.player),
    invincible: practice.invincible,
    setup: fromText(practice.setup ?? ""),
  });
}
