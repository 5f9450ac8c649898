import { any, defaulted, integer, number, optional, table } from "../parameters";
import { BLEND, color, DEGREES, EDGES, FRAMES, GROUP, PIXELS, RADIANS, resource } from "../shorthands";
import type { FunctionEntries } from "../types";

const SPRITE = resource("sprite");
const Z = defaulted(number("z"), 0.5);
const PLACEMENT = [
  number("x"),
  number("y"),
  defaulted(number("rot", DEGREES), 0),
  defaulted(number("hscale"), 1),
  optional(number("vscale")),
  Z,
] as const;
export const DEPTH_LIMITS = [optional(number("near")), optional(number("far"))] as const;
const PIXEL_EDGES = [
  number("left", PIXELS),
  number("right", PIXELS),
  number("bottom", PIXELS),
  number("top", PIXELS),
] as const;

export const DRAWING_FUNCTIONS = {
  "lstg.BeginScene": {
    parameters: [],
    en: "Starts drawing. Sprites can only be drawn between this and `EndScene`.",
    zh: "开始绘制。精灵只能在它与 `EndScene` 之间绘制。",
  },
  "lstg.EndScene": { parameters: [], en: "Ends drawing.", zh: "结束绘制。" },
  "lstg.RenderClear": {
    forms: [{ parameters: [color("color")] }, { parameters: [number("argb")] }],
    checkedAs: { parameters: [any("color")] },
    en: "Fills the whole canvas or render target, whatever the viewport and scissor.",
    zh: "用颜色填满整个画布或渲染目标，不受视口和裁剪矩形限制。",
  },
  "lstg.SetViewport": {
    parameters: [...PIXEL_EDGES, ...DEPTH_LIMITS],
    en: "Sets the part of the canvas that the camera fills, from its bottom left.",
    zh: "设置摄像机画面在画布上占据的区域，原点在左下角。",
  },
  "lstg.SetScissorRect": {
    parameters: PIXEL_EDGES,
    flavours: ["sub"],
    en: "Limits drawing to a part of the canvas, from its bottom left. LuaSTG Sub draws nothing until this is set.",
    zh: "把绘制限制在画布的一块区域内，原点在左下角。在 LuaSTG Sub 中，未设置时画不出任何内容。",
  },
  "lstg.SetOrtho": {
    parameters: [...EDGES, ...DEPTH_LIMITS],
    en: "Sets a flat camera by the world coordinates of the viewport's edges. Depth runs from 0 to 1 unless both limits are given.",
    zh: "以视口四边对应的世界坐标设置正交摄像机。未同时给出远近平面时，深度范围为 0 到 1。",
  },
  "lstg.SetPerspective": {
    parameters: [
      number("eyeX"),
      number("eyeY"),
      number("eyeZ"),
      number("atX"),
      number("atY"),
      number("atZ"),
      number("upX"),
      number("upY"),
      number("upZ"),
      number("fovy", RADIANS),
      number("aspect"),
      number("near"),
      number("far"),
    ],
    en: "Sets a left-handed perspective camera. `fovy` is the vertical field of view, in radians.",
    zh: "设置左手系透视摄像机。`fovy` 是垂直视角，单位为弧度。",
  },
  "lstg.SetZBufferEnable": {
    parameters: [integer("enable", { is: "range", min: 0, max: 1 })],
    en: "With 1, what is drawn writes its depth and hides behind nearer things. With 0, it does neither.",
    zh: "为 1 时，绘制的内容写入深度并会被更近的内容遮挡；为 0 时关闭。",
  },
  "lstg.ClearZBuffer": {
    parameters: [defaulted(number("depth", { is: "range", min: 0, max: 1 }), 1)],
    en: "Fills the depth buffer of the current target.",
    zh: "用指定深度填满当前渲染目标的深度缓冲区。",
  },
  "lstg.SetFog": {
    forms: [
      { parameters: [] },
      { parameters: [number("near"), number("far")] },
      { parameters: [number("near"), number("far"), color("color")] },
    ],
    en: "Turns fog off, or on between two distances from the eye. If `near` is -1 or -2, it is exponential or squared exponential, of density `far`.",
    zh: "关闭雾效，或在距视点的两个距离之间开启雾效。`near` 为 -1 或 -2 时是指数雾或指数平方雾，`far` 为密度。",
  },
  "lstg.Render": {
    parameters: [SPRITE, ...PLACEMENT],
    en: "Draws a sprite. `vscale` defaults to `hscale`.",
    zh: "绘制精灵。`vscale` 默认等于 `hscale`。",
  },
  "lstg.RenderAnimation": {
    parameters: [resource("animation"), integer("timer", FRAMES), ...PLACEMENT],
    en: "Draws the sprite that an animation shows at a time.",
    zh: "绘制动画在指定时刻的那一帧。",
  },
  "lstg.RenderRect": {
    parameters: [SPRITE, ...EDGES, Z],
    en: "Draws a sprite stretched over a rectangle.",
    zh: "把精灵拉伸到矩形区域内绘制。",
  },
  "lstg.Render4V": {
    parameters: [
      SPRITE,
      number("x1"),
      number("y1"),
      number("z1"),
      number("x2"),
      number("y2"),
      number("z2"),
      number("x3"),
      number("y3"),
      number("z3"),
      number("x4"),
      number("y4"),
      number("z4"),
    ],
    en: "Draws a sprite between four corners, clockwise from its top left.",
    zh: "按从左上角起顺时针的四个顶点绘制精灵。",
  },
  "lstg.RenderTexture": {
    parameters: [
      resource("texture"),
      BLEND,
      table("topLeft"),
      table("topRight"),
      table("bottomRight"),
      table("bottomLeft"),
    ],
    en: "Draws a part of a texture between four vertices, each `{x, y, z, u, v, color}` with `u` and `v` in pixels.",
    zh: "按四个顶点绘制纹理的一部分。顶点形如 `{x, y, z, u, v, color}`，`u`、`v` 以像素为单位。",
  },
  "lstg.DrawCollider": {
    parameters: [],
    en: "Draws the hitboxes of groups 1, 2, 4 and 5 once F8 has turned them on, as a development build of the engine does.",
    zh: "按 F8 开启后绘制第 1、2、4、5 组的碰撞盒，与引擎的开发版本相同。",
  },
  "lstg.RenderGroupCollider": {
    parameters: [integer("group", GROUP), color("color")],
    en: "Fills the hitboxes of a group. It turns fog and depth off.",
    zh: "用颜色填充一个碰撞组的碰撞盒，同时关闭雾效和深度。",
  },
} as const satisfies FunctionEntries;
