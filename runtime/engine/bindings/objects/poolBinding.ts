import { CLASS_CALLBACKS } from "../../../catalog/lstg/callbacks";
import { POOL_FUNCTIONS } from "../../../catalog/lstg/pool";
import { HostError } from "../../../lua/errors";
import type { LuaTable, LuaValue } from "../../../lua/values/values";
import source from "../../../scripts/engine/passes.lua";
import type { GameObject } from "../../objects/gameObject";
import { unrounded } from "../../objects/motion";
import type { ObjectModel } from "../../objects/objectModel";
import type { ObjectPool } from "../../objects/objectPool";
import { profiled, type ObjectPass } from "../../objects/passes/pass";
import { GROUP_COUNT } from "../../objects/slots";
import { type BindingContext, checkFor, convertArgument } from "../common/bindingContext";
import { type PrivateFunction, runBuiltin } from "../common/builtinScripts";
import type { ObjectTables } from "./objectTables";

const INTEGER = checkFor("integer");

/** What passes.lua is written over. */
export type PassFunctions = Record<string, PrivateFunction>;

export function bindPool(
  { script, binder, profile, world }: BindingContext,
  model: ObjectModel,
  tables: ObjectTables,
): PassFunctions {
  const { painter, pool } = world;
  const { slots } = pool;
  const { traits } = profile;
  const toEdge = traits.hasWholeBounds ? Math.trunc : unrounded;
  binder.bind(POOL_FUNCTIONS, {
    "lstg.UpdateXY": model.updateXY,
    "lstg.AfterFrame": model.afterFrame,
    "lstg.SetBound": (left, right, bottom, top) =>
      (pool.bounds = { left: toEdge(left), right: toEdge(right), bottom: toEdge(bottom), top: toEdge(top) }),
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

  function renderPass(): ObjectPass {
    painter.camera.noteObjectView();
    return model.renderPass();
  }

  const { frame, render, del, colli } = CLASS_CALLBACKS;
  // An `advance` for each pass, so that V8 can inline it.
  const passes: PassFunctions = {
    framePass: [
      1,
      (version: LuaValue) => profiled(pool, "ObjFrame", frame.slot, () => model.framePass(version)),
    ],
    advanceFrame: [1, (pass: ObjectPass) => pass.advance(slots)],
    renderPass: [0, () => profiled(pool, "ObjRender", render.slot, renderPass)],
    advanceRender: [1, (pass: ObjectPass) => pass.advance(slots)],
    boundsPass: [
      1,
      (version: LuaValue) => profiled(pool, "BoundCheck", del.slot, () => model.boundsPass(version)),
    ],
    advanceBounds: [1, (pass: ObjectPass) => pass.advance(slots)],
    collisionPass: [
      2,
      (first: LuaValue, second: LuaValue) =>
        profiled(pool, "CollisionCheck", colli.slot, () => model.collisionPass(first, second)),
    ],
    advanceCollisions: [1, (pass: ObjectPass) => pass.advance(slots)],
    classOf: [1, (table: LuaTable) => tables.classOf(table)],
    collidee: [0, () => pool.collidee?.table],
    objectAt: [1, (index: number) => pool.at(index - 1)?.table],
    firstId: [1, (group: LuaValue) => (pool.groups[toInteger(group, 1)] ?? pool.all).first?.id ?? -1],
    nextId: [2, (group: LuaValue, id: LuaValue) => nextIdIn(pool, toInteger(group, 1), toInteger(id, 2))],
    boundsReason: [
      1,
      (version: LuaValue) =>
        traits.alwaysGivesBoundsReason || (traits.hasBatchedBounds && isVersion2(version))
          ? "luastg:leave_world_border"
          : undefined,
    ],
  };
  runBuiltin(script, { name: "passes", source }, passes, {
    groupCount: pool.groups.length,
    iteratesByNextObject: traits.iteratesByNextObject,
    forbidsCoroutines: traits.forbidsPassesInCoroutines,
  });
  return passes;
}

function indexOf(object: GameObject | undefined): number {
  return object ? object.id + 1 : 0;
}

/** Absent once the walk has ended. An object that has gone, or left the group, is the last. */
function nextIdIn(pool: ObjectPool, group: number, id: number): number | undefined {
  if (id < 0) return undefined;
  const object = pool.at(id);
  if (group < 0 || group >= pool.groups.length) return object?.next?.id ?? -1;
  return object?.group === group ? (object.nextInGroup?.id ?? -1) : -1;
}

function toInteger(value: LuaValue, position: number): number {
  return convertArgument(INTEGER, value, position);
}

export function toGroup(value: LuaValue, position = 1, count = GROUP_COUNT): number {
  const group = toInteger(value, position);
  if (group < 0 || group >= count) throw new HostError(`invalid collision group <${group}>`);
  return group;
}

export function isVersion2(version: LuaValue): boolean {
  return typeof version === "number" && Math.trunc(version) === 2;
}
