import { onlyIn } from "../flavours/shorthands";
import { boolean, defaulted, integer } from "../parameters";

const PAIR = { parameters: [integer("a"), integer("b")], results: [boolean("shared")] } as const;

/** LuaSTG Sub dropped these in 0.21.106, but the THlib of every earlier game calls them in each frame. */
export const WORLD_FUNCTIONS = onlyIn(["sub", "explus"], {
  "lstg.SetWorldFlag": {
    parameters: [integer("mask")],
    en: "Sets the mask of the current world. Only ExPlus limits `ObjRender` and `BoundCheck` to it.",
    zh: "设置当前世界的掩码。只有 ExPlus 会据此限定 `ObjRender` 与 `BoundCheck`。",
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
    en: "Sets the masks of up to four worlds. Only in ExPlus do they keep objects from colliding.",
    zh: "设置最多四个世界的掩码。只有在 ExPlus 中它们才会隔离对象的碰撞。",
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
});
