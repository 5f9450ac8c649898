import { t } from "../../../l10n";
import type { Game } from "../../engine/game";
import type { ObjectEvent } from "../../engine/objects/gameObject";

/** A data breakpoint. */
export interface Watch {
  serial: number;
  events: ObjectEvent[];
}

/** Makes the watched objects of a game, and no others, report to `onHit`. */
export function installWatches(
  game: Game,
  watches: readonly Watch[],
  onHit: (description: string) => void,
): void {
  const { pool } = game.world;
  for (let object = pool.all.first; object; object = object.next) {
    const { serial } = object;
    const events = watches.flatMap((watch) => (watch.serial === serial ? watch.events : []));
    // Writes that take the fast path are not seen.
    if (events.length > 0 && object.table) pool.tableType?.release(object.table);
    object.watcher =
      events.length === 0
        ? undefined
        : (event) => {
            if (events.includes(event)) onHit(t`Object #${serial} ${describeEvent(event)}`);
          };
  }
}

export function describeEvent(event: ObjectEvent): string {
  if (event === "collide") return t`collides`;
  if (event === "del") return t`is deleted`;
  return event === "kill" ? t`is killed` : t`has ${event.slice("write ".length)} written`;
}
