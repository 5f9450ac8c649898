import type { Game } from "../../engine/game";
import type { GameObject } from "../../engine/objects/gameObject";

/** A serial names the same object in every replay, unlike an id, which is used again. */
export function findBySerial(game: Game, serial: number): GameObject | undefined {
  let object = game.engine.pool.all.first;
  while (object && object.serial !== serial) object = object.next;
  return object;
}
