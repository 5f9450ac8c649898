// What LuaSTG-x's own Lua layer runs on: the engine's start, and the Cocos2d-x classes that are written in Lua.

import { ABSENT_X_CLASSES, ABSENT_X_FUNCTIONS } from "../../../catalog/flavours/x/absent";
import { APPLICATION_FUNCTIONS, X_INERT_FUNCTIONS } from "../../../catalog/flavours/x/application";
import { X_CLASSES } from "../../../catalog/flavours/x/cocos/classes";
import { X_FUNCTIONS_IN_LUA } from "../../../catalog/flavours/x/native";
import { MOUSE_CODES } from "../../../catalog/lstg/keys";
import { fromText, toText } from "../../../files/bytes";
import { decodeText } from "../../../files/text";
import { HostError } from "../../../lua/errors";
import { cos, sin } from "../../../lua/math";
import { callPausably, type Pausable } from "../../../lua/scriptDebugger";
import type { ScriptEngine } from "../../../lua/scriptEngine";
import type { LuaValue } from "../../../lua/values/values";
import { CORE_SCRIPTS } from "../../../scripts/core";
import { X_MOD_SCRIPTS, X_NATIVE_SCRIPTS } from "../../../scripts/x";
import { type PrivateFunction, runBuiltin } from "../../bindings/common/builtinScripts";
import { NullObjects } from "../../bindings/common/nullObjects";
import { toRecord } from "../../bindings/common/records";
import { preloadScripts, requireModule } from "../../boot/libraries";
import { hookThlib } from "../../boot/thlib";
import type { World } from "../../world";
import { fileHelpers } from "./cocos/fileBinding";
import { cocosKeysDown, toCocosKey } from "./cocos/keys";
import { resourceHelpers } from "./resources/resourceClasses";
import type { XState } from "./state";

/** By their numbers from 1. */
const MOUSE_BUTTONS = [MOUSE_CODES.Left, MOUSE_CODES.Right, MOUSE_CODES.Middle];

export function bindApplication(x: XState): void {
  const { script, binder, world, resources } = x;
  const { painter } = world;
  const shared = script.createTable();
  const nullObjects = new NullObjects(script, binder, world.reporter);
  const useMainLoop = (): void => void (world.mainLoop = shared.get("mainLoop"));
  const program = (name: string, vertex: string, fragment: string): LuaValue =>
    resources.wrap("program", { name, vertex, fragment });

  function readShader(path: string): string {
    const bytes = x.fileUtils.read(toText(path));
    if (!bytes) throw new HostError(`can't create a program: there is no file '${path}'`);
    return decodeText(bytes);
  }

  binder.bind(APPLICATION_FUNCTIONS, {
    "lstg.FrameInit"() {
      shared.set("hasCocosInput", true);
      useMainLoop();
    },
    "lstg.FrameEnd": () => world.resources.clear("global"),
    "lstg.GetPlatform": () => "windows",
    "lstg.SetGlobalImageScale": (scale) => (painter.imageScale = Math.fround(scale)),
    "lstg.GetGlobalImageScale": () => painter.imageScale,
    "lstg.GetGlobalColliderScale": () => x.colliderScale,
    "lstg.GetParticlePool": (object) => object.emitter,
    "lstg.CreateShaderProgramFromPath": (vertex, fragment) =>
      program(toText(fragment), readShader(vertex), readShader(fragment)),
    "lstg.CreateShaderProgramFromString": (vertex, fragment) =>
      program("CreateShaderProgramFromString", toText(vertex), toText(fragment)),
    "lstg.sincos": (degrees) => [sin, cos].map((wave) => wave((degrees * Math.PI) / 180)),
    "lstg.UpdateObjList": () => undefined,
    "lstg.RegTTF": () => undefined,
  });
  nullObjects.defineFunctions(X_INERT_FUNCTIONS);

  const helpers = {
    ...fileHelpers(x),
    ...resourceHelpers(x),
    ...directorHelpers(x),
    ...inputHelpers(x),
    useMainLoop: [0, useMainLoop] satisfies PrivateFunction,
  };
  const values = {
    shared,
    isInstallation: x.isInstallation,
    enumeration: nullObjects.enumeration(),
    ...publishClasses(x),
  };
  for (const [name, source] of Object.entries(X_NATIVE_SCRIPTS))
    runBuiltin(script, { name, source }, helpers, values);
}

/** Gives the classes their names, and describes them to scripts/x/native/classes.lua. */
function publishClasses(x: XState): Record<string, LuaValue> {
  const { script, binder } = x;
  const names = Object.keys(X_CLASSES) as (keyof typeof X_CLASSES)[];
  const byName = (valueOf: (name: (typeof names)[number]) => LuaValue): LuaValue =>
    toRecord(script, Object.fromEntries(names.map((name) => [name, valueOf(name)])));
  for (const name of names) binder.define(name, binder.methodsOf(name));
  const inertMethods = Object.entries(X_FUNCTIONS_IN_LUA).flatMap(([name, { inert }]) =>
    inert === true ? name : [],
  );
  return {
    classes: byName((name) => binder.methodsOf(name)),
    metatables: byName((name) => x.metatableOf(name)),
    parents: byName((name) => X_CLASSES[name]),
    absentClasses: script.createTable(ABSENT_X_CLASSES),
    absentFunctions: script.createTable(ABSENT_X_FUNCTIONS),
    inertMethods: script.createTable(inertMethods),
  };
}

function directorHelpers({ script, world }: XState): Record<string, PrivateFunction> {
  const { clock, display, reporter } = world;
  return {
    reportInert: [1, (name: string) => reporter.inertCall(name)],
    toFloat: [1, Math.fround],
    frameRate: [0, () => clock.frameRate],
    canvasSize: [0, () => toRecord(script, { width: display.width, height: display.height })],
    resizeCanvas: [
      2,
      (width: LuaValue, height: LuaValue): void => {
        const [across, down] = [width, height].map((side) => Math.trunc(Number(side)) || 0);
        if (!display.resize(across, down))
          throw new HostError(`a view cannot be ${across} by ${down} pixels`);
      },
    ],
  };
}

function inputHelpers({ script, world: { input } }: XState): Record<string, PrivateFunction> {
  return {
    keysDown: [0, () => script.createTable(cocosKeysDown(input))],
    isKeyDown: [
      1,
      (key: LuaValue) => input.state.keys.some((other) => toCocosKey(input, other) === key && key !== 0),
    ],
    lastKey: [0, () => toCocosKey(input, input.lastKey)],
    isButtonDown: [1, (button: LuaValue) => input.isButtonDown(MOUSE_BUTTONS[Number(button) - 1])],
  };
}

/** Runs a mod's root.lua on our stand-in for LuaSTG-x's Lua layer. */
export function* startMod(script: ScriptEngine, world: World): Pausable<void> {
  const { settings } = world;
  hookThlib(script, world);
  preloadScripts(script, { ...CORE_SCRIPTS, ...X_MOD_SCRIPTS });
  const layer = requireModule(script, "lstg.x.mod");
  yield* callPausably(script, layer.get("open"), settings.seed, settings.mod && fromText(settings.mod));
  yield* callPausably(script, layer.get("start"));
}
