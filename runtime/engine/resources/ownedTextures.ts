import { libraryTable } from "../../lua/library/library";
import type { ScriptEngine } from "../../lua/scriptEngine";
import type { LuaValue } from "../../lua/values/values";
import type { Resources } from "./resources";

const MODULE = "lstg.ide.keep_for_owner";

/** Gives the game kit what stands in for a texture's finaliser. On the real engine it does without. */
export function offerOwnedTextures(script: ScriptEngine, resources: Resources): void {
  const keep = script.createFunction({
    name: MODULE,
    parameters: [{ expected: "value" }, { expected: "value" }],
    results: "none",
    call(name: LuaValue, owner: LuaValue) {
      const texture = typeof name === "string" && resources.textures.find(name);
      if (texture && typeof owner === "object") resources.keepForOwner(texture, owner);
    },
  });
  const preload = libraryTable(script, "package.preload");
  preload.set(
    MODULE,
    script.createFunction({ name: MODULE, parameters: [], results: "one", call: () => keep }),
  );
}
