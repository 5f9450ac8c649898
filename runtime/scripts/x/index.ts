import classes from "./classes.lua";
import events from "./events.lua";
import lasers from "./lasers.lua";
import library from "./library.lua";
import mod from "./mod.lua";
import application from "./native/application.lua";
import nativeClasses from "./native/classes.lua";
import director from "./native/director.lua";
import files from "./native/files.lua";
import nodes from "./native/nodes.lua";
import resources from "./native/resources.lua";
import scheduler from "./native/scheduler.lua";
import settings from "./settings.lua";
import stages from "./stages.lua";
import view from "./view.lua";

/** What LuaSTG-x adds to the core scripts of a sketch, by module name. */
export const X_SKETCH_SCRIPTS: Readonly<Record<string, string>> = {
  "lstg.x.classes": classes,
  "lstg.x.library": library,
};

/** What a LuaSTG-x mod runs on. `lstg.x.mod` loads the rest. */
export const X_MOD_SCRIPTS: Readonly<Record<string, string>> = {
  ...X_SKETCH_SCRIPTS,
  "lstg.x.events": events,
  "lstg.x.lasers": lasers,
  "lstg.x.mod": mod,
  "lstg.x.settings": settings,
  "lstg.x.stages": stages,
  "lstg.x.view": view,
};

/** The part of LuaSTG-x's native bindings that is written in Lua, in the order that it runs. */
export const X_NATIVE_SCRIPTS: Readonly<Record<string, string>> = {
  classes: nativeClasses,
  scheduler,
  nodes,
  director,
  application,
  files,
  resources,
};
