import { WORLD_CHANGES, WORLD_FUNCTIONS } from "../../../catalog/lstg/worlds";
import { Hasher } from "../../../state/hasher";
import type { ObjectModel } from "../../objects/objectModel";
import type { ObjectPool } from "../../objects/objectPool";
import { overlap } from "../../objects/worlds";
import type { BindingContext } from "../common/bindingContext";

export function bindWorlds({ binder, profile, world }: BindingContext, { collides }: ObjectModel): void {
  const { pool, reporter } = world;
  binder.bind(WORLD_FUNCTIONS, {
    "lstg.SetWorldFlag": (mask) => (pool.worlds.current = mask | 0),
    "lstg.GetWorldFlag": () => pool.worlds.current,
    "lstg.ActiveWorlds": (...masks) => (pool.worlds.active = masks.map((mask) => mask | 0)),
    "lstg.IsInWorld": overlap,
    "lstg.IsSameWorld": (a, b) => pool.worlds.areShared(a, b),
    "lstg.GetCurrentObject"() {
      const table = pool.slots.objectIn(pool.slots.running)?.table;
      if (table && profile.traits.breaksOnCurrentObject)
        reporter.warnOnce(
          `In ${profile.name}, lstg.GetCurrentObject breaks the object whose callback calls it.`,
        );
      return table;
    },
  });
  binder.bind(WORLD_CHANGES, {
    "lstg.ColliCheck": (p, q, ignoresWorlds) =>
      collides(p, q) && (ignoresWorlds || pool.worlds.areShared(p.world, q.world)),
  });
  world.hashFlavour = () => ({ worlds: hashWorlds(pool) });
}

/** With `pause` and `rmove`, which only flavours with worlds have. Recordings store this: never change what it covers. */
function hashWorlds({ worlds, all }: ObjectPool): number {
  const hasher = new Hasher().word(worlds.current);
  for (const mask of worlds.active) hasher.word(mask);
  for (let o = all.first; o; o = o.next) hasher.word(o.world).word(o.pause).word(Number(o.rmove));
  return hasher.high >>> 0;
}
