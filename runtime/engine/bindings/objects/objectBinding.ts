import { BOX_CHECK_CHANGES, OBJECT_FUNCTIONS } from "../../../catalog/lstg/objects";
import { HostError, spawnLineOf } from "../../../lua/errors";
import { libraryTable } from "../../../lua/library/library";
import type { LuaTable, LuaValue } from "../../../lua/values/values";
import source from "../../../scripts/engine/objects.lua";
import { blendNamed } from "../../drawing/paint";
import { DEL, INIT, KILL } from "../../objects/classes";
import { findGameObject, type GameObject, type ObjectProperty, toGameObject } from "../../objects/gameObject";
import { settle } from "../../objects/motion";
import type { ObjectModel } from "../../objects/objectModel";
import { type BindingContext, checkFor, convertArgument } from "../common/bindingContext";
import { runBuiltin } from "../common/builtinScripts";
import { bindNativeGeometry } from "./geometryBinding";
import { warnOfNaN } from "./objectFaults";
import { ObjectTables } from "./objectTables";
import { bindPool, type PassFunctions } from "./poolBinding";
import { colorPackerFor } from "./properties";
import { bindWorlds } from "./worldBinding";

const NUMBER = checkFor("number");

export function bindObjects(context: BindingContext, model: ObjectModel): PassFunctions {
  const { script, binder, world } = context;
  const { pool } = world;
  const { traits } = context.profile;
  const pack = colorPackerFor(traits);
  const isInBox = traits.excludesBoxEdge ? isStrictlyInside : isInside;
  const { properties, ownerOf } = model;
  const propertiesByName = new Map(properties.map((property) => [property.name, property]));
  const metatable = script.createTable();
  pool.properties = properties;
  pool.onNaN = warnOfNaN(script, world.reporter);

  function propertyOf(object: GameObject, key: string): ObjectProperty | undefined {
    const property = propertiesByName.get(key);
    return property?.appliesTo && !property.appliesTo(object) ? undefined : property;
  }

  /** THlib fires a group of bullets from a task of its own. The author's line is the one that made that shooter. */
  function spawnTrace(): number {
    const trace = script.trace();
    const maker = pool.slots.objectIn(pool.slots.running);
    if (!maker || pool.classes.all[maker.classId] !== script.globals.get("_bullet_shooter")) return trace;
    const [own, ofGroup] = [trace, maker.trace].map((each) => spawnLineOf(script.traces[each])?.file);
    // The group may have a function of the author's, whose objects keep their own lines.
    return own === ofGroup ? trace : maker.trace;
  }

  binder.bind(OBJECT_FUNCTIONS, {
    "lstg.GetAttr"(table, key) {
      const object = ownerOf(table);
      const property = propertyOf(object, key);
      if (property) return property.get(object);
      return traits.readsOnlyProperties ? undefined : (table as LuaTable).get(key);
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
    "lstg.BoxCheck": isInBox,
    "lstg.ColliCheck": model.collides,
    "lstg.DefaultRenderFunc": model.draw,
    "lstg.SetImgState"({ image }, blend, a, r, g, b) {
      if (!image) return;
      image.paint.blend = blendNamed(blend);
      image.paint.argb = pack(a, r, g, b);
    },
    "lstg.ResetObject": (object) =>
      traits.resetsProperties ? pool.resetProperties(object) : pool.renew(object),
    "lstg._New"(objectClass): LuaValue[] {
      const object = tables.create(objectClass);
      object.trace = spawnTrace();
      object.bornAt = world.clock.frame;
      return [object.table, (object.callbacks & INIT) !== 0];
    },
    "lstg._Del": (object) => mark(object, "del", DEL),
    "lstg._Kill": (object) => mark(object, "kill", KILL),
  });

  if (traits.checksBoundsWithoutBox) {
    binder.bind(BOX_CHECK_CHANGES, {
      "lstg.BoxCheck"(object, left, right, bottom, top) {
        if (bottom === undefined) return !(object.bound && object.isBeyond(pool.bounds));
        const edge = (value: LuaValue, position: number): number => convertArgument(NUMBER, value, position);
        return isInBox(object, edge(left, 2), edge(right, 3), bottom, edge(top, 5));
      },
    });
  }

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
  binder.define("lstg.GameObject", metatable);
  const tables = script.keep(new ObjectTables(script, pool, model, metatable));
  const leave = (): void => pool.profilerHooks?.leave();
  function leaveAndSettle(table: LuaValue): void {
    leave();
    const slot = pool.untouchedSlotOf(table) ?? findGameObject(table)?.slot;
    if (slot !== undefined) settle(pool.slots, slot);
  }
  runBuiltin(
    script,
    { name: "objects", source },
    {
      enter: [
        2,
        (table: LuaValue, slot: number) => pool.profilerHooks?.enter(toGameObject(table).classId, slot),
      ],
      leave: [0, leave],
      leaveInit: [1, traits.measuresFromInit ? leaveAndSettle : leave],
    },
  );
  if (traits.hasNativeGeometry) bindNativeGeometry(context);
  if (traits.hasWorlds) bindWorlds(context, model);
  return bindPool(context, model, tables);
}

function isInside(object: GameObject, left: number, right: number, bottom: number, top: number): boolean {
  return object.x >= left && object.x <= right && object.y >= bottom && object.y <= top;
}

function isStrictlyInside(
  { x, y }: GameObject,
  left: number,
  right: number,
  bottom: number,
  top: number,
): boolean {
  return x > left && x < right && y > bottom && y < top;
}

/** Whether the callback is due. */
function mark(object: GameObject, status: "del" | "kill", callback: number): boolean {
  if (object.status !== "normal") return false;
  object.status = status;
  object.watcher?.(status);
  return (object.callbacks & callback) !== 0;
}
