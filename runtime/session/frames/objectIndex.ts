import { HITBOX_SHAPES } from "../../catalog/properties";
import type { ShapeName } from "../../engine/collision/shape";
import type { ObjectView } from "../../engine/drawing/camera";
import type { Game } from "../../engine/game";
import type { GameObject } from "../../engine/objects/gameObject";
import type { ObjectPool } from "../../engine/objects/objectPool";
import * as inSlot from "../../engine/objects/slots";
import type { StackEntry } from "../../lua/errors";
import { packLaserNodes } from "./laserNodes";

// The words of one object. The first three are integers.
const SERIAL = 0;
const TRACE = 1;
const KIND = 2;
const X = 3;
const Y = 4;
const A = 5;
const B = 6;
const ROT = 7;
const VX = 8;
const VY = 9;
const LAYER = 10;
const REACH = 11;
const WORDS = 12;

// The bits of `KIND`.
const GROUP_MASK = 31;
const IS_RECT = 32;
const COLLIDES = 64;
const IS_HIDDEN = 128;
/** An index into `SHAPES`. */
const SHAPE_SHIFT = 8;
const SHAPE_MASK = 7;
const CLASS_SHIFT = 11;
const SHAPES = [undefined, ...HITBOX_SHAPES];

/** What an object index leaves out because it is the same for every object. None of it keeps a game alive. */
export interface ObjectIndexContext {
  view: ObjectView | undefined;
  bounds: ObjectPool["bounds"];
  traces: readonly (readonly StackEntry[])[];
}

export function objectIndexContextOf({ world: { pool, painter }, script }: Game): ObjectIndexContext {
  return { view: painter.camera.objectView, bounds: pool.bounds, traces: script.traces };
}

/** Writes down the objects of a game, in memory that the next object index uses again. */
export class ObjectIndexWriter {
  private ownMemory = new Uint8Array(0);
  private floats: Float32Array = new Float32Array(0);
  private words: Int32Array = new Int32Array(0);

  /** @param room memory to use instead, if it is enough */
  take(
    game: Game,
    room?: Uint8Array,
  ): { bytes: Uint8Array; laserNodes: Uint8Array; context: ObjectIndexContext } {
    const { pool } = game.world;
    const size = pool.count * WORDS * 4;
    const isEnough = room !== undefined && room.length >= size;
    if (!isEnough && this.ownMemory.length < size) this.ownMemory = new Uint8Array(2 * size);
    const bytes = (isEnough ? room : this.ownMemory).subarray(0, size);
    this.words = new Int32Array(bytes.buffer, bytes.byteOffset, size / 4);
    this.floats = new Float32Array(bytes.buffer, bytes.byteOffset, size / 4);
    const laserNodes = packLaserNodes(game.world.testedLasers, this.write(pool));
    return { bytes, laserNodes, context: objectIndexContextOf(game) };
  }

  /** Gives the objects that may be straight lasers. */
  private write({ all, slots }: ObjectPool): GameObject[] {
    const bare: GameObject[] = [];
    const { floats, words } = this;
    const { numbers, images, inOrder } = slots;
    for (let slot = all.firstSlot, i = 0; slot !== inSlot.NO_SLOT; slot = inOrder.next[slot], i++) {
      // The mask changes nothing, but proves to V8 that no index can overflow.
      const at = (i & (inSlot.CAPACITY - 1)) * WORDS;
      const base = inSlot.baseOf(slot);
      const flags = slots.flags[slot];
      const vx = numbers[base + inSlot.VX];
      const vy = numbers[base + inSlot.VY];
      // An object that a task moves about has no velocity of its own.
      const hasVelocity = vx !== 0 || vy !== 0;
      const image = images[slot];
      words[at + SERIAL] = numbers[base + inSlot.SERIAL];
      words[at + TRACE] = numbers[base + inSlot.TRACE];
      words[at + KIND] =
        (numbers[base + inSlot.CLASS_ID] << CLASS_SHIFT) |
        kindOf(flags) |
        (numbers[base + inSlot.GROUP] & GROUP_MASK);
      floats[at + X] = numbers[base + inSlot.X];
      floats[at + Y] = numbers[base + inSlot.Y];
      floats[at + A] = numbers[base + inSlot.A];
      floats[at + B] = numbers[base + inSlot.B];
      floats[at + ROT] = numbers[base + inSlot.ROT];
      floats[at + VX] = hasVelocity ? vx : numbers[base + inSlot.DX];
      floats[at + VY] = hasVelocity ? vy : numbers[base + inSlot.DY];
      floats[at + LAYER] = numbers[base + inSlot.LAYER];
      floats[at + REACH] = image === undefined ? 0 : image.spriteAt(0).right * numbers[base + inSlot.HSCALE];
      if (flags & inSlot.SHAPE) this.writeRoundSize(at, slots.objects[slot]);
      if (image === undefined && flags & inSlot.COLLI_ON && floats[at + A] === 0)
        bare.push(slots.objects[slot]);
    }
    return bare;
  }

  private writeRoundSize(at: number, { shape, radius }: GameObject): void {
    if (shape === "circle" || shape === "point") this.floats[at + A] = this.floats[at + B] = radius;
  }
}

function kindOf(flags: number): number {
  return (
    (flags & inSlot.RECT ? IS_RECT : 0) |
    (flags & inSlot.COLLI_ON ? COLLIDES : 0) |
    (flags & inSlot.HIDE ? IS_HIDDEN : 0) |
    (((flags & inSlot.SHAPE) >> inSlot.SHAPE_SHIFT) << SHAPE_SHIFT)
  );
}

/** One object of an object index. Angles are in radians, and lengths in world units. */
export interface IndexedObject {
  serial: number;
  trace: number;
  classId: number;
  group: number;
  layer: number;
  x: number;
  y: number;
  a: number;
  b: number;
  rot: number;
  vx: number;
  vy: number;
  /** Half the width of its picture. */
  reach: number;
  rect: boolean;
  /** Absent where `rect` says it all. A circle has `a` and `b` alike. */
  shape?: ShapeName;
  colli: boolean;
  hide: boolean;
}

/** Reads the objects of one frame, oldest first. */
export class ObjectIndex implements Iterable<IndexedObject> {
  readonly count: number;
  private readonly floats: Float32Array;
  private readonly words: Int32Array;

  constructor(readonly bytes: Uint8Array) {
    this.floats = new Float32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
    this.words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
    this.count = this.words.length / WORDS;
  }

  *[Symbol.iterator](): Iterator<IndexedObject> {
    for (let index = 0; index < this.count; index++) yield this.at(index);
  }

  traceAt(index: number): number {
    return this.words[index * WORDS + TRACE];
  }

  find(serial: number): IndexedObject | undefined {
    const index = this.indexOf(serial);
    return index === undefined ? undefined : this.at(index);
  }

  /** A copy, of one object alone if a serial is given. */
  copy(serial?: number): ObjectIndex {
    if (serial === undefined) return new ObjectIndex(this.bytes.slice());
    const index = this.indexOf(serial) ?? this.count;
    return new ObjectIndex(this.bytes.slice(index * WORDS * 4, (index + 1) * WORDS * 4));
  }

  at(index: number): IndexedObject {
    const { floats, words } = this;
    const at = index * WORDS;
    const kind = words[at + KIND];
    return {
      serial: words[at + SERIAL],
      trace: words[at + TRACE],
      classId: kind >>> CLASS_SHIFT,
      group: kind & GROUP_MASK,
      layer: floats[at + LAYER],
      x: floats[at + X],
      y: floats[at + Y],
      a: floats[at + A],
      b: floats[at + B],
      rot: floats[at + ROT],
      vx: floats[at + VX],
      vy: floats[at + VY],
      reach: Math.abs(floats[at + REACH]),
      rect: (kind & IS_RECT) !== 0,
      shape: SHAPES[(kind >>> SHAPE_SHIFT) & SHAPE_MASK],
      colli: (kind & COLLIDES) !== 0,
      hide: (kind & IS_HIDDEN) !== 0,
    };
  }

  indexOf(serial: number): number | undefined {
    let [low, high] = [0, this.count];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.words[middle * WORDS + SERIAL] < serial) low = middle + 1;
      else high = middle;
    }
    return this.words[low * WORDS + SERIAL] === serial ? low : undefined;
  }
}
