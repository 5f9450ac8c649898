import { HostError } from "../../lua/errors";
import { LuaTable, type LuaValue } from "../../lua/values";
import type { BindingContext } from "../bindingContext";
import { collides } from "../collision/intersection";
import { BatchedBoundsPass, BoundsPass } from "../objects/boundsPass";
import { adoptClass, toClass } from "../objects/classes";
import { BatchedCollisionPass, CollisionPass, type GroupPair } from "../objects/collisionPass";
import { FramePass } from "../objects/framePass";
import { bindObjects } from "../objects/objectBinding";
import type { ObjectModel } from "../objects/objectModel";
import type { ObjectPool } from "../objects/objectPool";
import type { Pass } from "../objects/pass";
import { toGroup } from "../objects/poolBinding";
import { createAccessors, toProperties } from "../objects/properties";
import { drawObject, drawSlot, RenderPass } from "../objects/renderPass";
import { bindWorlds } from "../objects/worldBinding";
import type { Model } from "../profile";

export const SUB: Model = {
  launchScripts: ["launch"],
  entryScripts: ["core.lua", "main.lua", "src/main.lua"],
  boundsReason: "luastg:leave_world_border",
  random: { swapsFloatBounds: true },
  bind(context) {
    bindObjects(context, createModel(context));
    bindWorlds(context);
  },
};

function createModel(context: BindingContext): ObjectModel {
  const { painter, pool } = context.engine;
  return {
    properties: toProperties(context.engine.settings.flavour, createAccessors(context)),
    hasNativeItem: true,
    toClass,
    start: (object, objectClass) => adoptClass(object, objectClass, pool.classes),
    ownerOf: (table) => pool.toObject(table),
    framePass: (version) => new FramePass(pool, isVersion2(version)),
    renderPass: () => new RenderPass(pool, painter),
    boundsPass: (version) => (isVersion2(version) ? new BatchedBoundsPass(pool) : new BoundsPass(pool)),
    collisionPass: (first, second) => startCollisions(pool, first, second),
    updateXY: () => pool.updateXY(),
    afterFrame: (version) => pool.afterFrame(isVersion2(version)),
    collides,
    draw: (object) => drawObject(painter, object),
    drawSlot: (slot) => drawSlot(painter, pool.slots, slot),
  };
}

function isVersion2(version: LuaValue): boolean {
  return typeof version === "number" && Math.trunc(version) === 2;
}

function startCollisions(pool: ObjectPool, first: LuaValue, second: LuaValue): Pass {
  if (pool.isColliding) throw new HostError("invalid operation");
  if (typeof first === "number" && typeof second === "number")
    return new CollisionPass(pool, [toGroup(first), toGroup(second)]);
  if (!(first instanceof LuaTable)) throw new HostError("invalid parameters");
  return new BatchedCollisionPass(
    pool,
    Array.from({ length: first.length() }, (_, i) => toGroupPair(first.get(i + 1))),
  );
}

function toGroupPair(pair: LuaValue): GroupPair {
  if (!(pair instanceof LuaTable)) throw new HostError("invalid parameters");
  return [toGroup(pair.get(1)), toGroup(pair.get(2))];
}
