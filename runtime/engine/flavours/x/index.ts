import { instanceOf } from "../../../api/conversions";
import { Binder } from "../../../api/bind";
import { X_COLOR_METHODS, X_OBJECT_FUNCTIONS } from "../../../api/flavours/x";
import { type LuaTable, type LuaValue } from "../../../lua/values";
import sketchScript from "../../../scripts/core/x.lua";
import cocos from "../../../scripts/engine/cocos.lua";
import source from "../../../scripts/engine/x.lua";
import { type BindingContext, HOST_TYPES, runBuiltin } from "../../bindingContext";
import { Color, packArgb } from "../../color/color";
import { toGameObject } from "../../objects/gameObject";
import { metered } from "../../objects/meter";
import { CLASS_CALLBACKS } from "../../../api/lstg/callbacks";
import type { Profile } from "../../profile";
import { Well512 } from "../../random/well512";
import { bindOlderEngine, wrappedInteger } from "../older";
import { bindLabels, Label } from "./label";
import { bindLights, Light } from "./lights";
import { bindMeshes, Mesh } from "./mesh";
import { createModel, sphereCollisionPass } from "./model";
import { bindRenderModes } from "./renderModeBinding";
import { RenderMode } from "./renderModes";
import { bindResourceObjects } from "./resourceBinding";
import { Resource } from "./resourceObjects";
import { toShape } from "./hitbox";
import { XState } from "./state";
import type { XTypes } from "./types";

export const X: Profile = {
  name: "LuaSTG-x",
  hasGoto: true,
  hasLua54Libraries: false,
  hasStockLfs: true,
  readsConfig: false,
  launchScripts: [],
  needsLaunchScript: false,
  entryScripts: ["src/main.lua"],
  sketchScript,
  ignoresCase: true,
  boundsReason: undefined,
  random: {
    firstSeed: 1,
    reversedInteger: (generator, a, b) =>
      generator instanceof Random ? generator.integer(b, a) : wrappedInteger(generator, a, b),
    swapsFloatBounds: false,
  },
  bind,
};

class Random extends Well512 {}

const X_TYPES = {
  ...HOST_TYPES,
  "lstg.Resource": instanceOf(Resource),
  "lstg.RenderMode": instanceOf(RenderMode),
  "lstg.Triangles": instanceOf(Mesh),
  "cc.BaseLight": instanceOf(Light),
  "cc.Label": instanceOf(Label),
};

/** Those of the catalog's types that scripts also see as tables, to call `create` on. */
const CLASSES = [
  "lstg.Resource",
  "lstg.RenderMode",
  "lstg.Triangles",
  "cc.Label",
  "cc.BaseLight",
  "cc.AmbientLight",
  "cc.DirectionLight",
  "cc.PointLight",
  "cc.SpotLight",
];

function bind(context: BindingContext): void {
  const { script, engine } = context;
  const { pool, reporter } = engine;
  const binder = new Binder<XTypes>(script, {
    hostTypes: X_TYPES,
    onInertCall: (name) => reporter.inertCall(name),
  });
  const x = new XState(context, binder);
  const passes = bindOlderEngine(context, createModel(context, x));
  const randomMetatable = context.binder.metatableOf("lstg.Rand");
  binder.bind(X_OBJECT_FUNCTIONS, {
    "lstg.RegisterClass": (objectClass) => x.classes.register(objectClass),
    "lstg.SetGlobalColliderScale": (scale) => (x.colliderScale = scale),
    "lstg.Random": () => new Random(randomMetatable, engine.randomHistory).seed(0),
  });
  bindColorMethods(context);
  bindResourceObjects(x);
  bindRenderModes(x);
  bindLights(x);
  bindLabels(x);
  bindMeshes(x);

  const classes = script.createTable();
  for (const name of CLASSES) {
    binder.define(name, binder.methodsOf(name));
    classes.set(name, binder.methodsOf(name));
  }
  runBuiltin(script, { name: "cocos", source: cocos }, {}, { classes });
  runBuiltin(
    script,
    { name: "x", source },
    {
      ...passes,
      spherePass: [
        2,
        (first: LuaValue, second: LuaValue) =>
          metered(pool, "CollisionCheck", CLASS_CALLBACKS.colli.slot, () =>
            sphereCollisionPass(x, first, second),
          ),
      ],
      callbacksOf: [1, (table: LuaTable) => x.of(toGameObject(table)).registration.callbacks],
      setShape: [2, (resource: Resource, shape: LuaValue) => void (resource.shape = toShape(shape))],
      wear: [2, ({ paint }: Resource, mode: LuaValue) => void (paint && x.modes.toMode(mode).dress(paint))],
      inert: [1, (name: string) => reporter.inertCall(name)],
    },
  );
}

function bindColorMethods({ script, binder }: BindingContext): void {
  const metatable = binder.methodsOf("lstg.Color");
  binder.bind(X_COLOR_METHODS, {
    "lstg.Color:unpack": ({ r, g, b, a }) => [r, g, b, a],
    "lstg.Color:unpackFloat": ({ r, g, b, a }) => [r, g, b, a].map((channel) => channel / 255),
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
