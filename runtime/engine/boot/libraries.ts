import { fromText } from "../../lua/bytes";
import { libraryTable } from "../../lua/library/library";
import type { ScriptEngine } from "../../lua/scriptEngine";
import type { LuaValue } from "../../lua/values";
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
