import { INERT_AREAS, INERT_ENUMERATIONS } from "../../catalog/modules";
import type { BindingContext } from "../bind/bindingContext";
import { bindImGui } from "../imgui/imguiBinding";
import { bindGamepads } from "../input/gamepadBinding";
import { bindJson } from "./json/jsonBinding";
import { bindLfs } from "./lfsBinding";
import { NullObjects } from "./nullObjects";
import { bindPlatform } from "./platformBinding";
import { bindGenerators } from "./random/generatorBinding";
import { bindSockets } from "./socketBinding";
import { bindStreams } from "./streamBinding";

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
