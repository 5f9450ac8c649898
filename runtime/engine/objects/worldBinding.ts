import { WORLD_FUNCTIONS } from "../../api/lstg/worlds";
import type { BindingContext } from "../bindingContext";

const ALL_WORLDS = 15;

/** Enough for the games that have one world, which is nearly all of them. */
export function bindWorlds({ binder, engine: { reporter } }: BindingContext): void {
  let current = ALL_WORLDS;
  let active = [ALL_WORLDS, 0, 0, 0];

  function warnOfSecondWorld(): void {
    reporter.warnOnce(
      "This game has more than one world, but here all objects are drawn and collide in each.",
    );
  }

  binder.bind(WORLD_FUNCTIONS, {
    "lstg.SetWorldFlag"(mask) {
      if (!overlap(mask, 1)) warnOfSecondWorld();
      current = mask;
    },
    "lstg.GetWorldFlag": () => current,
    "lstg.ActiveWorlds"(...masks) {
      if (masks.filter(Boolean).length > 1) warnOfSecondWorld();
      active = masks;
    },
    "lstg.IsInWorld": overlap,
    "lstg.IsSameWorld": (a, b) => active.some((world) => overlap(a, world) && overlap(b, world)),
  });
}

function overlap(a: number, b: number): boolean {
  return a === b || (a & b) !== 0;
}
