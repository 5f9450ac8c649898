import { EXPLUS_FUNCTIONS } from "../../api/flavours/older";
import { toPiece } from "../../lua/coercions";
import type { BindingContext } from "../bindingContext";
import { namedShapesCollide } from "../collision/namedShapes";
import { adoptClass, FRAME, RENDER, toClass } from "../objects/classes";
import type { GameObject } from "../objects/gameObject";
import { speedOf } from "../objects/motion";
import type { ObjectModel } from "../objects/objectModel";
import type { ObjectPool } from "../objects/objectPool";
import { CAPACITY, GROUP_COUNT } from "../objects/slots";
import { toGroup } from "../objects/poolBinding";
import { type AccessorTable, channelAt, setImage, toProperties } from "../objects/properties";
import { drawObject } from "../objects/renderPass";
import { ALL_WORLDS, bindWorlds, overlap, WorldMasks } from "../objects/worldBinding";
import type { Model } from "../profile";
import { Hasher } from "../hasher";
import { bindInputBus } from "./inputBus";
import { bindOlderEngine, currentOwnerOf, olderAccessors, settle, wrappedInteger } from "./older";
import { boundsSteps, collisionSteps, hitsBetween, isBeyond, renderSteps, type Steps, Walk } from "./walks";

export const EXPLUS: Model = {
  launchScripts: ["launch"],
  entryScripts: ["core.lua", "main.lua", "src/main.lua"],
  boundsReason: undefined,
  random: { reversedInteger: wrappedInteger, swapsFloatBounds: false },
  bind,
};

const NO_LIMIT = Number.MAX_VALUE / 2;
/** `default_function` can skip no others. */
const SKIPPABLE = FRAME | RENDER;

/** What ExPlus adds to the pool. The three lists go by id. */
class Worlds extends WorldMasks {
  readonly world = new Int32Array(CAPACITY);
  readonly pause = new Int32Array(CAPACITY);
  readonly rmove = new Uint8Array(CAPACITY);
  /** The object whose callback a pass is running. */
  running: GameObject | undefined = undefined;

  isInCurrent({ id }: GameObject): boolean {
    return overlap(this.world[id], this.current);
  }

  /** Recordings store this: never change what it covers. */
  hash(pool: ObjectPool): number {
    const hasher = new Hasher().word(this.current);
    for (const world of this.active) hasher.word(world);
    for (let o = pool.all.first; o; o = o.next)
      hasher.word(this.world[o.id]).word(this.pause[o.id]).word(this.rmove[o.id]);
    return hasher.high >>> 0;
  }

  *keepingTrack(steps: Steps): Steps {
    for (this.running of steps) yield this.running;
    this.running = undefined;
  }
}

function bind(context: BindingContext): void {
  const worlds = new Worlds();
  bindOlderEngine(context, createModel(context, worlds));
  bindWorlds(context, worlds);
  bindInputBus(context);
  context.engine.hashFlavour = () => ({ worlds: worlds.hash(context.engine.pool) });
  context.binder.bind(EXPLUS_FUNCTIONS, {
    "lstg.GetCurrentObject": () => worlds.running?.table,
    "lstg.ANSIToUTF8": (text) => text,
    "lstg.UTF8ToANSI": (text) => text,
  });
}

function createModel(context: BindingContext, worlds: Worlds): ObjectModel {
  const { painter, pool } = context.engine;
  const walk = (steps: Steps): Walk => new Walk(pool, worlds.keepingTrack(steps));
  const draw = (object: GameObject): void => drawObject(painter, object);
  const collides = (p: GameObject, q: GameObject): boolean =>
    namedShapesCollide(p, q) && worlds.areShared(worlds.world[p.id], worlds.world[q.id]);
  return {
    properties: toProperties("explus", createAccessors(context, worlds)),
    hasNativeItem: false,
    toClass,
    start(object, objectClass) {
      const { id } = object;
      adoptClass(object, objectClass, pool.classes);
      object.callbacks |= ~SKIPPABLE;
      object.maxvx = object.maxvy = NO_LIMIT;
      settle(object);
      worlds.world[id] = worlds.running ? worlds.world[worlds.running.id] : ALL_WORLDS;
      worlds.pause[id] = worlds.rmove[id] = 0;
    },
    ownerOf: currentOwnerOf,
    framePass: () => walk(frameSteps(pool, worlds)),
    renderPass: () => walk(renderSteps(pool, draw, (object) => worlds.isInCurrent(object))),
    boundsPass: () =>
      walk(boundsSteps(pool, (object) => worlds.isInCurrent(object) && isBeyond(object, pool.bounds))),
    collisionPass: (first, second) =>
      walk(collisionSteps(pool, hitsBetween(pool, toGroup(first), toGroup(second), collides))),
    updateXY: () => pool.updateXY(),
    afterFrame: () => pool.afterFrame(false),
    collides,
    draw,
  };
}

function createAccessors(context: BindingContext, { world, pause, rmove }: Worlds): AccessorTable {
  const { pool } = context.engine;
  const shared = olderAccessors(context);
  const wrap = (value: number): number => value & 255;
  return {
    ...shared,
    world: [(o) => world[o.id], (o, v: number) => (world[o.id] = v)],
    pause: [(o) => pause[o.id], (o, v: number) => (pause[o.id] = v)],
    rmove: [(o) => rmove[o.id] === 1, (o, v: boolean) => (rmove[o.id] = Number(v))],
    maxv: [(o) => o.maxv, (o, v: number) => (o.maxv = v)],
    maxvx: [(o) => o.maxvx, (o, v: number) => (o.maxvx = v)],
    maxvy: [(o) => o.maxvy, (o, v: number) => (o.maxvy = v)],
    group: [(o) => o.group, (o, v: number) => v >= 0 && v < GROUP_COUNT && pool.setGroupByAge(o, v)],
    img: [shared.img[0], (o, v) => setImage(context.engine, o, toPiece(v))],
    class: [
      shared.class[0],
      (o, v) => {
        shared.class[1]?.(o, v);
        o.callbacks |= ~SKIPPABLE;
      },
    ],
    _a: channelAt(24, wrap),
    _r: channelAt(16, wrap),
    _g: channelAt(8, wrap),
    _b: channelAt(0, wrap),
  };
}

function* frameSteps(pool: ObjectPool, { pause, rmove }: Worlds): Steps {
  pool.tickSuperPause();
  const isPaused = pool.superPause > 0;
  for (let object = pool.all.first; object; object = object.next) {
    if (object.isSuspended || (isPaused && !object.nopause)) continue;
    if (object.callbacks & FRAME) yield object;
    if (pause[object.id] > 0) {
      pause[object.id]--;
      continue;
    }
    if (rmove[object.id]) deriveVelocity(object);
    else move(object);
    object.rot += object.omega;
    object.emitter?.follow(object);
  }
}

function deriveVelocity(object: GameObject): void {
  object.vx = object.x - object.lastX;
  object.vy = object.y - object.lastY;
}

/** Unlike Sub's, this takes a negative limit as it is, which turns the velocity round. */
function move(object: GameObject): void {
  object.vx += object.ax;
  object.vy = object.vy + object.ay - object.ag;
  const speed = speedOf(object);
  const factor = object.maxv === 0 ? 0 : object.maxv < speed ? object.maxv / speed : 1;
  object.vx = limited(object.vx * factor, object.maxvx);
  object.vy = limited(object.vy * factor, object.maxvy);
  object.x += object.vx;
  object.y += object.vy;
}

function limited(value: number, limit: number): number {
  return Math.abs(value) > limit ? limit * (value > 0 ? 1 : -1) : value;
}
