import { any, defaulted, integer, number, optional, table } from "../parameters";
import type { FunctionEntries } from "../types";
import { BLEND, color, DEGREES, EDGES, FRAMES, PIXELS, resource } from "./shorthands";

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
    en: "Fills the whole canvas, whatever the viewport and scissor.",
    zh: "用颜色填满整个画布，不受视口和裁剪矩形限制。",
  },
  "lstg.SetViewport": {
    parameters: PIXEL_EDGES,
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
    parameters: [...EDGES, optional(number("near")), optional(number("far"))],
    en: "Sets a flat camera by the world coordinates of the viewport's edges. Depth runs from 0 to 1 unless both limits are given.",
    zh: "以视口四边对应的世界坐标设置正交摄像机。未同时给出远近平面时，深度范围为 0 到 1。",
  },
  "lstg.SetFog": {
    forms: [
      { parameters: [] },
      { parameters: [number("near"), number("far"), optional(color("color"))], inert: true },
    ],
    en: "Turns fog off, or on between two distances from the eye.",
    zh: "关闭雾效，或在距视点的两个距离之间开启雾效。",
  },
  "lstg.Render": {
    parameters: [SPRITE, ...PLACEMENT],
    en: "Draws a sprite. `vscale` defaults to `hscale`.",
    zh: "绘制精灵。`vscale` 默认等于 `hscale`。",
  },
  "lstg.RenderAnimation": {
    parameters: [resource("animation"), integer("timer", FRAMES), ...PLACEMENT],
    en: "Draws the picture that an animation shows at a time.",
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
    inert: true,
    en: "Draws hitboxes, in a development build of the engine.",
    zh: "在引擎的开发版本中绘制碰撞盒。",
  },
} as const satisfies FunctionEntries;
