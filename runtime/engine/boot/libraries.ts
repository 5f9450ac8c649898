import { fromText } from "../../files/bytes";
import { libraryTable } from "../../lua/library/library";
import type { ScriptEngine } from "../../lua/scriptEngine";
import type { LuaTable, LuaValue } from "../../lua/values/values";
import { LIBRARY_SCRIPTS } from "../../scripts/lib";

/** Lets `require` find the libraries. It looks here last, so a game's own copy wins. */
export function offerLibraries(script: ScriptEngine): void {
  const find = (name: LuaValue): LuaValue =>
    typeof name === "string" && Object.hasOwn(LIBRARY_SCRIPTS, name)
      ? script.loadBuiltin(fromText(LIBRARY_SCRIPTS[name]), name)
      : undefined;
  const loader = script.createFunction({
    name: "loader",
    parameters: [{ expected: "string" }],
    results: "one",
    call: find,
  });
  const loaders = libraryTable(script, "package.loaders");
  loaders.set(loaders.length() + 1, loader);
}

/** Lets `require` find these modules of ours, ahead of a game's own. */
export function preloadScripts(script: ScriptEngine, modules: Readonly<Record<string, string>>): void {
  const preload = libraryTable(script, "package.preload");
  for (const [name, source] of Object.entries(modules))
    preload.set(name, script.loadBuiltin(fromText(source), name));
}

export function requireModule(script: ScriptEngine, name: string): LuaTable {
  return script.call(script.globals.get("require"), name)[0] as LuaTable;
}
