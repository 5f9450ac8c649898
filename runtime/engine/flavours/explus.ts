import { EXPLUS_FUNCTIONS } from "../../api/flavours/older";
import { toPiece } from "../../lua/coercions";
import type { BindingContext } from "../bindingContext";
import { namedShapesCollide } from "../collision/namedShapes";
import { BoundsPass } from "../objects/boundsPass";
import { adoptClass, skippableIn, toClass } from "../objects/classes";
import { FramePass } from "../objects/framePass";
import { currentOwnerOf, DEFAULT_MAXV, type GameObject } from "../objects/gameObject";
import type { ObjectModel } from "../objects/objectModel";
import { toGroup } from "../objects/poolBinding";
import { type AccessorTable, createAccessors, setImage, toProperties } from "../objects/properties";
import { drawObject } from "../objects/renderPass";
import type { Model } from "../profile";
import { bindInputBus } from "./inputBus";
import { bindOlderEngine, wrappedInteger } from "./older";
import { collisionSteps, hitsBetween, renderSteps, Walk } from "./walks";

export const EXPLUS: Model = {
  launchScripts: ["launch"],
  entryScripts: ["core.lua", "main.lua", "src/main.lua"],
  boundsReason: undefined,
  random: { reversedInteger: wrappedInteger, swapsFloatBounds: false },
  bind,
};

function bind(context: BindingContext): void {
  bindOlderEngine(context, createModel(context));
  bindInputBus(context);
  context.binder.bind(EXPLUS_FUNCTIONS, {
    "lstg.ANSIToUTF8": (text) => text,
    "lstg.UTF8ToANSI": (text) => text,
  });
}

function createModel(context: BindingContext): ObjectModel {
  const { painter, pool } = context.engine;
  const skippable = skippableIn(context.profile.traits);
  const draw = (object: GameObject): void => drawObject(painter, object);
  const collides = (p: GameObject, q: GameObject): boolean =>
    namedShapesCollide(p, q) && pool.worlds.areShared(p.world, q.world);
  return {
    properties: toProperties("explus", ownAccessors(context)),
    hasNativeItem: false,
    toClass,
    start(object, objectClass) {
      adoptClass(object, objectClass, pool.classes, skippable);
      object.maxvx = object.maxvy = DEFAULT_MAXV;
    },
    ownerOf: currentOwnerOf,
    framePass: () => new FramePass(pool, false),
    renderPass: () => new Walk(pool, renderSteps(pool, draw, pool.worlds.testForCurrent())),
    boundsPass: () => new BoundsPass(pool, true),
    collisionPass: (first, second) =>
      new Walk(pool, collisionSteps(pool, hitsBetween(pool, toGroup(first), toGroup(second), collides))),
    updateXY: () => pool.updateXY(),
    afterFrame: () => pool.afterFrame(false),
    collides: namedShapesCollide,
    draw,
  };
}

function ownAccessors(context: BindingContext): AccessorTable {
  const shared = createAccessors(context);
  return { ...shared, img: [shared.img[0], (o, v) => setImage(context.engine, o, toPiece(v))] };
}
