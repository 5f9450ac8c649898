import type { LuaTable } from "../lua/values";
import { Hasher } from "./hasher";
import type { GameObject } from "./objects/gameObject";
import type { Subsystems } from "./subsystems";

/** Sums up the objects, the generators, and the numbers and booleans in members and globals. */
export function hashState({ clock, pool, randomHistory }: Subsystems, globals: LuaTable): string {
  const hasher = new Hasher().word(clock.frame).word(randomHistory.low).word(randomHistory.high);
  hasher.number(pool.superPause).number(pool.nextSuperPause).word(hashFields(globals));
  for (let object = pool.all.first; object; object = object.next) hashObject(hasher, object);
  return hasher.toString();
}

function hashObject(hasher: Hasher, o: GameObject): void {
  const motion = [
    o.x,
    o.y,
    o.dx,
    o.dy,
    o.vx,
    o.vy,
    o.ax,
    o.ay,
    o.ag,
    o.maxv,
    o.maxvx,
    o.maxvy,
    o.rot,
    o.omega,
  ];
  const others = [o.serial, o.timer, o.ani, o.group, o.a, o.b, o.layer, o.hscale, o.vscale];
  for (const value of motion) hasher.number(value);
  for (const value of others) hasher.number(value);
  for (const flag of [o.bound, o.colli, o.rect, o.hide, o.navi, o.nopause]) hasher.word(Number(flag));
  hasher.text(o.status).text(o.image?.name ?? "");
  if (o.paint) hasher.text(o.paint.blend.vertex).text(o.paint.blend.target).word(o.paint.topLeft);
  if (o.table) hasher.word(hashFields(o.table));
}

/** A sum, and without strings, as script engines differ in the order of keys and in addresses. */
function hashFields(table: LuaTable): number {
  let sum = 0;
  for (const [key, value] of table.entries()) {
    if (typeof key !== "string" || (typeof value !== "number" && typeof value !== "boolean")) continue;
    sum = (sum + new Hasher().text(key).number(Number(value)).high) | 0;
  }
  return sum;
}
