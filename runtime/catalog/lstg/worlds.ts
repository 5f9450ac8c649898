import { WITH_WORLDS } from "../flavours/traits/objects";
import { boolean, defaulted, integer, optional } from "../parameters";
import { gameObject, gives, onlyIn } from "../shorthands";

const PAIR = { parameters: [integer("a"), integer("b")], results: [boolean("shared")] } as const;

export const WORLD_FUNCTIONS = onlyIn(WITH_WORLDS, {
  "lstg.SetWorldFlag": {
    parameters: [integer("mask")],
    en: "Sets the mask of the current world. `ObjRender` and `BoundCheck` reach only the objects in it.",
    zh: "设置当前世界的掩码。`ObjRender` 与 `BoundCheck` 只处理其中的对象。",
  },
  "lstg.GetWorldFlag": {
    parameters: [],
    results: [integer("mask")],
    en: "The mask of the current world.",
    zh: "返回当前世界的掩码。",
  },
  "lstg.ActiveWorlds": {
    parameters: [
      defaulted(integer("a"), 0),
      defaulted(integer("b"), 0),
      defaulted(integer("c"), 0),
      defaulted(integer("d"), 0),
    ],
    en: "Sets the masks of up to four worlds. Two objects collide only if one of these worlds has both.",
    zh: "设置最多四个世界的掩码。两个对象同属其中某个世界时才会碰撞。",
  },
  "lstg.IsInWorld": {
    ...PAIR,
    en: "Whether two masks are equal or share a bit.",
    zh: "判断两个掩码是否相等或有相同的位。",
  },
  "lstg.IsSameWorld": {
    ...PAIR,
    en: "Whether two masks are both in one of the active worlds.",
    zh: "判断两个掩码是否同属某个已激活的世界。",
  },
  "lstg.GetCurrentObject": gives(
    optional(gameObject("object")),
    [],
    "The object whose callback a pass is running.",
    "返回正在执行回调的对象。",
  ),
});

export const WORLD_CHANGES = onlyIn(WITH_WORLDS, {
  "lstg.ColliCheck": gives(
    boolean("hit"),
    [gameObject("object"), gameObject("other"), defaulted(boolean("ignoreWorlds"), false)],
    "Whether two objects share an active world, both have `colli` set, and their hitboxes touch. Calls no callback.",
    "判断两个对象是否同属某个已激活的世界、都开启了 `colli` 且碰撞盒相交，不触发回调。",
  ),
});
