import { WORLD_FUNCTIONS } from "../../api/lstg/worlds";
import type { BindingContext } from "../bindingContext";

export const ALL_WORLDS = 15;

export class WorldMasks {
  current = ALL_WORLDS;
  active = [ALL_WORLDS, 0, 0, 0];

  areShared(a: number, b: number): boolean {
    return this.active.some((world) => overlap(a, world) && overlap(b, world));
  }
}

/** Without `masks` for the passes to obey, this is enough for a game with one world, as nearly all have. */
export function bindWorlds({ binder, engine: { reporter } }: BindingContext, masks?: WorldMasks): void {
  const worlds = masks ?? new WorldMasks();

  function warnOfSecondWorld(): void {
    if (masks) return;
    reporter.warnOnce(
      "This game has more than one world, but here all objects are drawn and collide in each.",
    );
  }

  binder.bind(WORLD_FUNCTIONS, {
    "lstg.SetWorldFlag"(mask) {
      if (!overlap(mask, 1)) warnOfSecondWorld();
      worlds.current = mask;
    },
    "lstg.GetWorldFlag": () => worlds.current,
    "lstg.ActiveWorlds"(...active) {
      if (active.filter(Boolean).length > 1) warnOfSecondWorld();
      worlds.active = active;
    },
    "lstg.IsInWorld": overlap,
    "lstg.IsSameWorld": (a, b) => worlds.areShared(a, b),
  });
}

export function overlap(a: number, b: number): boolean {
  return a === b || (a & b) !== 0;
}
