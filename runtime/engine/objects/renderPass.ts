import type { LuaTable } from "../../lua/values";
import { Paint } from "../drawing/paint";
import type { Painter } from "../drawing/painter";
import type { Emitter } from "../particles/emitter";
import { RENDER } from "./classes";
import type { GameObject } from "./gameObject";
import type { ObjectPool } from "./objectPool";
import { Pass } from "./pass";
import { compare } from "./renderOrder";

export const OBJECT_DEPTH = 0.5;

/** `ObjRender`. */
export class RenderPass extends Pass {
  private readonly sorted: readonly GameObject[];
  private position = 0;
  private newbornsSeen = 0;
  private current: GameObject | undefined = undefined;

  constructor(
    pool: ObjectPool,
    private readonly painter: Painter,
  ) {
    super(pool);
    this.sorted = pool.renderOrder.settle();
    pool.isRendering = true;
    painter.camera.noteObjectView();
  }

  advance(): LuaTable | undefined {
    for (let object = this.nextInOrder(); object !== undefined; object = this.nextInOrder()) {
      if (object.hide || object.table === undefined) continue;
      if (object.callbacks & RENDER) return object.table;
      drawObject(this.painter, object);
    }
    this.pool.isRendering = false;
    return undefined;
  }

  private nextInOrder(): GameObject | undefined {
    const { sorted } = this;
    if (this.pool.renderOrder.unsorted.length > 0) return this.nextAmongNewborns();
    return this.position < sorted.length ? (this.current = sorted[this.position++]) : undefined;
  }

  /** Objects born during the pass are stuck on layer 0, so they are in order already. */
  private nextAmongNewborns(): GameObject | undefined {
    const { current, sorted } = this;
    const newborns = this.pool.renderOrder.unsorted;
    while (sorted[this.position]?.isUnsorted) this.position++;
    while (current && newborns[this.newbornsSeen] && compare(newborns[this.newbornsSeen], current) <= 0)
      this.newbornsSeen++;
    const old = sorted.at(this.position);
    const newborn = newborns.at(this.newbornsSeen);
    if (newborn && (!old || compare(newborn, old) < 0)) return (this.current = newborns[this.newbornsSeen++]);
    this.position++;
    return (this.current = old);
  }
}

/** The built-in drawing of an object. */
export function drawObject(painter: Painter, object: GameObject): void {
  const { image } = object;
  if (image === undefined) return;
  if (object.emitter !== undefined) return drawParticles(painter, object, object.emitter);
  const paint = object.isRenderClass ? paintOf(object) : image.paint;
  painter.drawSprite(image.spriteAt(object.ani), paint, object, OBJECT_DEPTH);
}

function drawParticles(painter: Painter, object: GameObject, emitter: Emitter): void {
  if (object.isRenderClass) {
    emitter.paint.blend = paintOf(object).blend;
    emitter.paint.argb = paintOf(object).argb;
  }
  emitter.draw(painter, object.hscale, object.vscale);
}

export function paintOf(object: GameObject): Paint {
  return (object.paint ??= new Paint());
}
