import { t } from "../../../l10n";
import type { Game } from "../../engine/game";
import type { GameObject, ObjectEvent } from "../../engine/objects/gameObject";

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
  for (let object = game.world.pool.all.first; object; object = object.next) {
    const { serial } = object;
    const events = watches.flatMap((watch) => (watch.serial === serial ? watch.events : []));
    if (events.length > 0 && !object.watcher) takeLongWay(object);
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

/** Any change of metatable ends a table's fast path, after which every write of a property is seen. */
function takeLongWay({ table }: GameObject): void {
  const metatable = table?.getMetatable();
  table?.setMetatable(undefined);
  table?.setMetatable(metatable);
}
