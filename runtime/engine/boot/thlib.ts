import { fromText } from "../../files/bytes";
import type { ScriptEngine } from "../../lua/scriptEngine";
import type { LuaTable } from "../../lua/values/values";
import source from "../../scripts/engine/thlib.lua";
import { runBuiltin } from "../bindings/common/builtinScripts";
import type { VirtualFileSystem } from "../files/virtualFileSystem";
import type { World } from "../world";
import { startPractice } from "./practice";

/** How long a game may show a loading screen before it makes its stages. */
const MAX_LOADING_FRAMES = 600;

/**
 * Before any script of a THlib game: has it pass over its launcher to a mod, and over the menus to a card or stage.
 * @returns what to call once the entry script has run
 */
export function hookThlib(script: ScriptEngine, world: World): () => void {
  const { settings, files, onScenesFound } = world;
  const skipsMenus = settings.practice !== undefined || onScenesFound !== undefined;
  const mod = settings.mod ?? (skipsMenus ? defaultMod(files) : undefined);
  if (mod === undefined && !skipsMenus) return () => undefined;

  const thlib: LuaTable = script.keep(script.createTable());
  // The player who saved a replay had no debugging aids.
  const isDebug = settings.gameReplay === undefined && settings.published === undefined;
  const values = { thlib, mod: mod && fromText(mod), isDebug, maxFrames: MAX_LOADING_FRAMES };
  // The THlibs of Plus and ExPlus look for a mod only in a zip.
  const offerFolder = (): void => {
    if (!files.hasFile("root.lua")) files.addSearchPath(`mod/${mod}/`);
  };
  runBuiltin(script, { name: "thlib", source }, { offerFolder: [0, offerFolder] }, values);
  if (!skipsMenus) return () => undefined;
  startPractice(script, world, thlib);
  return () => void script.call(thlib.get("afterScript"));
}

/** What a game starts when no mod is named: its own root.lua, for which the name is empty, or else its only mod. */
function defaultMod(files: VirtualFileSystem): string | undefined {
  const { directory } = files;
  if (files.hasFile("root.lua") || directory.findFile("data/root.lua")) return "";
  const mods = directory
    .list("mod")
    .filter((name) => name.endsWith(".zip") || directory.findFile(`mod/${name}/root.lua`))
    .map((name) => name.replace(/\.zip$/, ""))
    .filter((name) => name !== "launcher");
  return new Set(mods).size === 1 ? mods[0] : undefined;
}
