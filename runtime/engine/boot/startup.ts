import { fromText, toText } from "../../files/bytes";
import type { AssetSource } from "../../files/projectFiles";
import { HostError, ScriptError } from "../../lua/errors";
import { callPausably, type Pausable } from "../../lua/scriptDebugger";
import type { ScriptEngine } from "../../lua/scriptEngine";
import type { LuaFunction } from "../../lua/values/values";
import { hasStages, MOD_ENTRY } from "../../project/scripts";
import { CORE_SCRIPTS } from "../../scripts/core";
import atlas from "../../scripts/core/atlas.png";
import type { VirtualFileSystem } from "../files/virtualFileSystem";
import type { FlavourProfile } from "../flavourProfile";
import type { World } from "../world";
import { applyConfig, applyFlatConfig, readConfig } from "./config";
import { preloadScripts, requireModule } from "./libraries";
import { hookThlib } from "./thlib";

/** Applies config.json, then runs the launch script and the entry script. */
export function* startProject(script: ScriptEngine, profile: FlavourProfile, world: World): Pausable<void> {
  if (profile.startMod && world.settings.mod !== undefined) return yield* profile.startMod(script, world);
  const { clock, display, files } = world;
  const config = readConfig(world);
  applyConfig(world, config);
  const afterEntryScript = hookThlib(script, world);
  const launch = launchScriptsOf(profile)
    .map((name) => files.find(name))
    .find((file) => file !== undefined);
  if (!launch && profile.traits.needsLaunchScript)
    throw new ScriptError(`${profile.name} cannot start without the script ${profile.launchScripts[0]}.`);
  display.isLaunching = true;
  if (launch) yield* runFile(script, files, launch);
  else applyFlatConfig(world);
  display.isLaunching = false;
  clock.frameRate = config.frameRate ?? clock.frameRate;
  yield* runEntryScript(script, profile, world);
  profile.afterEntryScript?.(script);
  afterEntryScript();
}

export function* runEval(script: ScriptEngine, source: string): Pausable<void> {
  yield* callPausably(script, compile(script, fromText(source), "=eval", undefined));
}

export function* runFile(script: ScriptEngine, files: VirtualFileSystem, file: AssetSource): Pausable<void> {
  yield* callPausably(script, compile(script, files.readScript(file), `@${fromText(file.path)}`, file.path));
}

/** The first that exists runs. */
function launchScriptsOf({ launchScripts, traits }: FlavourProfile): readonly string[] {
  if (traits.prefersLaunchLua) return ["launch.lua", ...launchScripts];
  return traits.acceptsLaunchLua ? [...launchScripts, "launch.lua"] : launchScripts;
}

/** An entry script that fails gives way to the next, as in the real engine. */
function* runEntryScript(
  script: ScriptEngine,
  { entryScripts }: FlavourProfile,
  { files, reporter }: World,
): Pausable<void> {
  const failures: ScriptError[] = [];
  for (const name of entryScripts) {
    const file = files.find(name);
    if (!file) continue;
    try {
      yield* runFile(script, files, file);
      for (const failure of failures) reporter.log("error", failure.message);
      return;
    } catch (error) {
      if (!(error instanceof ScriptError)) throw error;
      failures.push(error);
    }
  }
  throw failures[0] ?? new ScriptError(`The project has none of ${entryScripts.join(", ")}.`);
}

function compile(
  script: ScriptEngine,
  source: string,
  chunkName: string,
  file: string | undefined,
): LuaFunction {
  try {
    return script.load(source, chunkName);
  } catch (error) {
    if (!(error instanceof HostError)) throw error;
    const line = /:(\d+): /.exec(error.message)?.[1];
    throw new ScriptError(toText(error.message), [], file && line ? { file, line: Number(line) } : undefined);
  }
}

const ATLAS_PATH = "lstg/core/atlas.png";

/** Takes the place of `startProject` for a single file, which runs on the core scripts. */
export function* startSketch(
  script: ScriptEngine,
  { sketchScripts = {}, startMod }: FlavourProfile,
  world: World,
  path: string,
): Pausable<void> {
  const { files } = world;
  const file = files.find(path);
  if (!file) throw new ScriptError(`The sketch ${path} does not exist.`);
  if (startMod && path === MOD_ENTRY && hasStages(world.projectFiles)) return yield* startMod(script, world);

  files.mount({ [ATLAS_PATH]: atlas });
  preloadScripts(script, { ...CORE_SCRIPTS, ...sketchScripts });

  const sketch = requireModule(script, "lstg.core.sketch");
  for (const name of Object.keys(sketchScripts)) requireModule(script, name);
  script.call(sketch.get("open"), world.settings.seed, ATLAS_PATH);
  yield* runFile(script, files, file);
  yield* callPausably(script, sketch.get("start"));
}
