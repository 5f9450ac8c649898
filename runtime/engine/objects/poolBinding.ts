import { CLASS_CALLBACKS } from "../../api/lstg/callbacks";
import { POOL_FUNCTIONS } from "../../api/lstg/pool";
import { HostError } from "../../lua/errors";
import type { LuaTable, LuaValue } from "../../lua/values";
import source from "../../scripts/engine/passes.lua";
import { type BindingContext, checkFor, convertArgument } from "../bindingContext";
import { type PrivateFunction, runBuiltin } from "../builtinScripts";
import type { GameObject } from "./gameObject";
import { metered } from "./meter";
import type { ObjectModel } from "./objectModel";
import type { ObjectTables } from "./objectTables";
import type { Pass } from "./pass";
import { GROUP_COUNT } from "./slots";

const INTEGER = checkFor("integer");

/** What passes.lua is written over. */
export type PassFunctions = Record<string, PrivateFunction>;

export function bindPool(
  { script, binder, profile, engine }: BindingContext,
  model: ObjectModel,
  tables: ObjectTables,
): PassFunctions {
  const { painter, pool } = engine;
  const { slots } = pool;
  binder.bind(POOL_FUNCTIONS, {
    "lstg.UpdateXY": model.updateXY,
    "lstg.AfterFrame": model.afterFrame,
    "lstg.SetBound": (left, right, bottom, top) => (pool.bounds = { left, right, bottom, top }),
    "lstg.ResetPool": () => pool.reset(),
    "lstg.GetnObj": () => pool.count,
    "lstg.ObjTable": () => tables.index(),
    "lstg.SetSuperPause": (frames) => (pool.nextSuperPause = frames),
    "lstg.AddSuperPause": (frames) => (pool.nextSuperPause += frames),
    "lstg.GetSuperPause": () => pool.nextSuperPause,
    "lstg.GetCurrentSuperPause": () => pool.superPause,
    "lstg._UpdateListFirst": () => indexOf(pool.all.first),
    "lstg._UpdateListNext": (index) => indexOf(pool.at(index - 1)?.next),
    "lstg._DetectListFirst": (group) => indexOf(pool.groups[toGroup(group)].first),
    "lstg._DetectListNext"(group, index) {
      const object = pool.at(index - 1);
      return indexOf(object?.group === group ? object.nextInGroup : undefined);
    },
  });

  function renderPass(): Pass {
    painter.camera.noteObjectView();
    return model.renderPass();
  }

  const { frame, render, del, colli } = CLASS_CALLBACKS;
  // An `advance` for each pass, so that V8 can inline it.
  const passes: PassFunctions = {
    framePass: [
      1,
      (version: LuaValue) => metered(pool, "ObjFrame", frame.slot, () => model.framePass(version)),
    ],
    advanceFrame: [1, (pass: Pass) => pass.advance(slots)],
    renderPass: [0, () => metered(pool, "ObjRender", render.slot, renderPass)],
    advanceRender: [1, (pass: Pass) => pass.advance(slots)],
    boundsPass: [
      1,
      (version: LuaValue) => metered(pool, "BoundCheck", del.slot, () => model.boundsPass(version)),
    ],
    advanceBounds: [1, (pass: Pass) => pass.advance(slots)],
    collisionPass: [
      2,
      (first: LuaValue, second: LuaValue) =>
        metered(pool, "CollisionCheck", colli.slot, () => model.collisionPass(first, second)),
    ],
    advanceCollisions: [1, (pass: Pass) => pass.advance(slots)],
    classOf: [1, (table: LuaTable) => tables.classOf(table)],
    collidee: [0, () => pool.collidee?.table],
    objectAt: [1, (index: number) => pool.at(index - 1)?.table],
  };
  runBuiltin(script, { name: "passes", source }, passes, {
    boundsReason: profile.boundsReason,
    groupCount: GROUP_COUNT,
  });
  return passes;
}

function indexOf(object: GameObject | undefined): number {
  return object ? object.id + 1 : 0;
}

export function toGroup(value: LuaValue): number {
  const group = convertArgument<number>(INTEGER, value, 1);
  if (group < 0 || group >= GROUP_COUNT) throw new HostError(`invalid collision group <${group}>`);
  return group;
}
