import { FOREIGN_FUNCTIONS, isIn } from "../../api/flavours";
import { OLDER_FUNCTIONS } from "../../api/flavours/older";
import { EFFECT_FUNCTIONS } from "../../api/lstg/effects";
import source from "../../scripts/engine/older.lua";
import { translateShaderOrEffect } from "../../shaders";
import { type BindingContext, defineAbsent } from "../bindingContext";
import { runBuiltin } from "../builtinScripts";
import { addEffect } from "../drawing/effects/effectLoader";
import { MAX_SIDE } from "../framework/display";
import { bindObjects } from "../objects/objectBinding";
import type { ObjectModel } from "../objects/objectModel";
import type { PassFunctions } from "../objects/poolBinding";
import { type AccessorTable, createAccessors } from "../objects/properties";
import type { Well512 } from "../random/well512";
import { lastCharacter } from "./lastCharacter";

// What Plus, ExPlus and LuaSTG-x have in common, and Sub has left behind.

export function bindOlderEngine(context: BindingContext, model: ObjectModel): PassFunctions {
  const { script, binder, engine } = context;
  const passes = bindObjects(context, model);
  // These engines clip to the viewport alone.
  engine.painter.camera.setScissor({ left: 0, top: 0, right: MAX_SIDE, bottom: MAX_SIDE });
  binder.bind(OLDER_FUNCTIONS, {
    "lstg.GetLastChar": () => lastCharacter(engine.input),
  });
  binder.bind(
    { "lstg.LoadFX": EFFECT_FUNCTIONS["lstg.LoadFX"] },
    { "lstg.LoadFX": (name, path) => addEffect(engine, name, path, translateShaderOrEffect) },
  );
  runBuiltin(script, { name: "older", source }, {});
  defineAbsent(
    context,
    [...FOREIGN_FUNCTIONS]
      .filter(([, flavours]) => isIn(engine.settings.flavour, { flavours }))
      .map(([name]) => name),
  );
  return passes;
}

/** Sub's, without its bans on writing during a pass. */
export function olderAccessors(context: BindingContext): AccessorTable {
  const { pool } = context.engine;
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
