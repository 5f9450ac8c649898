import { CLASS_CALLBACKS } from "../../api/lstg/callbacks";
import { POOL_FUNCTIONS } from "../../api/lstg/pool";
import { HostError } from "../../lua/errors";
import { LuaTable, type LuaValue } from "../../lua/values";
import source from "../../scripts/engine/passes.lua";
import { type BindingContext, checkFor, convertArgument, runBuiltin } from "../bindingContext";
import { BatchedBoundsPass, BoundsPass } from "./boundsPass";
import { BatchedCollisionPass, CollisionPass, type GroupPair } from "./collisionPass";
import { FramePass } from "./framePass";
import type { GameObject } from "./gameObject";
import { metered } from "./meter";
import { GROUP_COUNT, type ObjectPool } from "./objectPool";
import type { ObjectTables } from "./objectTables";
import type { Pass } from "./pass";
import { RenderPass } from "./renderPass";

const INTEGER = checkFor("integer");

export function bindPool({ script, binder, profile, engine }: BindingContext, tables: ObjectTables): void {
  const { painter, pool } = engine;
  binder.bind(POOL_FUNCTIONS, {
    "lstg.UpdateXY": () => pool.updateXY(),
    "lstg.AfterFrame": (version) => pool.afterFrame(isVersion2(version)),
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

  const { frame, render, del, colli } = CLASS_CALLBACKS;
  // An `advance` for each pass, so that V8 can inline it.
  runBuiltin(
    script,
    { name: "passes", source },
    {
      framePass: [
        1,
        (version: LuaValue) =>
          metered(pool, "ObjFrame", frame.slot, () => new FramePass(pool, isVersion2(version))),
      ],
      advanceFrame: [1, (pass: Pass) => pass.advance()],
      renderPass: [0, () => metered(pool, "ObjRender", render.slot, () => new RenderPass(pool, painter))],
      advanceRender: [1, (pass: Pass) => pass.advance()],
      boundsPass: [
        1,
        (version: LuaValue) =>
          metered(pool, "BoundCheck", del.slot, () =>
            isVersion2(version) ? new BatchedBoundsPass(pool) : new BoundsPass(pool),
          ),
      ],
      advanceBounds: [1, (pass: Pass) => pass.advance()],
      collisionPass: [
        2,
        (first: LuaValue, second: LuaValue) =>
          metered(pool, "CollisionCheck", colli.slot, () => startCollisions(pool, first, second)),
      ],
      advanceCollisions: [1, (pass: Pass) => pass.advance()],
      collidee: [0, () => pool.collidee?.table],
      objectAt: [1, (index: number) => pool.at(index - 1)?.table],
    },
    { boundsReason: profile.boundsReason, groupCount: GROUP_COUNT },
  );
}

function isVersion2(version: LuaValue): boolean {
  return typeof version === "number" && Math.trunc(version) === 2;
}

function indexOf(object: GameObject | undefined): number {
  return object ? object.slot + 1 : 0;
}

function startCollisions(pool: ObjectPool, first: LuaValue, second: LuaValue): Pass {
  if (pool.isColliding) throw new HostError("invalid operation");
  if (typeof first === "number" && typeof second === "number")
    return new CollisionPass(pool, [toGroup(first), toGroup(second)]);
  if (!(first instanceof LuaTable)) throw new HostError("invalid parameters");
  return new BatchedCollisionPass(
    pool,
    Array.from({ length: first.length() }, (_, i) => toGroupPair(first.get(i + 1))),
  );
}

function toGroupPair(pair: LuaValue): GroupPair {
  if (!(pair instanceof LuaTable)) throw new HostError("invalid parameters");
  return [toGroup(pair.get(1)), toGroup(pair.get(2))];
}

function toGroup(value: LuaValue): number {
  const group = convertArgument<number>(INTEGER, value, 1);
  if (group < 0 || group >= GROUP_COUNT) throw new HostError(`invalid collision group <${group}>`);
  return group;
}
