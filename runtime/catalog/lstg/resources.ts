import { boolean, defaulted, integer, number, optional, string, table } from "../parameters";
import { BLEND, color, FRAMES, HITBOX, newResource, PATH, PIXELS, resource } from "../shorthands";
import type { FunctionEntries, ResourceKind } from "../types";

/** Scripts number these from 1. */
export const RESOURCE_TYPES: readonly ResourceKind[] = [
  "texture",
  "sprite",
  "animation",
  "music",
  "sound",
  "particles",
  "bitmapFont",
  "vectorFont",
  "shader",
  "model",
];

const SPRITE = resource("sprite");
const ANIMATION = resource("animation");
const POOL = string("pool", { is: "oneOf", values: ["global", "stage", "none"] });
const TYPE = integer("type", { is: "range", min: 1, max: RESOURCE_TYPES.length });
const POINT = [number("x", PIXELS), number("y", PIXELS)] as const;
const SIZE = [number("width", PIXELS), number("height", PIXELS)] as const;
const INTERVAL = integer("interval", FRAMES);
const COLORS = [
  optional(color("color")),
  optional(color("topRight")),
  optional(color("bottomRight")),
  optional(color("bottomLeft")),
] as const;

export const RESOURCE_FUNCTIONS = {
  "lstg.SetResourceStatus": {
    parameters: [POOL],
    en: "Chooses the pool that resources are loaded into. Names are looked up in `stage`, then in `global`.",
    zh: "选择之后加载资源所用的资源池。查找资源时先查 `stage`，再查 `global`。",
  },
  "lstg.GetResourceStatus": {
    parameters: [],
    results: [POOL],
    en: "The pool that resources are loaded into.",
    zh: "返回当前用于加载的资源池。",
  },
  "lstg.RemoveResource": {
    forms: [{ parameters: [POOL] }, { parameters: [POOL, TYPE, string("name")] }],
    en: "Empties a pool, or removes one resource. Objects and sprites that use it keep it.",
    zh: "清空资源池，或移除其中一个资源。仍在使用它的对象和精灵不受影响。",
  },
  "lstg.CheckRes": {
    parameters: [TYPE, string("name")],
    results: [optional(POOL)],
    en: "The pool that holds a resource, or nil. Types: 1 texture, 2 sprite, 3 animation, 4 music, 5 sound, 6 particles, 7 bitmap font, 8 vector font, 9 shader, 10 model.",
    zh: "返回资源所在的资源池，不存在则为 nil。类型：1 纹理，2 精灵，3 动画，4 音乐，5 音效，6 粒子，7 纹理字体，8 矢量字体，9 着色器，10 模型。",
  },
  "lstg.EnumRes": {
    parameters: [TYPE],
    results: [table("global"), table("stage")],
    en: "The names of one type of resource in each pool.",
    zh: "分别返回两个资源池中某类资源的名称列表。",
  },
  "lstg.SetResLoadInfo": {
    parameters: [boolean("log")],
    inert: true,
    en: "Chooses whether each load is logged.",
    zh: "设置是否在日志中记录资源加载。",
  },
  "lstg.LoadTexture": {
    parameters: [newResource("texture"), PATH, defaulted(boolean("mipmaps"), false)],
    en: "Loads an image file as a texture. As with every loader, a name that the pool already has keeps its old resource.",
    zh: "把图片文件加载为纹理。与其他加载函数一样，资源池中已有同名资源时保留原资源。",
  },
  "lstg.GetTextureSize": {
    parameters: [resource("texture")],
    results: SIZE,
    en: "The size of a texture.",
    zh: "返回纹理的尺寸。",
  },
  "lstg.LoadImage": {
    parameters: [newResource("sprite"), resource("texture"), ...POINT, ...SIZE, ...HITBOX],
    en: "Makes a sprite from a rectangle of a texture, measured from its top left, with the hitbox that objects take from it.",
    zh: "从纹理的一块矩形区域（原点在左上角）创建精灵，并指定使用它的对象的碰撞盒。",
  },
  "lstg.CopyImage": {
    parameters: [newResource("sprite"), resource("sprite", "source")],
    en: "Copies a sprite, except for its blend mode and colours.",
    zh: "复制精灵，但不复制混合模式和颜色。",
  },
  "lstg.GetImageSize": {
    parameters: [SPRITE],
    results: SIZE,
    en: "The size of a sprite on its texture.",
    zh: "返回精灵在纹理上的尺寸。",
  },
  "lstg.SetImageState": {
    parameters: [SPRITE, BLEND, ...COLORS],
    en: "Sets a sprite's blend mode, and either one colour or one for each corner, clockwise from the top left.",
    zh: "设置精灵的混合模式，以及一个颜色或从左上角起顺时针的四个顶点颜色。",
  },
  "lstg.SetImageCenter": {
    parameters: [SPRITE, ...POINT],
    en: "Sets the point, from a sprite's top left, by which it is placed and turned.",
    zh: "设置精灵的定位与旋转中心，坐标从其左上角算起。",
  },
  "lstg.SetImageScale": {
    forms: [{ parameters: [number("scale")] }, { parameters: [SPRITE, number("scale")] }],
    en: "Sets the scale of all sprites, text and hitboxes, or the units per pixel of one sprite.",
    zh: "设置作用于所有精灵、文字和碰撞盒的全局缩放，或单个精灵每像素对应的单位长度。",
  },
  "lstg.GetImageScale": {
    parameters: [optional(SPRITE)],
    results: [number("scale")],
    en: "The global scale, or the units per pixel of one sprite.",
    zh: "返回全局缩放，或单个精灵每像素对应的单位长度。",
  },
  "lstg.LoadAnimation": {
    forms: [
      {
        parameters: [
          newResource("animation"),
          resource("texture"),
          ...POINT,
          ...SIZE,
          integer("columns"),
          integer("rows"),
          INTERVAL,
          ...HITBOX,
        ],
      },
      { parameters: [newResource("animation"), table("sprites"), INTERVAL, ...HITBOX] },
    ],
    en: "Makes a looping animation from a grid on a texture, row by row, or from a list of sprites' names.",
    zh: "从纹理上的网格（逐行读取）或精灵名称列表创建循环动画。",
  },
  "lstg.SetAnimationState": {
    parameters: [ANIMATION, BLEND, ...COLORS],
    en: "Sets an animation's blend mode, and either one colour or one for each corner.",
    zh: "设置动画的混合模式，以及一个颜色或四个顶点颜色。",
  },
  "lstg.SetAnimationCenter": {
    parameters: [ANIMATION, ...POINT],
    en: "Sets the centre of every sprite of an animation made from a grid.",
    zh: "设置由网格创建的动画各帧的中心。",
  },
  "lstg.SetAnimationScale": {
    parameters: [ANIMATION, number("scale")],
    en: "Sets the units per pixel of an animation made from a grid.",
    zh: "设置由网格创建的动画每像素对应的单位长度。",
  },
  "lstg.GetAnimationScale": {
    parameters: [ANIMATION],
    results: [number("scale")],
    en: "The units per pixel of an animation made from a grid.",
    zh: "返回由网格创建的动画每像素对应的单位长度。",
  },
} as const satisfies FunctionEntries;
