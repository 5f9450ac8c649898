import { HostError } from "../../../lua/errors";
import { atan2 } from "../../../lua/math";
import { LuaTable, type LuaValue } from "../../../lua/values/values";
import type { BindingContext } from "../../bindings/common/bindingContext";
import { toGroup } from "../../bindings/objects/poolBinding";
import { namedShapesCollide } from "../../collision/namedShapes";
import { FRAME } from "../../objects/classes";
import { type GameObject, tiedObjectOf, toGameObject } from "../../objects/gameObject";
import { settle } from "../../objects/motion";
import type { ObjectModel } from "../../objects/objectModel";
import type { ObjectPool } from "../../objects/objectPool";
import {
  boundsSteps,
  collisionSteps,
  type Hit,
  hitsBetween,
  type PairTest,
  renderSteps,
  type Steps,
  Walk,
} from "../walks";
import { drawExtended } from "./drawing/drawing";
import { createProperties } from "./properties";
import type { Extension, XState } from "./state";

const { fround: f } = Math;

export function createModel(context: BindingContext, x: XState): ObjectModel {
  const { pool } = context.world;
  const draw = (object: GameObject): void => drawExtended(x, object);
  return {
    properties: createProperties(context, x),
    hasNativeItem: false,
    toClass(value) {
      x.classes.find(value);
      return value as LuaTable;
    },
    start(object, objectClass) {
      const registration = x.classes.find(objectClass);
      object.classId = pool.classes.idOf(objectClass);
      object.callbacks = ~registration.skipped;
      object.shape = "circle";
      settle(object.slots, object.slot);
      x.extend(object, registration);
    },
    ownerOf(table) {
      const object = tiedObjectOf(table);
      if (!object) throw new HostError("invalid lstg object");
      return object;
    },
    framePass: () => new Walk(pool, frameSteps(x)),
    renderPass: () => new Walk(pool, renderSteps(pool, draw)),
    boundsPass: () =>
      new Walk(
        pool,
        boundsSteps(pool, (object) => !isWithin(object, pool.bounds)),
      ),
    collisionPass: (first, second) => collisionPass(pool, first, second, namedShapesCollide),
    updateXY: () => undefined,
    afterFrame: () => pool.afterFrame(false),
    collides: namedShapesCollide,
    draw,
  };
}

/** `CollisionCheck3D`. */
export function sphereCollisionPass(x: XState, first: LuaValue, second: LuaValue): Walk {
  return collisionPass(x.world.pool, first, second, (p, q) => {
    const [dx, dy, dz, reach] = [p.x - q.x, p.y - q.y, x.of(p).z - x.of(q).z, p.radius + q.radius];
    return p.colli && q.colli && dx * dx + dy * dy + dz * dz < reach * reach;
  });
}

function* frameSteps(x: XState): Steps {
  const { all } = x.world.pool;
  for (let object = all.first; object; object = object.next) {
    // Registering a class again may have changed what it leaves to the engine.
    object.callbacks = ~x.of(object).registration.skipped;
    if (!object.isSuspended && object.callbacks & FRAME) yield object;
  }
  for (let object = all.first; object; object = object.next) {
    if (object.isSuspended) continue;
    const extension = x.of(object);
    move(object);
    if (extension.registration.is3d) moveInDepth(extension);
    object.emitter?.follow(object);
  }
}

function move(object: GameObject): void {
  object.vx = f(object.vx + object.ax);
  object.vy = f(object.vy + object.ay);
  object.x = f(object.x + object.vx);
  object.y = f(object.y + object.vy);
  object.rot = f(object.rot + object.omega);
  object.dx = f(object.x - object.lastX);
  object.dy = f(object.y - object.lastY);
  settle(object.slots, object.slot);
  if (object.navi && (object.dx !== 0 || object.dy !== 0)) object.rot = f(atan2(object.dy, object.dx));
}

function moveInDepth(depth: Extension): void {
  const { lastZ = depth.z } = depth;
  depth.vz = f(depth.vz + depth.az);
  depth.z = f(depth.z + depth.vz);
  depth.dz = f(depth.z - lastZ);
  depth.lastZ = depth.z;
}

export function isWithin(
  { x, y }: Pick<GameObject, "x" | "y">,
  { left, right, bottom, top }: ObjectPool["bounds"],
): boolean {
  return x > left && x < right && y > bottom && y < top;
}

/** Each side is a group or an object. Two different groups are tested in full before the first callback. */
function collisionPass(pool: ObjectPool, first: LuaValue, second: LuaValue, touch: PairTest): Walk {
  const test: PairTest = (p, q) => p !== q && touch(p, q);
  if (first instanceof LuaTable || second instanceof LuaTable)
    return new Walk(
      pool,
      collisionSteps(pool, hitsAmong(membersOf(pool, first), membersOf(pool, second), test)),
    );
  const hits = hitsBetween(pool, toGroup(first), toGroup(second), test);
  return new Walk(pool, collisionSteps(pool, first === second ? hits : [...hits]));
}

function membersOf(pool: ObjectPool, side: LuaValue): GameObject[] {
  if (side instanceof LuaTable) return [toGameObject(side)];
  const members = [];
  for (let object = pool.groups[toGroup(side)].first; object; object = object.nextInGroup)
    members.push(object);
  return members;
}

function* hitsAmong(objects: GameObject[], others: GameObject[], test: PairTest): Generator<Hit> {
  for (const object of objects) for (const other of others) if (test(object, other)) yield [object, other];
}
