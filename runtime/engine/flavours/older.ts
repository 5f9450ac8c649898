import { BEFORE_SUB_FUNCTIONS, PLUS_FUNCTIONS } from "../../catalog/flavours/older";
import { EFFECT_FUNCTIONS } from "../../catalog/lstg/effects";
import { MAX_SIDE } from "../../files/limits";
import { translateShaderOrEffect } from "../../formats/shaders";
import type { ScriptEngine } from "../../lua/scriptEngine";
import { LuaTable } from "../../lua/values/values";
import source from "../../scripts/engine/older.lua";
import type { BindingContext } from "../bindings/common/bindingContext";
import { runBuiltin } from "../bindings/common/builtinScripts";
import { bindObjects } from "../bindings/objects/objectBinding";
import type { PassFunctions } from "../bindings/objects/poolBinding";
import { type AccessorTable, createAccessors } from "../bindings/objects/properties";
import { lastCharacter } from "../input/input";
import type { ObjectModel } from "../objects/objectModel";
import type { Well512 } from "../random/well512";
import { addEffect } from "../resources/effectLoader";

// What Plus, ExPlus and LuaSTG-x have in common, and Sub has left behind.

export function bindOlderEngine(context: BindingContext, model: ObjectModel): PassFunctions {
  const { script, binder, world } = context;
  const passes = bindObjects(context, model);
  // These engines clip to the viewport alone.
  world.painter.camera.setScissor({ left: 0, top: 0, right: MAX_SIDE, bottom: MAX_SIDE });
  binder.bind(BEFORE_SUB_FUNCTIONS, {
    "lstg.GetLastChar": () => lastCharacter(world.input),
  });
  binder.bind(
    { "lstg.LoadFX": EFFECT_FUNCTIONS["lstg.LoadFX"] },
    { "lstg.LoadFX": (name, path) => addEffect(world, name, path, translateShaderOrEffect) },
  );
  runBuiltin(script, { name: "older", source }, {});
  return passes;
}

/** For Plus and ExPlus. */
export function bindPlusEngine(context: BindingContext, model: ObjectModel): void {
  bindOlderEngine(context, model);
  context.binder.bind(PLUS_FUNCTIONS, {
    "lstg.RegTTF": () => undefined,
    "lstg.UpdateObjList": () => undefined,
  });
}

/** Adds what LuaJIT 2.0 kept of Lua 5.0, where a script has not. */
export function addLua50Names(script: ScriptEngine): void {
  for (const [library, name, successor] of [
    ["math", "mod", "fmod"],
    ["string", "gfind", "gmatch"],
  ]) {
    const table = script.globals.get(library);
    if (table instanceof LuaTable) table.set(name, table.get(name) ?? table.get(successor));
  }
}

/** Sub's, without its bans on writing during a pass. */
export function olderAccessors(context: BindingContext): AccessorTable {
  const { pool } = context.world;
  return {
    ...createAccessors(context),
    layer: [(o) => o.layer, (o, v: number) => pool.setLayer(o, v)],
    group: [(o) => o.group, (o, v: number) => pool.setGroupByAge(o, v)],
  };
}

/** `Int(a, b)` for a > b, where the width of the range wraps round as an unsigned number. */
export function wrappedInteger(generator: Well512, a: number, b: number): number {
  return (a + generator.integer(0, (b - a) >>> 0)) | 0;
}
