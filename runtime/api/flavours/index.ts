// What the language server knows of LuaSTG beyond what this engine runs.

export { FOREIGN_FUNCTIONS, FOREIGN_GLOBALS, NATIVE_MODULES } from "./functions";
export { FOREIGN_PROPERTIES, X_PROPERTY_CHANGES } from "./properties";
