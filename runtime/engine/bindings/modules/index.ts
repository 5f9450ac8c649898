import { INERT_AREAS, INERT_ENUMERATIONS } from "../../../catalog/modules";
import type { BindingContext } from "../common/bindingContext";
import { NullObjects } from "../common/nullObjects";
import { bindLfs } from "../files/lfsBinding";
import { bindStreams } from "../files/streamBinding";
import { bindGamepads } from "../system/gamepadBinding";
import { bindPlatform } from "../system/platformBinding";
import { bindGenerators } from "../values/generatorBinding";
import { bindImGui } from "./imgui/imguiBinding";
import { bindJson } from "./json/jsonBinding";
import { bindSockets } from "./socketBinding";

/** Binds the libraries that come with the engine, and its ties to the desktop. */
export function bindModules(context: BindingContext): void {
  const { script, binder, world } = context;
  const nullObjects = new NullObjects(script, binder, world.reporter);
  for (const entries of Object.values(INERT_AREAS)) nullObjects.defineFunctions(entries);
  for (const name of Object.keys(INERT_ENUMERATIONS)) binder.define(name, nullObjects.enumeration());
  bindImGui(context, nullObjects);
  bindPlatform(context, nullObjects);
  bindGamepads(context);
  bindJson(context);
  bindLfs(context);
  bindGenerators(context);
  bindStreams(context);
  bindSockets(context);
}
