import { VECTOR_PROPERTIES } from "./flavours/evo/types";
import { traitsOf } from "./flavours/traits";
import { GROUP_OF_24 } from "./lstg/pool";
import { OBJECT_PROPERTIES } from "./lstg/properties";
import { CHANNEL } from "./shorthands";
import type { Flavour, PropertyEntry } from "./types";

const XCLASS = { flavours: ["x"], classFlag: ".x" } as const;
const TINT = { ...XCLASS, type: "integer", default: 255, meaning: CHANNEL } as const;
const DEPTH = { flavours: ["x"], classFlag: ".3d", type: "number", default: 0 } as const;
const BROKEN = { en: " Current LuaSTG-x does not update it.", zh: "当前版本的 LuaSTG-x 不会进行此更新。" };

/** Properties of game objects that LuaSTG Sub lacks. */
const FOREIGN_PROPERTIES: Readonly<Record<string, PropertyEntry>> = {
  res: {
    flavours: ["x"],
    type: "any",
    en: "The bound resource object. Writing it is writing `img`.",
    zh: "绑定的资源对象。写入时等同于 `img`。",
  },
  rm: {
    ...XCLASS,
    type: "any",
    meaning: { is: "blendMode" },
    en: 'The render mode, or its name. Set it after `img`. Current LuaSTG-x no longer makes `"lstg.light"`.',
    zh: '渲染模式或其名称，应在 `img` 之后设置。当前版本的 LuaSTG-x 不再创建 `"lstg.light"`。',
  },
  light: {
    ...XCLASS,
    type: "any",
    en: "A light that follows the object, or the mask of the lights that reach it.",
    zh: "跟随对象的光源，或照亮该对象的光源掩码。",
  },
  color: {
    ...XCLASS,
    type: "any",
    en: "The tint, as a colour or 0xAARRGGBB. Set it after `img`.",
    zh: "混合颜色，可为颜色对象或 0xAARRGGBB，应在 `img` 之后设置。",
  },
  A: { ...TINT, en: "The alpha of `color`.", zh: "`color` 的不透明度。" },
  R: { ...TINT, en: "The red of `color`.", zh: "`color` 的红色分量。" },
  G: { ...TINT, en: "The green of `color`.", zh: "`color` 的绿色分量。" },
  B: { ...TINT, en: "The blue of `color`.", zh: "`color` 的蓝色分量。" },
  z: {
    ...DEPTH,
    en: "Depth. It changes neither drawing order nor 2D collisions.",
    zh: "深度坐标，不影响绘制顺序与二维碰撞。",
  },
  dz: {
    ...DEPTH,
    readOnly: true,
    en: `The change of \`z\` in the last frame.${BROKEN.en}`,
    zh: `上一帧 \`z\` 的变化量。${BROKEN.zh}`,
  },
  vz: { ...DEPTH, en: `Added to \`z\` every frame.${BROKEN.en}`, zh: `每帧加到 \`z\` 上。${BROKEN.zh}` },
  az: { ...DEPTH, en: `Added to \`vz\` every frame.${BROKEN.en}`, zh: `每帧加到 \`vz\` 上。${BROKEN.zh}` },
  zscale: { ...DEPTH, default: 1, en: "The drawing scale along the Z axis.", zh: "Z 轴方向的绘制缩放。" },
  quat: {
    ...DEPTH,
    type: "table",
    default: undefined,
    en: "The rotation, as a quaternion `{x, y, z, w}`.",
    zh: "以四元数 `{x, y, z, w}` 表示的旋转。",
  },
};

/** By their numbers in LuaSTG-x. */
export const HITBOX_SHAPES = ["circle", "obb", "ellipse", "diamond", "triangle", "point"] as const;
export const CAPITALISED_SHAPES = ["Circle", "OBB", "Ellipse", "Diamond", "Triangle", "Point"];

/** Properties that LuaSTG-x has in another form. */
const X_PROPERTY_CHANGES: Readonly<Record<string, PropertyEntry>> = {
  ani: { ...OBJECT_PROPERTIES.ani, readOnly: undefined },
  img: {
    ...OBJECT_PROPERTIES.img,
    type: "any",
    meaning: {
      is: "resource",
      kinds: ["sprite", "animation", "particles", "bitmapFont", "vectorFont", "texture"],
    },
  },
  rect: {
    type: "any",
    default: false,
    meaning: { is: "oneOf", values: [...HITBOX_SHAPES, ...CAPITALISED_SHAPES] },
    en: "The hitbox's shape: a name, its number, false for a circle or true for a box.",
    zh: "碰撞盒形状：名称或编号；false 为圆形，true 为矩形。",
  },
  rc: {
    ...XCLASS,
    type: "any",
    readOnly: true,
    en: "The object's own label, particle pool or vertices, for a font, particle system or texture.",
    zh: "绑定字体、粒子或纹理时，对象独有的标签、粒子池或顶点数组。",
  },
  ...Object.fromEntries(
    (["_blend", "_color", "_a", "_r", "_g", "_b"] as const).map((name) => [
      name,
      { ...OBJECT_PROPERTIES[name], ...XCLASS },
    ]),
  ),
};

/** The properties of every flavour, each in the form that this one has it in, if it has. */
export function propertiesIn(flavour: Flavour): ReadonlyMap<string, PropertyEntry> {
  const { hasExtendedClasses, has24Groups } = traitsOf(flavour);
  const changes = {
    ...(hasExtendedClasses && X_PROPERTY_CHANGES),
    ...(has24Groups && { group: { ...OBJECT_PROPERTIES.group, meaning: GROUP_OF_24 } }),
  };
  return new Map(
    Object.entries({ ...OBJECT_PROPERTIES, ...FOREIGN_PROPERTIES, ...VECTOR_PROPERTIES, ...changes }),
  );
}
