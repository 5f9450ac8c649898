import { WITH_PAUSE, WITH_WORLDS } from "../flavours/traits/objects";
import { CHANNEL, DEGREES, FRAMES, GROUP } from "../shorthands";
import type { PropertyEntry } from "../types";

const ZERO = { type: "number", default: 0 } as const;
const ON = { type: "boolean", default: true } as const;
const OFF = { type: "boolean", default: false } as const;
const EXTENDED = { flavours: ["sub", "explus"] } as const;
const TINT = { ...EXTENDED, classFlag: ".render" } as const;
const TINT_CHANNEL = { ...TINT, type: "integer", default: 255, meaning: CHANNEL } as const;

export const OBJECT_PROPERTIES = {
  x: { ...ZERO, en: "Position, rising to the right.", zh: "横坐标，向右为正。" },
  y: { ...ZERO, en: "Position, rising upwards.", zh: "纵坐标，向上为正。" },
  dx: {
    ...ZERO,
    readOnly: true,
    en: "How far `x` changed in the last frame.",
    zh: "上一帧中 `x` 的变化量。",
  },
  dy: {
    ...ZERO,
    readOnly: true,
    en: "How far `y` changed in the last frame.",
    zh: "上一帧中 `y` 的变化量。",
  },
  vx: { ...ZERO, en: "Added to `x` every frame.", zh: "横向速度，每帧加到 `x` 上。" },
  vy: { ...ZERO, en: "Added to `y` every frame.", zh: "纵向速度，每帧加到 `y` 上。" },
  ax: { ...ZERO, en: "Added to `vx` every frame.", zh: "横向加速度，每帧加到 `vx` 上。" },
  ay: { ...ZERO, en: "Added to `vy` every frame.", zh: "纵向加速度，每帧加到 `vy` 上。" },
  ag: {
    ...ZERO,
    ...EXTENDED,
    en: "Gravity, taken from `vy` every frame.",
    zh: "重力加速度，每帧从 `vy` 中减去。",
  },
  maxv: {
    type: "number",
    ...EXTENDED,
    en: "The highest speed. Unlimited at first.",
    zh: "速率上限，初始不限。",
  },
  maxvx: {
    type: "number",
    ...EXTENDED,
    en: "The limit on `vx`, in both directions.",
    zh: "`vx` 绝对值的上限。",
  },
  maxvy: {
    type: "number",
    ...EXTENDED,
    en: "The limit on `vy`, in both directions.",
    zh: "`vy` 绝对值的上限。",
  },
  _speed: {
    ...ZERO,
    ...EXTENDED,
    en: "The length of the velocity. Writing keeps the direction, or at rest follows `rot`.",
    zh: "速度的大小。写入时保持方向；静止时沿 `rot` 方向。",
  },
  _angle: {
    ...ZERO,
    ...EXTENDED,
    meaning: DEGREES,
    en: "The direction of the velocity, or at rest `rot`. From Sub 0.21.106 it reads `rot` as soon as `vx` or `vy` is 0.",
    zh: "速度的方向；静止时为 `rot`。自 Sub 0.21.106 起，只要 `vx` 或 `vy` 为 0 就读到 `rot`。",
  },
  rot: {
    ...ZERO,
    meaning: DEGREES,
    en: "Rotation of the sprite and hitbox, counter-clockwise.",
    zh: "图像和碰撞盒的朝向，逆时针为正。",
  },
  omiga: { ...ZERO, meaning: DEGREES, en: "Added to `rot` every frame.", zh: "角速度，每帧加到 `rot` 上。" },
  omega: {
    ...ZERO,
    flavours: ["sub>=0.21.3"],
    meaning: DEGREES,
    en: "Another name for `omiga`.",
    zh: "`omiga` 的别名。",
  },
  navi: { ...OFF, en: "Whether `rot` follows the direction of movement.", zh: "是否让 `rot` 跟随移动方向。" },
  timer: {
    type: "integer",
    default: 0,
    meaning: FRAMES,
    en: "Goes up by 1 every frame.",
    zh: "计时器，每帧加 1。",
  },
  ani: {
    type: "integer",
    default: 0,
    meaning: FRAMES,
    readOnly: true,
    en: "The object's age, which picks the sprite of an animation.",
    zh: "动画计时器，每帧加 1，决定显示动画的哪一帧。",
  },
  nopause: {
    ...OFF,
    ...EXTENDED,
    en: "Whether the object carries on during a super pause.",
    zh: "是否不受超级暂停影响。",
  },
  status: {
    type: "string",
    default: "normal",
    meaning: { is: "oneOf", values: ["normal", "del", "kill"] },
    en: "`AfterFrame` frees the object unless this is `normal`. Writing it calls no callback.",
    zh: "对象状态，不为 `normal` 时在 `AfterFrame` 中回收。写入不会触发回调。",
  },
  class: {
    type: "table",
    meaning: { is: "class" },
    en: "The class whose callbacks the object uses.",
    zh: "对象所属的类，回调从中取得。",
  },
  bound: { ...ON, en: "Whether leaving the bounds deletes the object.", zh: "是否在越界时删除对象。" },
  group: { type: "integer", default: 0, meaning: GROUP, en: "The collision group.", zh: "碰撞组。" },
  colli: { ...ON, en: "Whether the object takes part in collisions.", zh: "是否参与碰撞检测。" },
  a: {
    ...ZERO,
    en: "Half the hitbox's length along `rot`. Setting `img` overwrites it.",
    zh: "碰撞盒沿 `rot` 方向的半长。设置 `img` 时会被覆盖。",
  },
  b: {
    ...ZERO,
    en: "Half the hitbox's width across `rot`. Setting `img` overwrites it.",
    zh: "碰撞盒垂直于 `rot` 方向的半宽。设置 `img` 时会被覆盖。",
  },
  rect: {
    ...OFF,
    en: "Whether the hitbox is a box, not a circle or ellipse. Setting `img` overwrites it.",
    zh: "碰撞盒是否为矩形，否则为圆或椭圆。设置 `img` 时会被覆盖。",
  },
  img: {
    type: "string",
    meaning: { is: "resource", kinds: ["sprite", "animation", "particles"] },
    en: "The resource that is drawn, or nil. A new one brings its own `a`, `b` and `rect`.",
    zh: "对象的图像，可为 nil。更换图像时 `a`、`b`、`rect` 随之改为该资源的值。",
  },
  layer: {
    ...ZERO,
    en: "Higher layers are drawn on top. It cannot be written during `ObjRender`.",
    zh: "图层，值大的画在上面。`ObjRender` 期间不可写入。",
  },
  hide: { ...OFF, en: "Whether `ObjRender` skips the object.", zh: "是否在 `ObjRender` 中跳过该对象。" },
  hscale: {
    type: "number",
    default: 1,
    en: "Scale of the sprite along `rot`. The hitbox ignores it.",
    zh: "图像的横向缩放，不影响碰撞盒。",
  },
  vscale: {
    type: "number",
    default: 1,
    en: "Scale of the sprite across `rot`. The hitbox ignores it.",
    zh: "图像的纵向缩放，不影响碰撞盒。",
  },
  _blend: {
    ...TINT,
    type: "string",
    default: "mul+alpha",
    meaning: { is: "blendMode" },
    en: "The object's own blend mode.",
    zh: "对象自己的混合模式。",
  },
  _color: {
    ...TINT,
    type: "lstg.Color",
    en: "The object's own colour. Reading gives a copy.",
    zh: "对象自己的颜色，读取时得到副本。",
  },
  _a: { ...TINT_CHANNEL, en: "The alpha of `_color`.", zh: "`_color` 的不透明度。" },
  _r: { ...TINT_CHANNEL, en: "The red of `_color`.", zh: "`_color` 的红色分量。" },
  _g: { ...TINT_CHANNEL, en: "The green of `_color`.", zh: "`_color` 的绿色分量。" },
  _b: { ...TINT_CHANNEL, en: "The blue of `_color`.", zh: "`_color` 的蓝色分量。" },
  rc: {
    ...TINT,
    flavours: ["sub>=0.17.0"],
    type: "any",
    readOnly: true,
    en: "The object's particle emitter, or nil.",
    zh: "对象的粒子发射器，没有则为 nil。",
  },
  pause: {
    flavours: WITH_PAUSE,
    type: "integer",
    default: 0,
    meaning: FRAMES,
    en: "Counts down, and holds the object still while positive.",
    zh: "逐帧递减；大于零时对象不移动。",
  },
  rmove: {
    ...OFF,
    flavours: WITH_PAUSE,
    en: "Whether the velocity is derived from the change of position.",
    zh: "是否由位置的变化反推速度。",
  },
  world: {
    flavours: WITH_WORLDS,
    type: "integer",
    default: 15,
    en: "The mask of the worlds that the object is in. It starts as that of the object whose callback made it.",
    zh: "对象所在世界的掩码，初始值取自创建它时正在执行回调的对象。",
  },
} as const satisfies Record<string, PropertyEntry>;
