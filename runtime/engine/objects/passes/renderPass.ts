import type { LuaTable } from "../../../lua/values/values";
import { FLAT_DEPTH } from "../../drawing/drawList";
import { Animation } from "../../drawing/images";
import { Paint } from "../../drawing/paint";
import type { Painter } from "../../drawing/painter";
import type { Emitter } from "../../particles/emitter";
import { RENDER } from "../classes";
import type { GameObject } from "../gameObject";
import type { ObjectPool } from "../objectPool";
import {
  ANI,
  baseOf,
  HAS_EMITTER,
  HAS_OWN_WORLD,
  HIDE,
  IS_LIVE,
  IS_RENDER_CLASS,
  IS_UNSORTED,
  NO_SLOT,
  PLACED,
  type Slots,
} from "../slots";
import { ALL_WORLDS, overlap } from "../worlds";
import { ObjectPass } from "./pass";

export type DrawSlot = (painter: Painter, slots: Slots, slot: number) => void;

/** `ObjRender`. */
export class RenderPass extends ObjectPass {
  private readonly sorted: Int32Array;
  private readonly isInWorld: (object: GameObject) => boolean;
  /** An object is surely shown if `IS_LIVE` is all that it has of these flags. */
  private readonly doubts: number;
  private position = 0;
  private nextPrefetch = 0;
  private newbornsSeen = 0;
  private current = NO_SLOT;

  constructor(
    pool: ObjectPool,
    private readonly painter: Painter,
    private readonly draw: DrawSlot,
  ) {
    super(pool);
    this.sorted = pool.renderOrder.settle();
    this.isInWorld = pool.worlds.testForCurrent();
    this.doubts = overlap(pool.worlds.current, ALL_WORLDS) ? IS_LIVE | HIDE | HAS_OWN_WORLD : 0;
    pool.isRendering = true;
  }

  advance(slots: Slots): LuaTable | undefined {
    const { flags } = slots;
    const { doubts, draw } = this;
    for (let slot; (slot = this.current = this.nextInOrder(slots)) !== NO_SLOT;) {
      if ((flags[slot] & doubts) !== IS_LIVE && !this.isShown(slots, slot)) continue;
      if (flags[slot] & RENDER) return slots.tables[(slots.running = slot)];
      draw(this.painter, slots, slot);
    }
    slots.running = NO_SLOT;
    this.pool.isRendering = false;
    return undefined;
  }

  private isShown({ flags, objects }: Slots, slot: number): boolean {
    return (flags[slot] & (HIDE | IS_LIVE)) === IS_LIVE && this.isInWorld(objects[slot]);
  }

  private nextInOrder(slots: Slots): number {
    const { sorted, position, pool } = this;
    if (pool.renderOrder.unsorted.length > 0) return this.nextAmongNewborns();
    if (position === this.nextPrefetch) {
      prefetch(slots, sorted, position);
      this.nextPrefetch += BATCH;
    }
    return position < sorted.length ? sorted[this.position++] : NO_SLOT;
  }

  /** Objects born during the pass are stuck on layer 0, so they are in order already. */
  private nextAmongNewborns(): number {
    const { current, sorted } = this;
    const { renderOrder: order, slots } = this.pool;
    const newborns = order.unsorted;
    while (this.position < sorted.length && slots.flags[sorted[this.position]] & IS_UNSORTED) this.position++;
    while (
      current !== NO_SLOT &&
      this.newbornsSeen < newborns.length &&
      order.compare(newborns[this.newbornsSeen], current) <= 0
    )
      this.newbornsSeen++;
    const old = sorted.at(this.position) ?? NO_SLOT;
    const newborn = newborns.at(this.newbornsSeen);
    if (newborn !== undefined && (old === NO_SLOT || order.compare(newborn, old) < 0))
      return newborns[this.newbornsSeen++];
    this.position++;
    return old;
  }
}

/** The built-in drawing of an object. */
export function drawObject(painter: Painter, { slots, slot }: GameObject): void {
  drawSlot(painter, slots, slot);
}

export function drawSlot(painter: Painter, slots: Slots, slot: number): void {
  const image = slots.images[slot];
  if (image === undefined) return;
  const flags = slots.flags[slot];
  if (flags & HAS_EMITTER) return drawParticles(painter, slots.objects[slot]);
  const paint = flags & IS_RENDER_CLASS ? paintOf(slots.objects[slot]) : image.paint;
  const { numbers } = slots;
  const base = baseOf(slot);
  painter.drawSpriteAt(image.spriteAt(numbers[base + ANI]), paint, numbers, base + PLACED, FLAT_DEPTH);
}

/** `drawSlot` for the flavours in which `_blend` does not reach an animation. */
export function drawWithAnimationBlend(painter: Painter, slots: Slots, slot: number): void {
  if (slots.flags[slot] & IS_RENDER_CLASS) drawTinted(painter, slots, slot);
  else drawSlot(painter, slots, slot);
}

function drawTinted(painter: Painter, slots: Slots, slot: number): void {
  const image = slots.images[slot];
  if (!(image instanceof Animation)) return drawSlot(painter, slots, slot);
  const paint = paintOf(slots.objects[slot]);
  const { blend } = paint;
  paint.blend = image.paint.blend;
  drawSlot(painter, slots, slot);
  paint.blend = blend;
}

function drawParticles(painter: Painter, object: GameObject): void {
  const emitter = object.emitter as Emitter;
  if (object.isRenderClass) {
    emitter.paint.blend = paintOf(object).blend;
    emitter.paint.argb = paintOf(object).argb;
  }
  emitter.draw(painter, object.hscale, object.vscale);
}

export function paintOf(object: GameObject): Paint {
  return (object.paint ??= new Paint());
}

// Drawing goes by layer, and so jumps about in memory: each callback would begin by waiting for its table.
// Reading a batch of tables first, in a loop that does nothing else, lets the processor wait for them all at once.

/** Small enough to stay in the nearest cache. */
const BATCH = 48;

/** Keeps the reads from being optimised away. */
const sink = new Int32Array(1);

/** Reads the tables of the batch that begins at `row[start]`. */
function prefetch({ tables }: Slots, row: Int32Array, start: number): void {
  const end = Math.min(start + BATCH, row.length);
  let found = 0;
  for (let i = start; i < end; i++) if (tables[row[i]]?.getMetatable() !== undefined) found++;
  sink[0] = found;
}
