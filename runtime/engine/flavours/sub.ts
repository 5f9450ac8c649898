import { HostError } from "../../lua/errors";
import { LuaTable, type LuaValue } from "../../lua/values/values";
import type { BindingContext } from "../bindings/common/bindingContext";
import { bindObjects } from "../bindings/objects/objectBinding";
import { isVersion2, toGroup } from "../bindings/objects/poolBinding";
import { type AccessorTable, createAccessors, toProperties } from "../bindings/objects/properties";
import { hitTestFor } from "../collision/intersection";
import type { FlavourModel } from "../flavourProfile";
import { adoptClass, skippableIn, toClass } from "../objects/classes";
import { currentOwnerOf, DEFAULT_MAXV, type GameObject } from "../objects/gameObject";
import type { ObjectModel } from "../objects/objectModel";
import type { ObjectPool } from "../objects/objectPool";
import { BatchedBoundsPass, BoundsPass } from "../objects/passes/boundsPass";
import {
  BatchedCollisionPass,
  CollisionPass,
  type CollisionRules,
  type GroupPair,
} from "../objects/passes/collisionPass";
import { FramePass } from "../objects/passes/framePass";
import type { ObjectPass } from "../objects/passes/pass";
import { drawSlot, drawWithAnimationBlend, RenderPass } from "../objects/passes/renderPass";
import { renderSteps, Walk } from "./walks";

export const SUB: FlavourModel = {
  launchScripts: ["launch"],
  entryScripts: ["core.lua", "main.lua", "src/main.lua"],
  bind: (context) => bindObjects(context, createSubModel(context)),
};

/**
 * The objects of every version of Sub, and of its forks. All take the same fast passes, set up here by their traits.
 * @param accessors those of all the properties, for a fork that adds some
 */
export function createSubModel(
  context: BindingContext,
  accessors: AccessorTable = createAccessors(context),
): ObjectModel {
  const { traits } = context.profile;
  const { painter, pool, settings } = context.world;
  const skippable = skippableIn(traits);
  const test = hitTestFor(traits);
  const locks = traits.locksCollidingObjects ? "colliding" : traits.locksNextObjects ? "next" : "none";
  const drawInSlot = traits.ignoresBlendOnAnimations ? drawWithAnimationBlend : drawSlot;
  const draw = ({ slots, slot }: GameObject): void => drawInSlot(painter, slots, slot);
  const isBatched = (version: LuaValue): boolean => traits.hasBatchedFrames && isVersion2(version);
  const ticksLate = (version: LuaValue): boolean => traits.ticksPauseAfterFrame && isVersion2(version);
  const adopt: ObjectModel["start"] = (object, objectClass) =>
    adoptClass(object, objectClass, pool.classes, skippable);
  return {
    properties: toProperties(settings.flavour, accessors),
    hasNativeItem: traits.hasNativeItem,
    toClass,
    start: traits.hasSignedLimits
      ? (object, objectClass) => {
          adopt(object, objectClass);
          object.maxvx = object.maxvy = DEFAULT_MAXV;
        }
      : adopt,
    ownerOf: traits.hasNativeItem ? (table) => pool.toObject(table) : currentOwnerOf,
    framePass: (version) => new FramePass(pool, isBatched(version), !ticksLate(version)),
    renderPass: () =>
      traits.locksLayers
        ? new RenderPass(pool, painter, drawInSlot)
        : new Walk(pool, renderSteps(pool, draw, pool.worlds.testForCurrent())),
    boundsPass: (version) =>
      traits.hasBatchedBounds && isVersion2(version)
        ? new BatchedBoundsPass(pool)
        : new BoundsPass(pool, traits.keepsObjectsAtNaN),
    collisionPass: (first, second) => startCollisions(pool, { test, locks }, first, second),
    updateXY: () => pool.updateXY(),
    afterFrame: (version) => pool.afterFrame(isBatched(version), ticksLate(version)),
    collides: test,
    draw,
    drawSlot: (slot) => drawInSlot(painter, pool.slots, slot),
  };
}

function startCollisions(
  pool: ObjectPool,
  rules: CollisionRules,
  first: LuaValue,
  second: LuaValue,
): ObjectPass {
  const { hasBatchedCollisions } = pool.traits;
  if (hasBatchedCollisions && pool.isColliding) throw new HostError("invalid operation");
  if (!hasBatchedCollisions || (typeof first === "number" && typeof second === "number")) {
    const count = pool.groups.length;
    return new CollisionPass(pool, [toGroup(first, 1, count), toGroup(second, 2, count)], rules);
  }
  if (!(first instanceof LuaTable)) throw new HostError("invalid parameters");
  const pairs = Array.from({ length: first.length() }, (_, i) => toGroupPair(first.get(i + 1)));
  return new BatchedCollisionPass(pool, pairs, rules.test);
}

function toGroupPair(pair: LuaValue): GroupPair {
  if (!(pair instanceof LuaTable)) throw new HostError("invalid parameters");
  return [toGroup(pair.get(1)), toGroup(pair.get(2))];
}
