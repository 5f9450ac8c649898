import { X_OBJECT_FUNCTIONS } from "../../../catalog/flavours/x";
import { CLASS_CALLBACKS } from "../../../catalog/lstg/callbacks";
import { Binder } from "../../../lua/bind/bind";
import { instanceOf } from "../../../lua/bind/conversions";
import type { LuaTable, LuaValue } from "../../../lua/values/values";
import cocos from "../../../scripts/engine/cocos.lua";
import source from "../../../scripts/engine/x.lua";
import { X_SKETCH_SCRIPTS } from "../../../scripts/x";
import { type BindingContext, HOST_TYPES } from "../../bind/bindingContext";
import { runBuiltin } from "../../bind/builtinScripts";
import type { Model } from "../../flavourProfile";
import type { PassFunctions } from "../../objects/bindings/poolBinding";
import { toGameObject } from "../../objects/gameObject";
import type { Pass } from "../../objects/passes/pass";
import { metered } from "../../objects/passes/profilerHooks";
import { bindOlderEngine, wrappedInteger } from "../older";
import { bindApplication } from "./application";
import { bindFileUtils } from "./cocos/fileBinding";
import { bindColorMethods } from "./colorMethods";
import { bindLabels, Label } from "./drawing/label";
import { bindLights, Light } from "./drawing/lights";
import { bindMeshes, Mesh } from "./drawing/mesh";
import { bindRenderModes } from "./drawing/renderModeBinding";
import { RenderMode } from "./drawing/renderModes";
import { hashExtensions } from "./hashing";
import { bindLasers, XLaser } from "./laser";
import { createModel, sphereCollisionPass } from "./model";
import { startMod } from "./mods";
import { bindRandomGenerators, Random } from "./random";
import { adaptResourceFunctions } from "./resources/resourceAdapters";
import { bindResourceObjects } from "./resources/resourceBinding";
import { bindResourceClasses } from "./resources/resourceClasses";
import { Resource } from "./resources/resourceObjects";
import { XState } from "./state";
import type { XTypes } from "./types";

export const X: Model = {
  launchScripts: [],
  entryScripts: ["src/main.lua"],
  sketchScripts: X_SKETCH_SCRIPTS,
  startMod,
  random: {
    firstSeed: 1,
    reversedInteger: (generator, a, b) =>
      generator instanceof Random ? generator.integer(b, a) : wrappedInteger(generator, a, b),
  },
  bind,
};

const X_TYPES = {
  ...HOST_TYPES,
  "lstg.Resource": instanceOf(Resource),
  "lstg.RenderMode": instanceOf(RenderMode),
  "lstg.Triangles": instanceOf(Mesh),
  "cc.BaseLight": instanceOf(Light),
  "cc.Label": instanceOf(Label),
  "lstg.GameObjectBentLaser": instanceOf(XLaser),
};

function bind(context: BindingContext): void {
  const { script, engine } = context;
  const binder = new Binder<XTypes>(script, {
    hostTypes: X_TYPES,
    onInertCall: (name) => engine.reporter.inertCall(name),
  });
  const x = new XState(context, binder);
  const passes = bindOlderEngine(context, createModel(context, x));
  binder.bind(X_OBJECT_FUNCTIONS, {
    "lstg.RegisterClass": (objectClass) => x.classes.register(objectClass),
    "lstg.SetGlobalColliderScale": (scale) => (x.colliderScale = scale),
  });
  bindColorMethods(context);
  bindRandomGenerators(context, x);
  bindResourceObjects(x);
  bindRenderModes(x);
  bindLights(x);
  bindLabels(x);
  bindMeshes(x);
  bindResourceClasses(x);
  bindLasers(x);
  bindFileUtils(x);
  overrideObjectFunctions(x, passes);
  adaptResourceFunctions(x);
  bindApplication(x);
  runBuiltin(script, { name: "cocos", source: cocos }, {});
  x.standardFinder = script.globals.get("FindResForObject");
  engine.hashFlavour = () => hashExtensions(x);
}

function overrideObjectFunctions(x: XState, passes: PassFunctions): void {
  const { slot } = CLASS_CALLBACKS.colli;
  const spherePass = (first: LuaValue, second: LuaValue): Pass =>
    metered(x.engine.pool, "CollisionCheck", slot, () => sphereCollisionPass(x, first, second));
  const callbacksOf = (table: LuaTable): LuaTable => x.of(toGameObject(table)).registration.callbacks;
  runBuiltin(
    x.script,
    { name: "x", source },
    { ...passes, spherePass: [2, spherePass], callbacksOf: [1, callbacksOf] },
  );
}
