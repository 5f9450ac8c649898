import { OBJECT_TRAITS } from "../flavours/traits/objects";
import { any, boolean, number, optional, string, table } from "../parameters";
import { BLEND, CHANNELS, DEGREES, does, EDGES, gameObject, onlyIn } from "../shorthands";
import type { Description, FunctionEntries, Parameter, Signature } from "../types";

const OBJECT = gameObject("object");
const CLASS = table("class", { is: "class" });

const ANGLE = number("angle", DEGREES);
const DISTANCE = number("distance");
const VELOCITY = [number("speed"), ANGLE] as const;
const TURN = optional(boolean("turn"));
const INSIDE = [boolean("inside")] as const;
const ANY_POINTS = [any("first"), any("second"), any("third"), any("fourth")] as const;

function betweenPoints(result: Parameter, point: (name: string) => Parameter = table): Signature[] {
  return [
    { parameters: [point("from"), point("to")], results: [result] },
    { parameters: [point("from"), number("x"), number("y")], results: [result] },
    { parameters: [number("x"), number("y"), point("to")], results: [result] },
    { parameters: [number("x1"), number("y1"), number("x2"), number("y2")], results: [result] },
  ];
}

export const OBJECT_FUNCTIONS = {
  "lstg.New": {
    parameters: [CLASS],
    rest: any("arguments"),
    results: [OBJECT],
    writtenIn: "lua",
    en: "Creates an object and calls its class's `init` with the further arguments. At most 32,768 objects exist at once.",
    zh: "创建对象，并以其余参数调用类的 `init` 回调。同时存在的对象最多 32768 个。",
  },
  "lstg.Del": {
    parameters: [OBJECT],
    rest: any("arguments"),
    writtenIn: "lua",
    en: "Marks a normal object as deleted and calls its `del` with the further arguments. `AfterFrame` frees it.",
    zh: "把正常状态的对象标记为删除，并以其余参数调用 `del` 回调。对象在 `AfterFrame` 中回收。",
  },
  "lstg.Kill": {
    parameters: [OBJECT],
    rest: any("arguments"),
    writtenIn: "lua",
    en: "Marks a normal object as killed and calls its `kill`, not its `del`, with the further arguments.",
    zh: "把正常状态的对象标记为击破，并以其余参数调用 `kill` 回调（不调用 `del`）。",
  },
  "lstg.IsValid": {
    parameters: [any("value")],
    results: [boolean("valid")],
    en: "Whether a value is an object that has not been freed. It stays true after `Del` or `Kill`, until `AfterFrame`.",
    zh: "判断一个值是否为尚未回收的对象。`Del` 或 `Kill` 之后、`AfterFrame` 之前仍为 true。",
  },
  "lstg.GetAttr": {
    forms: [{ parameters: [OBJECT, string("key")], results: [any("value")] }],
    checkedAs: { parameters: [any("object"), string("key")], results: [any("value")] },
    en: "Reads a property or member. This is the `__index` of every object.",
    zh: "读取对象的属性或成员，即对象的 `__index` 元方法。",
  },
  "lstg.SetAttr": {
    forms: [{ parameters: [OBJECT, string("key"), any("value")] }],
    checkedAs: { parameters: [any("object"), string("key"), any("value")] },
    en: "Writes a property or member. This is the `__newindex` of every object.",
    zh: "写入对象的属性或成员，即对象的 `__newindex` 元方法。",
  },
  "lstg.SetV": {
    parameters: [OBJECT, ...VELOCITY, TURN],
    writtenIn: "lua",
    en: "Sets `vx` and `vy` from a speed and a direction, and with `turn` also `rot`.",
    zh: "按速率和方向设置 `vx` 与 `vy`；`turn` 为真时同时设置 `rot`。",
  },
  "lstg.GetV": {
    parameters: [OBJECT],
    results: VELOCITY,
    writtenIn: "lua",
    en: "The speed and direction of an object's velocity.",
    zh: "返回对象速度的大小和方向。",
  },
  "lstg.Angle": {
    forms: betweenPoints(ANGLE),
    writtenIn: "lua",
    en: "The direction from one point to another. A point is two numbers, or anything with `x` and `y`.",
    zh: "返回从一点指向另一点的方向。点可以是两个数，或任何带有 `x`、`y` 的值。",
  },
  "lstg.Dist": {
    forms: betweenPoints(DISTANCE),
    writtenIn: "lua",
    en: "The distance between two points. A point is two numbers, or anything with `x` and `y`.",
    zh: "返回两点间的距离。点可以是两个数，或任何带有 `x`、`y` 的值。",
  },
  "lstg.BoxCheck": {
    parameters: [OBJECT, ...EDGES],
    results: INSIDE,
    en: "Whether an object's centre is inside a rectangle. From Sub 0.20.5 its edge is inside too.",
    zh: "判断对象中心是否位于矩形内。自 Sub 0.20.5 起包含边界。",
  },
  "lstg.ColliCheck": {
    flavours: ["sub", "explus"],
    parameters: [OBJECT, gameObject("other")],
    results: [boolean("hit")],
    en: "Whether two objects' hitboxes touch and both have `colli` set. Calls no callback.",
    zh: "判断两个对象是否都开启了 `colli` 且碰撞盒相交，不触发回调。",
  },
  "lstg.DefaultRenderFunc": {
    parameters: [OBJECT],
    en: "Draws an object's `img` at its position, rotation and scale.",
    zh: "按对象的位置、朝向和缩放绘制其 `img`。",
  },
  "lstg.SetImgState": {
    parameters: [OBJECT, BLEND, ...CHANNELS],
    en: "Sets the blend mode and colour of an object's `img`, for everything that shares it.",
    zh: "设置对象 `img` 的混合模式和颜色，会影响所有使用该资源的对象。",
  },
  "lstg.ResetObject": {
    parameters: [OBJECT],
    en: "Makes an object the newest in update, collision and drawing order. Its properties stay.",
    zh: "把对象移到更新、碰撞和绘制顺序的末尾，属性保持不变。",
  },
  "lstg._New": {
    flavours: ["sub>=0.21.106"],
    parameters: [any("class", { is: "class" })],
    results: [OBJECT, boolean("hasInit")],
    reentrant: true,
    en: "Creates an object without calling `init`.",
    zh: "创建对象，但不调用 `init` 回调。",
  },
  "lstg._Del": {
    flavours: ["sub>=0.21.106"],
    parameters: [OBJECT],
    results: [boolean("callDel")],
    en: "Marks an object as `Del` does, and tells whether its callback is due.",
    zh: "像 `Del` 一样标记对象，并返回是否应调用回调。",
  },
  "lstg._Kill": {
    flavours: ["sub>=0.21.106"],
    parameters: [OBJECT],
    results: [boolean("callKill")],
    en: "Marks an object as `Kill` does, and tells whether its callback is due.",
    zh: "像 `Kill` 一样标记对象，并返回是否应调用回调。",
  },
} as const satisfies FunctionEntries;

// The forms that these have in other flavours.

export const NATIVE_GEOMETRY_FUNCTIONS = onlyIn(OBJECT_TRAITS.hasNativeGeometry, {
  "lstg.SetV": {
    ...descriptionOf(OBJECT_FUNCTIONS["lstg.SetV"]),
    forms: [{ parameters: [OBJECT, ...VELOCITY, TURN] }],
    checkedAs: { parameters: [any("object"), ...VELOCITY, TURN] },
  },
  "lstg.GetV": {
    ...descriptionOf(OBJECT_FUNCTIONS["lstg.GetV"]),
    forms: [{ parameters: [OBJECT], results: VELOCITY }],
    checkedAs: { parameters: [any("object")], results: VELOCITY },
  },
  "lstg.Angle": {
    forms: betweenPoints(ANGLE, gameObject),
    checkedAs: { parameters: ANY_POINTS, results: [ANGLE] },
    en: "The direction from one point to another. A point is two numbers or an object, and no other table.",
    zh: "返回从一点指向另一点的方向。点可以是两个数或游戏对象，不能是普通的表。",
  },
  "lstg.Dist": {
    forms: betweenPoints(DISTANCE, gameObject),
    checkedAs: { parameters: ANY_POINTS, results: [DISTANCE] },
    en: "The distance between two points. A point is two numbers or an object, and no other table.",
    zh: "返回两点间的距离。点可以是两个数或游戏对象，不能是普通的表。",
  },
});

export const BOX_CHECK_CHANGES = onlyIn(OBJECT_TRAITS.checksBoundsWithoutBox, {
  "lstg.BoxCheck": {
    forms: [
      { parameters: [OBJECT, ...EDGES], results: INSIDE },
      { parameters: [OBJECT], results: INSIDE },
    ],
    checkedAs: {
      parameters: [OBJECT, any("left"), any("right"), optional(number("bottom")), any("top")],
      results: INSIDE,
    },
    en: "Whether an object's centre is inside a rectangle, and not on its edge. Without one, whether `BoundCheck` would keep it.",
    zh: "判断对象中心是否位于矩形内（不含边界）。不给出矩形时，判断 `BoundCheck` 是否会保留该对象。",
  },
});

const RESET_CHANGES = onlyIn(OBJECT_TRAITS.resetsProperties, {
  "lstg.ResetObject": does(
    [OBJECT],
    "Gives every property of an object its default.",
    "把对象的全部属性恢复为默认值。",
  ),
});

export const OBJECT_CHANGES = [NATIVE_GEOMETRY_FUNCTIONS, BOX_CHECK_CHANGES, RESET_CHANGES];

function descriptionOf({ en, zh }: Description): Description {
  return { en, zh };
}
