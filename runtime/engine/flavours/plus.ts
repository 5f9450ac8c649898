import { LuaTable, type LuaValue } from "../../lua/values/values";
import { type BindingContext, checkFor, convertArgument } from "../bindings/common/bindingContext";
import { toGroup } from "../bindings/objects/poolBinding";
import { type AccessorTable, setImage, toProperties } from "../bindings/objects/properties";
import { collides } from "../collision/intersection";
import { areNear, plainForm, radiusOf } from "../collision/namedShapes";
import type { FlavourModel } from "../flavourProfile";
import { toClass } from "../objects/classes";
import { CLASS_INDEX, currentOwnerOf, type GameObject } from "../objects/gameObject";
import type { ObjectModel } from "../objects/objectModel";
import { BoundsPass } from "../objects/passes/boundsPass";
import { FramePass } from "../objects/passes/framePass";
import { drawObject } from "../objects/passes/renderPass";
import { addLua50Names, bindPlusEngine, olderAccessors } from "./older";
import { collisionSteps, hitsBetween, renderSteps, Walk } from "./walks";

export const PLUS: FlavourModel = {
  launchScripts: ["launch"],
  entryScripts: ["core.lua"],
  random: { reversedInteger: (generator, a) => generator.integer(a, a) },
  bind(context) {
    bindPlusEngine(context, createModel(context));
    addLua50Names(context.script);
  },
};

const STRING = checkFor("string");
/** Takes a few units of single precision off a hitbox, which turns exact touching into a miss. */
const JUST_UNDER = 1 - 2 ** -21;

function createModel(context: BindingContext): ObjectModel {
  const { painter, pool } = context.world;
  const draw = (object: GameObject): void => drawObject(painter, object);
  return {
    properties: toProperties("plus", createAccessors(context)),
    hasNativeItem: false,
    toClass,
    start(object, objectClass) {
      object.classId = pool.classes.idOf(objectClass);
      object.callbacks = ~0;
      object.shape = "circle";
    },
    ownerOf: currentOwnerOf,
    framePass: () => new FramePass(pool, false),
    renderPass: () => new Walk(pool, renderSteps(pool, draw)),
    boundsPass: () => new BoundsPass(pool, true),
    collisionPass: (first, second) =>
      new Walk(pool, collisionSteps(pool, hitsBetween(pool, toGroup(first), toGroup(second), overlap))),
    updateXY: () => pool.updateXY(),
    afterFrame: () => pool.afterFrame(false),
    collides: overlap,
    draw,
  };
}

function createAccessors(context: BindingContext): AccessorTable {
  const { world } = context;
  const shared = olderAccessors(context);
  const thenFit = (get: AccessorTable[string][0], set?: AccessorTable[string][1]): AccessorTable[string] => [
    get,
    (object, value) => {
      set?.(object, value);
      object.shape = object.rect ? "obb" : "circle";
      object.radius = object.rect ? radiusOf("obb", object.a, object.b) : (object.a + object.b) / 2;
    },
  ];
  return {
    ...shared,
    a: thenFit(...shared.a),
    b: thenFit(...shared.b),
    rect: thenFit(...shared.rect),
    img: thenFit(shared.img[0], (o, v: LuaValue) =>
      setImage(world, o, convertArgument<string>(STRING, v, 3)),
    ),
    class: [
      shared.class[0],
      (o, v: LuaValue) => {
        if (v instanceof LuaTable) o.classId = world.pool.classes.idOf(v);
        o.table?.set(CLASS_INDEX, v);
      },
    ],
  };
}

function overlap(p: GameObject, q: GameObject): boolean {
  return areNear(p, q) && collides(plainForm(p, JUST_UNDER), plainForm(q, JUST_UNDER));
}
