import type { LuaTable, LuaValue } from "../lua/values/values";
import { Hasher } from "../state/hasher";
import * as at from "./objects/slots";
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

/** The parts of new recordings. Those that end in 2 cover what their namesakes do, several times more quickly. */
export type QuickParts = Omit<StateParts, ObjectPart> & Record<`${ObjectPart}2`, number>;

type ObjectPart = "positions" | "motion" | "otherProperties";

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

export function hashQuickParts({ pool, randomHistory, hashFlavour }: World, globals: LuaTable): QuickParts {
  const { numbers, flags, tables, images, objects, inOrder } = pool.slots;
  const [positions, motion, others, members] = [new Hasher(), new Hasher(), new Hasher(), new Hasher()];
  others.number(pool.superPause).number(pool.nextSuperPause);
  const words = new Int32Array(numbers.buffer, numbers.byteOffset, 2 * numbers.length);
  // Each object's numbers are first mixed into one word, so that the CPU can work on several objects at once.
  const mix = (sum: number, index: number): number => {
    const high = words[2 * index + 1];
    // The bits of a NaN depend on the processor.
    const bits = Number.isNaN(numbers[index]) ? -1 : words[2 * index] + (high ^ (high >>> 15));
    return Math.imul((sum + bits) | 0, 0x9e3779b1);
  };
  let [lastImage, imageHash]: [unknown, number] = [undefined, 0];
  for (let slot = pool.all.firstSlot; slot !== at.NO_SLOT; slot = inOrder.next[slot]) {
    const base = at.baseOf(slot);
    positions.word(mix(mix(0, base + at.X), base + at.Y));
    let sum = mix(mix(mix(0, base + at.ROT), base + at.OMEGA), base + at.AG);
    sum = mix(mix(mix(sum, base + at.DX), base + at.VX), base + at.AX);
    motion.word(mix(mix(mix(sum, base + at.DY), base + at.VY), base + at.AY));
    if (flags[slot] & at.IS_LIMITED)
      motion.number(objects[slot].maxv).number(objects[slot].maxvx).number(objects[slot].maxvy);

    const image = images[slot];
    if (image !== lastImage) [lastImage, imageHash] = [image, image ? hashOfName(image.name).high : 0];
    sum = mix(
      mix(mix(imageHash ^ flagsHashOf(flags[slot]), base + at.SERIAL), base + at.TIMER),
      base + at.ANI,
    );
    sum = mix(mix(mix(sum, base + at.GROUP), base + at.A), base + at.B);
    others.word(mix(mix(mix(sum, base + at.LAYER), base + at.HSCALE), base + at.VSCALE));
    const { paint } = objects[slot];
    if (paint)
      others
        .word(hashOfName(paint.blend.vertex).high)
        .word(hashOfName(paint.blend.target).high)
        .word(paint.topLeft);
    const table = tables[slot];
    if (table) members.word(hashFields(table));
  }
  return {
    objectCount: pool.count,
    randomNumbers: randomHistory.high >>> 0,
    positions2: positions.high >>> 0,
    motion2: motion.high >>> 0,
    otherProperties2: others.high >>> 0,
    members: members.high >>> 0,
    globals: hashFields(globals) >>> 0,
    ...hashFlavour(),
  };
}

/** Recordings must not depend on which bit a flag has. */
function flagsHashOf(flags: number): number {
  return (
    (flags & at.BOUND ? 1 : 0) |
    (flags & at.COLLI_ON ? 2 : 0) |
    (flags & at.RECT ? 4 : 0) |
    (flags & at.HIDE ? 8 : 0) |
    (flags & at.NAVI ? 16 : 0) |
    (flags & at.NOPAUSE ? 32 : 0) |
    (flags & at.IS_DELETED ? 64 : 0) |
    (flags & at.IS_KILLED ? 128 : 0)
  );
}

const MAX_NAMES = 20_000;
const nameHashes = new Map<string, Readonly<Hasher>>();

function hashOfName(name: string): Readonly<Hasher> {
  let hasher = nameHashes.get(name);
  if (hasher) return hasher;
  if (nameHashes.size === MAX_NAMES) nameHashes.clear();
  nameHashes.set(name, (hasher = new Hasher().text(name)));
  return hasher;
}

const fieldHasher = new Hasher();
// eslint-disable-next-line no-restricted-syntax -- each call of `hashFields` starts it afresh
let fieldSum = 0;

function addField(key: string, value: LuaValue): void {
  if (typeof value !== "number" && typeof value !== "boolean") return;
  ({ low: fieldHasher.low, high: fieldHasher.high } = hashOfName(key));
  fieldSum = (fieldSum + fieldHasher.number(Number(value)).high) | 0;
}

/** A sum, and without strings, so that neither the order of keys nor an address in a string counts. */
function hashFields(table: LuaTable): number {
  fieldSum = 0;
  table.forEachStringKey(addField);
  return fieldSum;
}
