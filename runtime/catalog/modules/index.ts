import type { ConstantEntry, FunctionEntries } from "../types";
import { CJSON_CONSTANTS, CJSON_FUNCTIONS } from "./cjson";
import {
  DESKTOP_ENUMERATIONS,
  HTTP_FUNCTIONS,
  INERT_STEAM_FUNCTIONS,
  SHELL_FUNCTIONS,
  STEAM_GLYPH_FUNCTIONS,
  VIDEO_FUNCTIONS,
  WINDOW_MANAGEMENT,
} from "./desktop";
import { DIRECT_WRITE_CONSTANTS, DIRECT_WRITE_FUNCTIONS } from "./directWrite";
import { GAMEPAD_CONSTANTS, GAMEPAD_FUNCTIONS } from "./gamepads";
import {
  IMGUI_BACKEND_FUNCTIONS,
  IMGUI_FUNCTIONS,
  IMGUI_OBJECT_FUNCTIONS,
  INERT_IMGUI_ENUMERATIONS,
  INERT_IMGUI_FUNCTIONS,
  REFUSED_IMGUI_FUNCTIONS,
} from "./imgui";
import { IMGUI_CONSTANTS } from "./imguiOptions";
import { LFS_FUNCTIONS } from "./lfs";
import { PLATFORM_FUNCTIONS } from "./platform";
import { GENERATOR_CONSTRUCTORS, GENERATOR_METHODS } from "./random";

/** The libraries that come with the engine. Each is a global, and known to `require`. */
export const MODULE_NAMES = "cjson dinput DirectWrite http imgui lfs random steam xinput".split(" ");

/** Those that only `require` gives. */
export const REQUIRED_MODULE_NAMES = ["toml"];

/** The inert functions that take any arguments, by area. */
export const INERT_AREAS: Readonly<Record<string, FunctionEntries>> = {
  "Window management": WINDOW_MANAGEMENT,
  Desktop: SHELL_FUNCTIONS,
  Steam: INERT_STEAM_FUNCTIONS,
  "Dear ImGui": INERT_IMGUI_FUNCTIONS,
};

export const MODULE_AREAS: Readonly<Record<string, FunctionEntries>> = {
  Platform: PLATFORM_FUNCTIONS,
  Gamepads: GAMEPAD_FUNCTIONS,
  JSON: CJSON_FUNCTIONS,
  LuaFileSystem: LFS_FUNCTIONS,
  "More generators": { ...GENERATOR_CONSTRUCTORS, ...GENERATOR_METHODS },
  DirectWrite: DIRECT_WRITE_FUNCTIONS,
  Video: VIDEO_FUNCTIONS,
  HTTP: HTTP_FUNCTIONS,
  ...INERT_AREAS,
  Steam: { ...INERT_STEAM_FUNCTIONS, ...STEAM_GLYPH_FUNCTIONS },
  "Dear ImGui": {
    ...IMGUI_FUNCTIONS,
    ...IMGUI_OBJECT_FUNCTIONS,
    ...IMGUI_BACKEND_FUNCTIONS,
    ...REFUSED_IMGUI_FUNCTIONS,
    ...INERT_IMGUI_FUNCTIONS,
  },
};

export const INERT_ENUMERATIONS = {
  ...DESKTOP_ENUMERATIONS,
  ...INERT_IMGUI_ENUMERATIONS,
};

export const MODULE_CONSTANTS: Readonly<Record<string, ConstantEntry>> = {
  "lstg.DirectInput": { type: "table", en: "The same as `dinput`.", zh: "即 `dinput`。" },
  ...CJSON_CONSTANTS,
  ...DIRECT_WRITE_CONSTANTS,
  ...GAMEPAD_CONSTANTS,
  ...IMGUI_CONSTANTS,
  ...INERT_ENUMERATIONS,
};
