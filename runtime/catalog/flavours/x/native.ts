// All that LuaSTG-x binds for its own Lua layer.

import type { FunctionEntries } from "../../types";
import { APPLICATION_FUNCTIONS, DESKTOP_CLASS_FUNCTIONS, X_INERT_FUNCTIONS } from "./application";
import { COCOS_FUNCTIONS } from "./cocos";
import { FILE_UTILS_FUNCTIONS, PACK_FUNCTIONS } from "./files";
import { X_LASER_FUNCTIONS } from "./lasers";
import { RESOURCE_CLASS_FUNCTIONS, RESOURCE_CREATION_FUNCTIONS } from "./resources";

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
