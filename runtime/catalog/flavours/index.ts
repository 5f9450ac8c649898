// What Evo, LuaSTG-x, ExPlus and Plus have that Sub lacks.

import type { FunctionEntries } from "../types";
import { EVO_AREAS } from "./evo";
import { EXPLUS_FUNCTIONS, OLDER_FUNCTIONS } from "./older";
import { X_COLOR_METHODS, X_OBJECT_FUNCTIONS, X_RESOURCE_FUNCTIONS } from "./x";
import { LABEL_METHODS, LIGHT_FUNCTIONS, RENDER_MODE_FUNCTIONS, TRIANGLES_FUNCTIONS } from "./x/drawing";
import { X_NATIVE_AREAS } from "./x/native";
import { X_RANDOM_FUNCTIONS } from "./x/random";

export { FOREIGN_GLOBALS, NATIVE_MODULES } from "./foreignNames";
export { X_FUNCTION_CHANGES } from "./x/changes";
export { isIn } from "./flavour";
export { type Traits, traitsOf } from "./traits";

/** Under the headings of the reference page. */
export const FLAVOUR_AREAS: Readonly<Record<string, FunctionEntries>> = {
  ...EVO_AREAS,
  "Before Sub": OLDER_FUNCTIONS,
  ExPlus: EXPLUS_FUNCTIONS,
  "LuaSTG-x": { ...X_OBJECT_FUNCTIONS, ...X_RESOURCE_FUNCTIONS, ...X_COLOR_METHODS, ...X_RANDOM_FUNCTIONS },
  "Drawing in LuaSTG-x": {
    ...RENDER_MODE_FUNCTIONS,
    ...LIGHT_FUNCTIONS,
    ...LABEL_METHODS,
    ...TRIANGLES_FUNCTIONS,
  },
  ...X_NATIVE_AREAS,
};
