import type { Description, Meaning, ResourceKind } from "../../runtime/api/types";

/** The language of the catalog's descriptions. */
export type Language = keyof Description;

export const RESOURCE_NOUNS: Readonly<Record<ResourceKind, Description>> = {
  texture: { en: "texture", zh: "纹理" },
  sprite: { en: "sprite", zh: "图像" },
  animation: { en: "animation", zh: "动画" },
  music: { en: "music", zh: "音乐" },
  sound: { en: "sound", zh: "音效" },
  particles: { en: "particle system", zh: "粒子系统" },
  bitmapFont: { en: "bitmap font", zh: "纹理字体" },
  vectorFont: { en: "vector font", zh: "矢量字体" },
  shader: { en: "shader", zh: "着色器" },
  model: { en: "model", zh: "模型" },
};

export const UNITS: Readonly<Record<Extract<Meaning, { is: "unit" }>["unit"], Description>> = {
  degrees: { en: "in degrees", zh: "单位为度" },
  radians: { en: "in radians", zh: "单位为弧度" },
  frames: { en: "in frames", zh: "单位为帧" },
  seconds: { en: "in seconds", zh: "单位为秒" },
  pixels: { en: "in pixels", zh: "单位为像素" },
};

export const PHRASES = {
  default: { en: "default", zh: "默认值" },
  readOnly: { en: "read-only", zh: "只读" },
  only: { en: "only in", zh: "仅限" },
  classFlag: { en: "needs the class flag", zh: "需要类标记" },
  inert: { en: "Does nothing when run in the panel.", zh: "在面板中运行时不起作用。" },
  absent: {
    en: "LuaSTG has this, but the panel cannot run it yet.",
    zh: "LuaSTG 提供此功能，但面板暂不支持运行。",
  },
  running: { en: "Loaded by the running game.", zh: "由运行中的游戏加载。" },
} as const satisfies Record<string, Description>;
