// All that LuaSTG-x binds for its own Lua layer.

import { onlyIn } from "../../shorthands";
import type { FunctionEntries } from "../../types";
import { APPLICATION_FUNCTIONS, DESKTOP_CLASS_FUNCTIONS, X_INERT_FUNCTIONS } from "./application";
import { TOLUA } from "./cocos/classes";
import { DIRECTOR } from "./cocos/director";
import { inertMethods, inLua } from "./cocos/entries";
import { EVENTS } from "./cocos/events";
import { NODES } from "./cocos/nodes";
import { FILE_UTILS_FUNCTIONS, PACK_FUNCTIONS } from "./files";
import { X_LASER_FUNCTIONS } from "./lasers";
import { RESOURCE_CLASS_FUNCTIONS, RESOURCE_CREATION_FUNCTIONS } from "./resources";

/** The part of Cocos2d-x that runs a game. */
const COCOS_FUNCTIONS: FunctionEntries = onlyIn(["x"], {
  ...inLua({ ...TOLUA, ...NODES, ...DIRECTOR, ...EVENTS }),
  ...inertMethods("cc.Director", "setDisplayStats setStatsDisplay setClearColor", {
    en: "Changes what Cocos2d-x draws round the game.",
    zh: "改变 Cocos2d-x 在游戏画面之外绘制的内容。",
  }),
});

/** Those of runtime/scripts/x/native. */
export const X_FUNCTIONS_IN_LUA: FunctionEntries = {
  ...COCOS_FUNCTIONS,
  ...PACK_FUNCTIONS,
  ...DESKTOP_CLASS_FUNCTIONS,
  ...RESOURCE_CREATION_FUNCTIONS,
};

/** Under the headings of the reference page. */
export const X_NATIVE_AREAS: Readonly<Record<string, FunctionEntries>> = {
  "Resource classes in LuaSTG-x": { ...RESOURCE_CREATION_FUNCTIONS, ...RESOURCE_CLASS_FUNCTIONS },
  "Bent lasers in LuaSTG-x": X_LASER_FUNCTIONS,
  "Files in LuaSTG-x": { ...FILE_UTILS_FUNCTIONS, ...PACK_FUNCTIONS },
  "Starting LuaSTG-x": { ...APPLICATION_FUNCTIONS, ...DESKTOP_CLASS_FUNCTIONS, ...X_INERT_FUNCTIONS },
  "Cocos2d-x": COCOS_FUNCTIONS,
};
