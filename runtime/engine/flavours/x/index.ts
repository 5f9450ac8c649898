import { X_COLOR_METHODS, X_OBJECT_FUNCTIONS } from "../../../catalog/flavours/x";
import { CLASS_CALLBACKS } from "../../../catalog/lstg/callbacks";
import { Binder } from "../../../lua/bind/bind";
import { instanceOf } from "../../../lua/bind/conversions";
import type { LuaTable, LuaValue } from "../../../lua/values/values";
import cocos from "../../../scripts/engine/cocos.lua";
import source from "../../../scripts/engine/x.lua";
import { X_SKETCH_SCRIPTS } from "../../../scripts/x";
import { Hasher } from "../../../state/hasher";
import { type BindingContext, HOST_TYPES } from "../../bindings/common/bindingContext";
import { runBuiltin } from "../../bindings/common/builtinScripts";
import type { PassFunctions } from "../../bindings/objects/poolBinding";
import { Color, packArgb, toFractions } from "../../drawing/color";
import type { FlavourModel } from "../../flavourProfile";
import { toGameObject } from "../../objects/gameObject";
import { profiled, type ObjectPass } from "../../objects/passes/pass";
import type { FlavourParts } from "../../stateHash";
import { bindOlderEngine, wrappedInteger } from "../older";
import { bindApplication, startMod } from "./application";
import { bindFileUtils } from "./cocos/fileBinding";
import { bindLabels, Label } from "./drawing/label";
import { bindLights, Light } from "./drawing/lights";
import { bindMeshes, Mesh } from "./drawing/mesh";
import { RenderMode } from "./drawing/renderModes";
import { bindLasers, XLaser } from "./laser";
import { createModel, sphereCollisionPass } from "./model";
import { bindRandomGenerators, Random } from "./random";
import { Resource } from "./resourceObjects";
import { bindRenderModes } from "./resources/renderModeBinding";
import { adaptResourceFunctions } from "./resources/resourceAdapters";
import { bindResourceObjects } from "./resources/resourceBinding";
import { bindResourceClasses } from "./resources/resourceClasses";
import { XState, type XTypes } from "./state";

export const X: FlavourModel = {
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
  const { script, world } = context;
  const binder = new Binder<XTypes>(script, {
    hostTypes: X_TYPES,
    onInertCall: (name) => world.reporter.inertCall(name),
  });
  const x = script.keep(new XState(context, binder));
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
  world.hashFlavour = () => hashExtensions(x);
}

function overrideObjectFunctions(x: XState, passes: PassFunctions): void {
  const { slot } = CLASS_CALLBACKS.colli;
  const spherePass = (first: LuaValue, second: LuaValue): ObjectPass =>
    profiled(x.world.pool, "CollisionCheck", slot, () => sphereCollisionPass(x, first, second));
  const callbacksOf = (table: LuaTable): LuaTable => x.of(toGameObject(table)).registration.callbacks;
  runBuiltin(
    x.script,
    { name: "x", source },
    { ...passes, spherePass: [2, spherePass], callbacksOf: [1, callbacksOf] },
  );
}

function bindColorMethods({ script, binder }: BindingContext): void {
  const metatable = binder.methodsOf("lstg.Color");
  binder.bind(X_COLOR_METHODS, {
    "lstg.Color:unpack": ({ r, g, b, a }) => [r, g, b, a],
    "lstg.Color:unpackFloat": toFractions,
    "lstg.Color:set": (self, r, g, b, a = self.a) => Object.assign(self, { argb: packArgb(a, r, g, b) }),
    "lstg.Color:setFloat": (self, r, g, b, a) =>
      Object.assign(self, { argb: packArgb(a === undefined ? self.a : a * 255, r * 255, g * 255, b * 255) }),
    "lstg.Color:clone": ({ argb }) => new Color(metatable, argb),
  });
  const lookUp =
    "local methods, field = ... return function(self, key) return methods[key] or field(self, key) end";
  metatable.set(
    "__index",
    script.call(script.loadBuiltin(lookUp, "color"), metatable, metatable.get("__index"))[0],
  );
}

/** What LuaSTG-x adds to the state. Recordings store these by name: never change what one covers. */
function hashExtensions(x: XState): FlavourParts {
  const [depth, lights, looks] = [new Hasher(), new Hasher(), new Hasher()];
  for (let object = x.world.pool.all.first; object; object = object.next) {
    const { z, dz, vz, az, zscale, axis, lightMask, mode, argb, resource, label } = x.of(object);
    for (const value of [z, dz, vz, az, zscale, ...axis]) depth.number(value);
    looks
      .text(object.shape ?? "")
      .text(resource?.name ?? "")
      .text(label?.text ?? "");
    looks.text(mode?.name ?? "").number(argb ?? -1);
    lights.word(lightMask);
    const light = x.lights.get(object);
    if (!light) continue;
    const { kind, flag, isEnabled, intensity, range, inner, outer, direction, color } = light;
    lights.text(kind).word(flag).word(Number(isEnabled));
    for (const value of [intensity, range, inner, outer, ...direction, ...color]) lights.number(value);
  }
  return { depth: depth.high >>> 0, lights: lights.high >>> 0, extendedProperties: looks.high >>> 0 };
}
