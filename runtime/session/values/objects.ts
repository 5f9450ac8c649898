import type { Game } from "../../engine/game";
import type { GameObject } from "../../engine/objects/gameObject";
import { toText } from "../../files/bytes";

/** A serial names the same object in every replay, unlike an id, which is used again. */
export function findBySerial(game: Game, serial: number): GameObject | undefined {
  let object = game.world.pool.all.first;
  while (object && object.serial !== serial) object = object.next;
  return object;
}

/** The game's own names for its groups or layers: the first global with a prefix for each number. */
export function constantNames({ script }: Game, prefix: "GROUP_" | "LAYER_"): Map<number, string> {
  const names = new Map<number, string>();
  for (const [key, value] of script.globals.entries()) {
    if (typeof key === "string" && typeof value === "number" && key.startsWith(prefix) && !names.has(value))
      names.set(value, toText(key));
  }
  return names;
}
