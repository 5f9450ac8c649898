// What the frameworks around the engine have in common. Each game edits its own copy, so these are known by
// name (see `conventionalNameOf`), and all else is inferred from the project's sources.

import type { ConstantFamily, Meaning } from "../../runtime/catalog/types";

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

/** THlib calls the methods of what these make with a boss as `self`. Some forks have `boss.card:new`. */
export const CARD_MAKER = /^boss\.(card|dialog|move|escape)[.:][Nn]ew/;

/** The same goes for the methods of these tables. */
export const BOSS_STEP_TABLE = /^boss\.(dialog|move|escape)$/;

/** For a mod whose THlib cannot be read: a card's callbacks, and whether any release runs each in a task. */
export const USUAL_CARD_CALLBACKS = new Map(
  Object.entries({
    before: true,
    init: true,
    frame: false,
    render: false,
    beforedel: true,
    del: false,
    after: true,
  }),
);

/** The classes that bullet styles and the player's characters derive from. */
export const BULLET_STYLE_BASE = "img_class";
export const PLAYER_BASE = "player_class";

/** The script whose tables of event handlers are called with the player as `self`. */
export const PLAYER_EVENTS_SCRIPT = /(^|\/)player_system\.lua$/;

/** The tables that bind the actions of `KeyIsDown` to keys, and the actions if a game keeps them in a data file. */
export const KEY_TABLES = ["setting.keys", "default_setting.keys"];
export const USUAL_KEYS = ["up", "down", "left", "right", "slow", "shoot", "spell", "special"];

export const CONSTANT_FAMILIES: Readonly<Record<ConstantFamily, RegExp>> = {
  colour: /^COLOR_/,
  group: /^GROUP_(?!NUM_)/,
  layer: /^LAYER_/,
  moveMode: /^MOVE_(?!.*PLAYER$|RANDOM$)/,
  moveDirection: /^MOVE_(.*PLAYER|RANDOM)$/,
  valueMode: /^MODE_/,
};

/** Code that needs THlib, since a sketch's core scripts have none of these. */
export const THLIB_CODE =
  /(?<![\w.:])(Include\s*[("']|_editor_(class|tasks)\b|boss\.card\.|background\.init\b|(Set3D|SetViewMode|_?LoadImage(Group)?FromFile|AddPlayerToPlayerList)\s*[("']|New\(_?straight\b|Class\((_object|player_bullet_\w+)\))/;

/** The engine's functions that THlib replaces, as globals, with ones that take other arguments. */
export const THLIB_REPLACEMENTS = new Set([
  "CheckRes",
  "EnumRes",
  "LoadTTF",
  "Log",
  "PlaySound",
  "RenderText",
  "RenderTTF",
]);

/** Members that THlib reads from objects. Some engines and classes have properties of the same names. */
export const THLIB_OBJECT_MEMBERS = new Set(["A", "B", "_a", "_r", "_g", "_b", "_blend"]);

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

/** Globals that a function sets for THlib or for the editor's next node to read. */
export const SHARED_GLOBALS = new Set([
  "_",
  "self",
  "last",
  "lasttask",
  "last_list",
  "difficulty",
  "player",
  "_boss",
]);

/** Functions that run the script at a path. For `Include`, a leading `~` is the calling script's folder. */
export const SCRIPT_RUNNERS = new Set(["Include", "DoFile", "dofile"]);

/** The parameters of functions whose bodies hide what they do with them. */
export const PARAMETER_MEANINGS = new Map<string, readonly Meaning[]>([
  ["Include", [{ is: "path" }]],
  ["MusicRecord", [{ is: "newResource", kind: "music" }, { is: "path" }]],
  ["LoadMusicRecord", [{ is: "resource", kinds: ["music"] }]],
]);
