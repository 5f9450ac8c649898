// What the frameworks around the engine have in common. Each game edits its own copy, so these are known by
// name (see `conventionalNameOf`), and all else is inferred from the project's sources.

import type { Meaning } from "../../runtime/catalog/types";

export const CLASS_MAKERS = new Set(["Class", "xclass", "CreateGameObjectClass"]);

export const CLASS_REGISTRARS = new Set([
  "InitAllClass",
  "RegisterAllGameObjectClass",
  "RegisterGameObjectClass",
  "RegisterClasses",
  "RegisterGameClass",
  "RegisterClass",
]);

/** The editor's table of classes by name. */
export const CLASS_TABLE = "_editor_class";

/** THlib calls the methods of these tables with a boss as `self`. */
export const BOSS_PART_MAKERS = new Set(["boss.card.New", "boss.dialog.New", "boss.move.New"]);

/** Parameters that hold a game object when nothing says otherwise. */
export const OBJECT_PARAMETERS = new Set(["self", "other", "obj", "unit"]);

/** Functions of `task` that wait, in one branch of their code or another. */
export const WAITING_TASK_FUNCTIONS = /^task\.(_?Wait|Until|\w*MoveTo\w*)$/;

/** Given on the command line, or written at the end of a mod, by LuaSTG Editor Sharp. */
export const EDITOR_GLOBALS = new Set([
  "start_game",
  "is_debug",
  "cheat",
  "updatelib",
  "_debug_stage_name",
  "_boss_class_name",
  "_boss_class_sc_index",
]);

/** Functions that run the script at a path. For `Include`, a leading `~` is the calling script's folder. */
export const SCRIPT_RUNNERS = new Set(["Include", "DoFile", "dofile"]);

/** The parameters of functions whose bodies hide what they do with them. */
export const PARAMETER_MEANINGS = new Map<string, readonly Meaning[]>([
  ["Include", [{ is: "path" }]],
  ["MusicRecord", [{ is: "newResource", kind: "music" }, { is: "path" }]],
  ["LoadMusicRecord", [{ is: "resource", kinds: ["music"] }]],
]);
