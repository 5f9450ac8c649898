import { any, defaulted, integer, number, table } from "../parameters";
import { onlyInSub, PIXELS, resource } from "../shorthands";
import type { FunctionEntries, Parameter } from "../types";
import { DEPTH_LIMITS, DRAWING_FUNCTIONS } from "./drawing";

const RECTANGLE = [
  number("left", PIXELS),
  number("top", PIXELS),
  number("right", PIXELS),
  number("bottom", PIXELS),
] as const;
const state = (max: number): Parameter<"integer", "required"> =>
  integer("state", { is: "range", min: 0, max });

export const RENDERER_FUNCTIONS = onlyInSub({
  "lstg.Renderer.clearDepthBuffer": {
    parameters: [number("depth")],
    en: "Fills the depth buffer of the current target.",
    zh: "用指定深度填满当前渲染目标的深度缓冲区。",
  },
  "lstg.Renderer.setViewport": {
    parameters: [...RECTANGLE, ...DEPTH_LIMITS],
    en: "Sets the part of the target that the camera fills, from its top left.",
    zh: "设置摄像机画面在绘制目标上占据的区域，原点在左上角。",
  },
  "lstg.Renderer.setScissorRect": {
    parameters: RECTANGLE,
    en: "Limits drawing to a part of the target, from its top left.",
    zh: "把绘制限制在绘制目标的一块区域内，原点在左上角。",
  },
  "lstg.Renderer.setVertexColorBlendState": {
    parameters: [state(3)],
    en: "Sets what is drawn: 0 the texture, 1 the vertex colour, 2 their sum, 3 their product.",
    zh: "设置绘制的颜色：0 纹理颜色，1 顶点颜色，2 两者相加，3 两者相乘。",
  },
  "lstg.Renderer.setBlendState": {
    parameters: [state(10)],
    en: "Sets blending: 0 off, 1 alpha, 2 one, 3 min, 4 max, 5 mul, 6 screen, 7 add, 8 sub, 9 rev, 10 invert.",
    zh: "设置混合方式：0 关闭，1 alpha，2 覆盖，3 最小，4 最大，5 正片叠底，6 滤色，7 相加，8 相减，9 反向相减，10 反色。",
  },
  "lstg.Renderer.setFogState": {
    parameters: [state(3), any("color"), number("nearOrDensity"), defaulted(number("far"), 0)],
    en: "Sets fog: 0 off, 1 linear, 2 exponential, 3 squared exponential.",
    zh: "设置雾效：0 关闭，1 线性，2 指数，3 指数平方。",
  },
  "lstg.Renderer.setTexture": {
    parameters: [resource("texture")],
    en: "Sets the texture of `drawTriangle` and `drawQuad`.",
    zh: "设置 `drawTriangle` 和 `drawQuad` 使用的纹理。",
  },
  "lstg.Renderer.drawTriangle": {
    parameters: [table("vertex1"), table("vertex2"), table("vertex3")],
    en: "Draws a triangle. A vertex is `{x, y, z, u, v, argb}`, with `u` and `v` from 0 to 1.",
    zh: "绘制三角形。顶点形如 `{x, y, z, u, v, argb}`，`u`、`v` 的范围是 0 到 1。",
  },
  "lstg.Renderer.drawQuad": {
    parameters: [table("vertex1"), table("vertex2"), table("vertex3"), table("vertex4")],
    en: "Draws a quad. A vertex is `{x, y, z, u, v, argb}`, with `u` and `v` from 0 to 1.",
    zh: "绘制四边形。顶点形如 `{x, y, z, u, v, argb}`，`u`、`v` 的范围是 0 到 1。",
  },
});

/** The functions of `lstg.Renderer` that are those of `lstg` by another name. */
export const RENDERER_ALIASES = {
  beginScene: "BeginScene",
  endScene: "EndScene",
  clearRenderTarget: "RenderClear",
  setOrtho: "SetOrtho",
  setPerspective: "SetPerspective",
  setDepthState: "SetZBufferEnable",
  drawSprite: "Render",
  drawSpriteRect: "RenderRect",
  drawSprite4V: "Render4V",
  drawSpriteSequence: "RenderAnimation",
  drawTexture: "RenderTexture",
} as const;

export const RENDERER_ALIAS_FUNCTIONS: FunctionEntries = onlyInSub(
  Object.fromEntries(
    Object.entries(RENDERER_ALIASES).map(([alias, name]) => [
      `lstg.Renderer.${alias}`,
      DRAWING_FUNCTIONS[`lstg.${name}`],
    ]),
  ),
);
