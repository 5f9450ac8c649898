import type { LuaTable, LuaValue } from "../lua/values/values";
import { Hasher } from "../state/hasher";
import type { Image } from "./drawing/images";
import type { Paint } from "./drawing/paint";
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
  let lastImage: Image | undefined;
  let imageHash = 0;
  for (let slot = pool.all.firstSlot; slot !== at.NO_SLOT; slot = inOrder.next[slot]) {
    const base = at.baseOf(slot);
    const image = images[slot];
    if (image !== lastImage) imageHash = image ? hashOfName(image.name).high : 0;
    lastImage = image;
    positions.word(mix(0, words, base, POSITION));
    motion.word(mix(0, words, base, MOTION));
    others.word(mix(imageHash ^ flagsHashOf(flags[slot]), words, base, OTHERS));
    // Few objects have these, and a look at each object would miss the CPU's cache.
    if (!(flags[slot] & (at.IS_LIMITED | at.IS_RENDER_CLASS))) continue;
    const { maxv, maxvx, maxvy, paint } = objects[slot];
    if (flags[slot] & at.IS_LIMITED) motion.number(maxv).number(maxvx).number(maxvy);
    if (paint) hashPaint(paint, others);
  }
  // In a short loop of their own, the cache misses of several tables overlap.
  for (let slot = pool.all.firstSlot; slot !== at.NO_SLOT; slot = inOrder.next[slot]) {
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

const POSITION = [at.X, at.Y];
const MOTION = [at.DX, at.DY, at.VX, at.VY, at.AX, at.AY, at.AG, at.ROT, at.OMEGA];
const OTHERS = [at.SERIAL, at.TIMER, at.ANI, at.GROUP, at.A, at.B, at.LAYER, at.HSCALE, at.VSCALE];
const NAN_HIGH_WORD = 0x7ff80000;

/** Mixes some of a slot's numbers into one word, from their bits. */
function mix(start: number, words: Int32Array, base: number, offsets: readonly number[]): number {
  let sum = start;
  for (let i = offsets.length - 1; i >= 0; i--) {
    const index = (base + offsets[i]) << 1;
    const high = words[index + 1];
    // The bits of a NaN depend on the processor.
    const bits = (high & NAN_HIGH_WORD) === NAN_HIGH_WORD ? -1 : words[index] ^ high ^ (high >>> 15);
    sum = Math.imul((sum + bits) | 0, 0x9e3779b1);
  }
  return sum;
}

function hashPaint({ blend, topLeft }: Paint, hasher: Hasher): void {
  hasher.word(hashOfName(blend.vertex).high).word(hashOfName(blend.target).high).word(topLeft);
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
// eslint-disable-next-line no-restricted-syntax -- it lasts for one call of hashFields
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
