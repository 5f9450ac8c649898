import art from "./art.lua";
import atlas from "./atlas.lua";
import bullet from "./bullet.lua";
import classes from "./class.lua";
import drawing from "./drawing.lua";
import effects from "./effects.lua";
import enemy from "./enemy.lua";
import globals from "./globals.lua";
import keys from "./keys.lua";
import moves from "./moves.lua";
import player from "./player.lua";
import sketch from "./sketch.lua";
import task from "./task.lua";

/** The Lua that sketches run on, by module name. `lstg.core.sketch` loads the rest. */
export const CORE_SCRIPTS: Readonly<Record<string, string>> = {
  "lstg.core.art": art,
  "lstg.core.atlas": atlas,
  "lstg.core.bullet": bullet,
  "lstg.core.class": classes,
  "lstg.core.drawing": drawing,
  "lstg.core.effects": effects,
  "lstg.core.enemy": enemy,
  "lstg.core.globals": globals,
  "lstg.core.keys": keys,
  "lstg.core.moves": moves,
  "lstg.core.player": player,
  "lstg.core.sketch": sketch,
  "lstg.core.task": task,
};
