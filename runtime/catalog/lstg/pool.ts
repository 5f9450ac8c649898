import { OBJECT_TRAITS } from "../flavours/traits/objects";
import { any, callable, integer, number, optional, table } from "../parameters";
import { does, EDGES, FRAMES, gameObject, GROUP, onlyIn } from "../shorthands";
import type { FunctionEntries, Meaning } from "../types";

export const GROUP_OF_24: Meaning = { is: "range", min: 0, max: 23 };
const VERSION = optional(any("version"));

export const POOL_FUNCTIONS = {
  "lstg.ObjFrame": {
    parameters: [VERSION],
    writtenIn: "lua",
    en: "Calls each object's `frame` and moves it, oldest first. With version 2, all callbacks run before any object moves.",
    zh: "按创建顺序调用各对象的 `frame` 回调并移动对象。版本为 2 时，先执行全部回调再统一移动。",
  },
  "lstg.ObjRender": {
    parameters: [],
    writtenIn: "lua",
    en: "Calls `render` on each object that is not hidden, by rising `layer`, older objects first.",
    zh: "按 `layer` 从小到大调用未隐藏对象的 `render` 回调，同层时先创建的在前。",
  },
  "lstg.BoundCheck": {
    parameters: [VERSION],
    writtenIn: "lua",
    en: "Deletes each object with `bound` whose centre has left the bounds. Version 2 marks them all before calling any `del`.",
    zh: "删除开启了 `bound` 且中心越界的对象。版本为 2 时，先全部标记再调用 `del` 回调。",
  },
  "lstg.CollisionCheck": {
    forms: [
      { parameters: [integer("group", GROUP), integer("otherGroup", GROUP)] },
      { parameters: [table("groupPairs")] },
    ],
    writtenIn: "lua",
    en: "Calls `colli` on each object of the first group for each object of the second that it touches. Given a list of pairs, it finds all hits before calling back.",
    zh: "第一组的对象每碰到一个第二组的对象，就调用一次前者的 `colli` 回调。传入碰撞组对的列表时，先完成全部检测再回调。",
  },
  "lstg.UpdateXY": {
    parameters: [],
    en: "Updates each object's `dx` and `dy`, and turns those with `navi`. Not needed with version 2 passes.",
    zh: "更新各对象的 `dx`、`dy`，并转动开启了 `navi` 的对象。使用版本 2 的流程时无需调用。",
  },
  "lstg.AfterFrame": {
    parameters: [VERSION],
    en: "Frees deleted and killed objects, and adds 1 to the others' `timer` and `ani`. Version 2 also updates `dx` and `dy`.",
    zh: "回收被删除或击破的对象，其余对象的 `timer` 与 `ani` 加 1。版本为 2 时还会更新 `dx`、`dy`。",
  },
  "lstg.SetBound": {
    parameters: EDGES,
    en: "Sets the bounds for `BoundCheck`. They start at ±100.",
    zh: "设置 `BoundCheck` 使用的边界，初始为 ±100。",
  },
  "lstg.ResetPool": {
    parameters: [],
    en: "Frees every object at once, with no callbacks, and ends any super pause.",
    zh: "立即回收全部对象（不触发回调），并结束超级暂停。",
  },
  "lstg.GetnObj": {
    parameters: [],
    results: [integer("count")],
    en: "The number of objects, counting those marked but not yet freed.",
    zh: "返回对象数量，包括已标记但尚未回收的对象。",
  },
  "lstg.ObjList": {
    parameters: [number("group")],
    results: [callable("iterator")],
    writtenIn: "lua",
    en: "Iterates over a group as `index, object`, or over all objects if the group is outside 0 to 15.",
    zh: "以 `index, object` 的形式遍历一个碰撞组；组号不在 0 到 15 之间时遍历全部对象。",
  },
  "lstg.NextObject": {
    flavours: OBJECT_TRAITS.iteratesByNextObject,
    parameters: [integer("group"), integer("id")],
    results: [integer("nextId"), gameObject("object")],
    writtenIn: "lua",
    en: "The step of `ObjList`: the id of the next object, or -1, and the object with this id.",
    zh: "`ObjList` 的迭代函数：返回下一个对象的 id（没有则为 -1）以及当前 id 的对象。",
  },
  "lstg.ObjTable": {
    parameters: [],
    results: [table("objects")],
    en: "The live table of all objects, by the index that `ObjList` gives.",
    zh: "返回保存全部对象的表，下标与 `ObjList` 给出的一致。",
  },
  "lstg.SetSuperPause": {
    flavours: ["sub", "explus"],
    parameters: [integer("frames", FRAMES)],
    en: "From the next frame, freezes all objects without `nopause` for this long.",
    zh: "从下一帧起，把未开启 `nopause` 的对象冻结指定帧数。",
  },
  "lstg.AddSuperPause": {
    flavours: ["sub", "explus"],
    parameters: [integer("frames", FRAMES)],
    en: "Lengthens the super pause.",
    zh: "延长超级暂停的时间。",
  },
  "lstg.GetSuperPause": {
    flavours: ["sub", "explus"],
    parameters: [],
    results: [integer("frames", FRAMES)],
    en: "The frames of super pause still to come.",
    zh: "返回从下一帧算起的超级暂停剩余帧数。",
  },
  "lstg.GetCurrentSuperPause": {
    flavours: ["sub", "explus"],
    parameters: [],
    results: [integer("frames", FRAMES)],
    en: "The super pause as of this frame. Objects are frozen while it is positive.",
    zh: "返回本帧的超级暂停计数，大于 0 时对象被冻结。",
  },
  "lstg._UpdateListFirst": {
    flavours: ["sub>=0.21.106"],
    parameters: [],
    results: [integer("index")],
    en: "The index of the oldest object, or 0.",
    zh: "返回最早创建的对象的下标，没有则为 0。",
  },
  "lstg._UpdateListNext": {
    flavours: ["sub>=0.21.106"],
    parameters: [integer("index")],
    results: [integer("next")],
    en: "The index of the next object in update order, or 0.",
    zh: "返回更新顺序中下一个对象的下标，没有则为 0。",
  },
  "lstg._DetectListFirst": {
    flavours: ["sub>=0.21.106"],
    parameters: [integer("group", GROUP)],
    results: [integer("index")],
    en: "The index of the first object in a group, or 0.",
    zh: "返回碰撞组中第一个对象的下标，没有则为 0。",
  },
  "lstg._DetectListNext": {
    flavours: ["sub>=0.21.106"],
    parameters: [integer("group", GROUP), integer("index")],
    results: [integer("next")],
    en: "The index of the next object in a group, or 0.",
    zh: "返回碰撞组中下一个对象的下标，没有则为 0。",
  },
} as const satisfies FunctionEntries;

function collisionCheckOf(group: Meaning): FunctionEntries {
  return {
    "lstg.CollisionCheck": does(
      [integer("group", group), integer("otherGroup", group)],
      "Calls `colli` on each object of the first group for each object of the second that it touches.",
      "第一组的对象每碰到一个第二组的对象，就调用一次前者的 `colli` 回调。",
    ),
  };
}

/** The forms that these have in other flavours. */
export const POOL_CHANGES: readonly FunctionEntries[] = [
  onlyIn(["sub<0.21.10", "plus", "explus"], collisionCheckOf(GROUP)),
  onlyIn(OBJECT_TRAITS.has24Groups, collisionCheckOf(GROUP_OF_24)),
  onlyIn(["sub<0.21.11", "plus", "explus"], {
    "lstg.ObjFrame": does(
      [],
      "Calls each object's `frame` and moves it, oldest first.",
      "按创建顺序调用各对象的 `frame` 回调并移动对象。",
    ),
    "lstg.AfterFrame": does(
      [],
      "Frees deleted and killed objects, and adds 1 to the others' `timer` and `ani`.",
      "回收被删除或击破的对象，其余对象的 `timer` 与 `ani` 加 1。",
    ),
  }),
  onlyIn(["sub<0.21.12", "plus", "explus"], {
    "lstg.BoundCheck": does(
      [],
      "Deletes each object with `bound` whose centre has left the bounds.",
      "删除开启了 `bound` 且中心越界的对象。",
    ),
  }),
  onlyIn(OBJECT_TRAITS.iteratesByNextObject, {
    "lstg.ObjList": {
      parameters: [integer("group")],
      results: [callable("iterator"), integer("group"), integer("firstId")],
      en: "Iterates over a group as `nextId, object`, or over all objects if there is no such group.",
      zh: "以 `nextId, object` 的形式遍历一个碰撞组；没有该组时遍历全部对象。",
    },
  }),
];
