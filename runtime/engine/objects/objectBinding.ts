import { OBJECT_FUNCTIONS } from "../../api/lstg/objects";
import { HostError } from "../../lua/errors";
import { libraryTable } from "../../lua/library/library";
import type { LuaTable, LuaValue } from "../../lua/values";
import source from "../../scripts/engine/objects.lua";
import { type BindingContext, convertArgument } from "../bindingContext";
import { runBuiltin } from "../builtinScripts";
import { packArgb } from "../color/color";
import { blendNamed } from "../drawing/paint";
import { DEL, INIT, KILL } from "./classes";
import { findGameObject, type GameObject, type ObjectProperty, toGameObject } from "./gameObject";
import { warnOfNaN } from "./objectFaults";
import type { ObjectModel } from "./objectModel";
import { ObjectTables } from "./objectTables";
import { bindPool, type PassFunctions } from "./poolBinding";

export function bindObjects(context: BindingContext, model: ObjectModel): PassFunctions {
  const { script, binder, engine } = context;
  const { pool } = engine;
  const { properties, ownerOf } = model;
  const propertiesByName = new Map(properties.map((property) => [property.name, property]));
  const metatable = script.createTable();
  pool.properties = properties;
  pool.onNaN = warnOfNaN(script, engine.reporter);

  function propertyOf(object: GameObject, key: string): ObjectProperty | undefined {
    const property = propertiesByName.get(key);
    return property?.appliesTo && !property.appliesTo(object) ? undefined : property;
  }

  binder.bind(OBJECT_FUNCTIONS, {
    "lstg.GetAttr"(table, key) {
      const object = ownerOf(table);
      const property = propertyOf(object, key);
      return property ? property.get(object) : (table as LuaTable).get(key);
    },
    "lstg.SetAttr"(table, key, value) {
      const object = ownerOf(table);
      const property = propertyOf(object, key);
      object.watcher?.(`write ${key}`);
      if (!property) (table as LuaTable).set(key, value);
      else if (!property.set) throw new HostError(`property '${key}' is readonly.`);
      else if (object.table)
        property.set.call(object, convertArgument<never>(property.set.parameter, value, 3));
    },
    "lstg.IsValid": (value) => (pool.untouchedSlotOf(value) ?? findGameObject(value)) !== undefined,
    "lstg.BoxCheck": (object, left, right, bottom, top) => object.isInside(left, right, bottom, top),
    "lstg.ColliCheck": model.collides,
    "lstg.DefaultRenderFunc": model.draw,
    "lstg.SetImgState"({ image }, blend, a, r, g, b) {
      if (!image) return;
      image.paint.blend = blendNamed(blend);
      image.paint.argb = packArgb(a, r, g, b);
    },
    "lstg.ResetObject": (object) => pool.renew(object),
    "lstg._New"(objectClass): LuaValue[] {
      const object = tables.create(objectClass);
      object.trace = script.trace();
      object.bornAt = engine.clock.frame;
      return [object.table, (object.callbacks & INIT) !== 0];
    },
    "lstg._Del": (object) => mark(object, "del", DEL),
    "lstg._Kill": (object) => mark(object, "kill", KILL),
  });

  if (model.drawSlot) {
    const name = "lstg.DefaultRenderFunc";
    const object = { expected: "lstg.GameObject", convert: (value: LuaValue) => pool.toSlot(value) };
    binder.define(
      name,
      script.createFunction({ name, parameters: [object], results: "none", call: model.drawSlot }),
    );
  }

  const lstg = libraryTable(script, "lstg");
  metatable.set("__index", lstg.get("GetAttr"));
  metatable.set("__newindex", lstg.get("SetAttr"));
  const tables = new ObjectTables(script, pool, model, metatable);
  runBuiltin(
    script,
    { name: "objects", source },
    {
      enter: [2, (table: LuaValue, slot: number) => pool.meter?.enter(toGameObject(table).classId, slot)],
      leave: [0, () => pool.meter?.leave()],
    },
  );
  return bindPool(context, model, tables);
}

/** Whether the callback is due. */
function mark(object: GameObject, status: "del" | "kill", callback: number): boolean {
  if (object.status !== "normal") return false;
  object.status = status;
  object.watcher?.(status);
  return (object.callbacks & callback) !== 0;
}
