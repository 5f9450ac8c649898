import { EXPLUS_CORE_FUNCTIONS } from "../../../catalog/flavours/older";
import { fromText, toBytes } from "../../../files/bytes";
import { toPiece } from "../../../lua/values/numbers";
import source from "../../../scripts/engine/explus.lua";
import type { BindingContext } from "../../bindings/common/bindingContext";
import { runBuiltin } from "../../bindings/common/builtinScripts";
import { FieldReader, toRecord } from "../../bindings/common/records";
import { toGroup } from "../../bindings/objects/poolBinding";
import {
  type AccessorTable,
  createAccessors,
  setImage,
  toProperties,
} from "../../bindings/objects/properties";
import { namedShapesCollide } from "../../collision/namedShapes";
import type { FlavourModel } from "../../flavourProfile";
import { adoptClass, skippableIn, toClass } from "../../objects/classes";
import { currentOwnerOf, DEFAULT_MAXV, type GameObject } from "../../objects/gameObject";
import type { ObjectModel } from "../../objects/objectModel";
import { BoundsPass } from "../../objects/passes/boundsPass";
import { FramePass } from "../../objects/passes/framePass";
import { drawObject } from "../../objects/passes/renderPass";
import { FontLoader } from "../../resources/fontLoader";
import { ANSI } from "../../win32/codePages";
import { addLua50Names, bindPlusEngine, wrappedInteger } from "../older";
import { collisionSteps, hitsBetween, renderSteps, Walk } from "../walks";
import { type Point, sampleBezier } from "./bezier";
import { bindDrawing } from "./drawing";
import { bindDevices, bindInputBus } from "./input";
import { bindObjModels } from "./objModels";
import { bindStreams } from "./streamBinding";

export const EXPLUS: FlavourModel = {
  launchScripts: ["launch"],
  entryScripts: ["core.lua", "main.lua", "src/main.lua"],
  // Only early builds have them. The THlib of later ones looks for `math.mod`, and supplies a different one.
  afterEntryScript: addLua50Names,
  random: { reversedInteger: wrappedInteger },
  bind,
};

function bind(context: BindingContext): void {
  bindPlusEngine(context, createModel(context));
  for (const bindPart of [bindCore, bindInputBus, bindDevices, bindDrawing, bindObjModels, bindStreams])
    bindPart(context);
  runBuiltin(context.script, { name: "explus", source }, {});
}

function bindCore({ script, binder, world }: BindingContext): void {
  const fields = new FieldReader(script, 1);
  const fonts = script.keep(new FontLoader(world));
  const loadFont = (name: string, path: string | undefined, width: number, height: number): boolean =>
    path !== undefined && fonts.vector(name, [{ path, index: 0, width, height }]);
  binder.bind(EXPLUS_CORE_FUNCTIONS, {
    "lstg.ANSIToUTF8": (text) => fromText(ANSI.decode(toBytes(text))),
    "lstg.UTF8ToANSI": (text) => text,
    "lstg.ConnectTo": () => false,
    "lstg.SendData": () => false,
    "lstg.SampleBezier"(list, count, spacing, tension) {
      const nodes: Point[] = [];
      for (let i = 1; i <= count && count > 1; i++)
        nodes.push([
          Math.fround(fields.number(list.get(i), "x")),
          Math.fround(fields.number(list.get(i), "y")),
        ]);
      const points = sampleBezier(nodes, Math.fround(spacing), Math.fround(tension));
      return script.createTable(points.map((point) => toRecord(script, point)));
    },
    "lstg.LoadTTF": [loadFont, (name, stream, width, height) => loadFont(name, stream.path, width, height)],
  });
}

function createModel(context: BindingContext): ObjectModel {
  const { painter, pool } = context.world;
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
  return { ...shared, img: [shared.img[0], (o, v) => setImage(context.world, o, toPiece(v))] };
}
