// The names by which we start a THlib game at a card, a stage or a replay. A game that renames one still plays
// from its title screen, but Run Card no longer finds its way.

import gameReplay from "../../runtime/scripts/engine/gameReplay.lua";
import practice from "../../runtime/scripts/engine/practice.lua";
import thlib from "../../runtime/scripts/engine/thlib.lua";
import { SourceFile } from "../source/sourceFile";
import { EDITOR_GLOBALS } from "./conventions";

interface Hooks {
  globals: Set<string>;
  members: Set<string>;
}

/** What the runtime reads from the Lua state by itself, and what its command line sets. */
const READ_BY_HOST = {
  globals: ["player_list", "_editor_class", "_sc_table", "scoredata", "setting", ...EDITOR_GLOBALS],
  members: [
    "record",
    "groups",
    "current_stage",
    "next_stage",
    "ran_seed",
    "stage_name",
    "is_practice",
    "is_combat",
    "mod",
    "nosplash",
  ],
};

let hooks: Hooks | undefined;

/** Read from our scripts, so that the list keeps up with them. A string may be either kind of name. */
export function thlibHooks(): Hooks {
  if (hooks) return hooks;
  const files = [gameReplay, practice, thlib].map((text) => new SourceFile({ uri: "", path: "", text }));
  const strings = files.flatMap(({ index }) => index.strings.map(({ value }) => value));
  const globals = files.flatMap(({ index }) =>
    index.names.flatMap(({ name, variable }) => (variable ? [] : name)),
  );
  const members = files.flatMap((file) => file.namedAccesses().map(({ key }) => key.name));
  return (hooks = {
    globals: new Set([...globals, ...strings, ...READ_BY_HOST.globals]),
    members: new Set([...members, ...strings, ...READ_BY_HOST.members]),
  });
}
