import type { Game } from "../engine/game";
import { fromText, toText } from "../lua/bytes";
import { HostError, ScriptError } from "../lua/errors";
import { isTruthy, type LuaValue } from "../lua/values";
import { holdBricks } from "./inspection/bricks";
import { findBySerial } from "./values/objects";

/** A change that the user made to an object between two frames. Replays make it again, and recordings store it. */
export interface Edit {
  /** It follows this frame. */
  frame: number;
  serial: number;
  /** Statements, with the object as `self`. `suspend(true)` and `suspend(false)` hold it and let it go. */
  lua: string;
}

/** Makes the edits that follow the frame which the game has just finished. */
export function applyEdits(game: Game, edits: readonly Edit[]): void {
  for (const edit of edits) if (edit.frame === game.frame) applyEdit(game, edit);
}

/** @returns false if there is no such object, as may happen once the code has changed */
export function applyEdit(game: Game, { serial, lua }: Edit): boolean {
  const object = findBySerial(game, serial);
  if (!object) return false;
  const suspend = game.script.createFunction({
    name: "suspend",
    parameters: [{ expected: "value" }],
    results: "none",
    call: (value: LuaValue) => holdBricks(object.table, (object.isSuspended = isTruthy(value))),
  });
  game.restartWatchdog();
  try {
    game.script.call(
      game.script.load(`local self, suspend = ... ${fromText(lua)}`, "=edit"),
      object.table,
      suspend,
    );
  } catch (error) {
    throw error instanceof HostError ? new ScriptError(toText(error.message)) : error;
  }
  return true;
}
