/** Functions of LuaSTG Sub that this engine lacks, by full name. Calling one raises an error that says so. */
export const ABSENT_FUNCTIONS: readonly string[] = [];

/** Modules built into LuaSTG Sub that this engine does not have yet. */
export const ABSENT_MODULES: readonly string[] = [
  "cjson",
  "dinput",
  "DirectWrite",
  "http.Request",
  "imgui",
  "lfs",
  "random",
  "steam",
  "xinput",
];
