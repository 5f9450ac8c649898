import type { LuaTable } from "../lua/values/values";
import { Hasher } from "../state/hasher";
import type { World } from "./world";

/**
 * A game's state in a few numbers, so that a desync can say what differs. Recordings store these by name:
 * never change what one covers, but add another.
 */
export type StateParts = Record<
  "objectCount" | "randomNumbers" | "positions" | "motion" | "otherProperties" | "members" | "globals",
  number
> &
  FlavourParts;

/** Each is there only in the flavour that has such state. */
export type FlavourParts = Partial<Record<"worlds" | "depth" | "lights" | "extendedProperties", number>>;

export function hashState(world: World, globals: LuaTable): string {
  const hasher = new Hasher().word(world.clock.frame);
  for (const part of Object.values(hashParts(world, globals))) hasher.word(part);
  return hasher.toString();
}

/** Of members and globals, only numbers and booleans count. */
export function hashParts({ pool, randomHistory, hashFlavour }: World, globals: LuaTable): StateParts {
  const [positions, motion, others, members] = [new Hasher(), new Hasher(), new Hasher(), new Hasher()];
  others.number(pool.superPause).number(pool.nextSuperPause);
  for (let o = pool.all.first; o; o = o.next) {
    positions.number(o.x).number(o.y);
    for (const value of [o.dx, o.dy, o.vx, o.vy, o.ax, o.ay, o.ag, o.maxv, o.maxvx, o.maxvy, o.rot, o.omega])
      motion.number(value);
    for (const value of [o.serial, o.timer, o.ani, o.group, o.a, o.b, o.layer, o.hscale, o.vscale])
      others.number(value);
    for (const flag of [o.bound, o.colli, o.rect, o.hide, o.navi, o.nopause]) others.word(Number(flag));
    others.text(o.status).text(o.image?.name ?? "");
    if (o.paint) others.text(o.paint.blend.vertex).text(o.paint.blend.target).word(o.paint.topLeft);
    if (o.table) members.word(hashFields(o.table));
  }
  return {
    objectCount: pool.count,
    randomNumbers: randomHistory.high >>> 0,
    positions: positions.high >>> 0,
    motion: motion.high >>> 0,
    otherProperties: others.high >>> 0,
    members: members.high >>> 0,
    globals: hashFields(globals) >>> 0,
    ...hashFlavour(),
  };
}

/** A sum, and without strings, so that neither the order of keys nor an address in a string counts. */
function hashFields(table: LuaTable): number {
  let sum = 0;
  for (const [key, value] of table.entries()) {
    if (typeof key !== "string" || (typeof value !== "number" && typeof value !== "boolean")) continue;
    sum = (sum + new Hasher().text(key).number(Number(value)).high) | 0;
  }
  return sum;
}
