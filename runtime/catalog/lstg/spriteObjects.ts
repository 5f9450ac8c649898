import { defaulted, number, ofType, optional } from "../parameters";
import { BLEND, color, EDGES, onlyInSub, PIXELS, RADIANS } from "../shorthands";
import type { Description, HostTypeName, Parameter } from "../types";
import { texture2D } from "./textures";

const sprite = ofType("lstg.Sprite");
const SELF = [sprite("self")] as const;
const RECTANGLE = [
  number("x", PIXELS),
  number("y", PIXELS),
  number("width", PIXELS),
  number("height", PIXELS),
] as const;
const CENTER = [number("centerX", PIXELS), number("centerY", PIXELS)] as const;
const UNITS = number("unitsPerPixel");

export const SPRITE_OBJECT_FUNCTIONS = onlyInSub({
  "lstg.Sprite.create": {
    forms: [
      { parameters: [texture2D("texture"), ...RECTANGLE, defaulted(UNITS, 1)], results: [sprite("sprite")] },
      {
        parameters: [texture2D("texture"), ...RECTANGLE, ...CENTER, defaulted(UNITS, 1)],
        results: [sprite("sprite")],
      },
    ],
    en: "Makes a sprite outside the pools. Its centre, measured from its top left, defaults to half the size of the texture.",
    zh: "创建不属于资源池的精灵。中心点从精灵左上角算起，默认为纹理大小的一半。",
  },
  "lstg.Sprite:getTexture": {
    parameters: SELF,
    results: [texture2D("texture")],
    en: "The texture.",
    zh: "纹理。",
  },
  "lstg.Sprite:setTexture": {
    parameters: [...SELF, texture2D("texture")],
    en: "Sets the texture.",
    zh: "设置纹理。",
  },
  "lstg.Sprite:getTextureRect": {
    parameters: SELF,
    results: RECTANGLE,
    en: "Its part of the texture.",
    zh: "它在纹理上的区域。",
  },
  "lstg.Sprite:setTextureRect": {
    parameters: [...SELF, ...RECTANGLE],
    en: "Sets its part of the texture. LuaSTG Sub puts the bottom edge at `x + height`.",
    zh: "设置它在纹理上的区域。LuaSTG Sub 会把下边放在 `x + height` 处。",
  },
  "lstg.Sprite:getCenter": {
    parameters: SELF,
    results: CENTER,
    en: "The centre, from its top left.",
    zh: "中心点，从左上角算起。",
  },
  "lstg.Sprite:setCenter": {
    parameters: [...SELF, ...CENTER],
    en: "Sets the centre, from its top left.",
    zh: "设置中心点，从左上角算起。",
  },
  "lstg.Sprite:getUnitPerPixel": {
    parameters: SELF,
    results: [UNITS],
    en: "The world units for each pixel.",
    zh: "每个像素对应的世界单位。",
  },
  "lstg.Sprite:setUnitPerPixel": {
    parameters: [...SELF, UNITS],
    en: "Sets the world units for each pixel.",
    zh: "设置每个像素对应的世界单位。",
  },
});

const PLACED = [ofType("lstg.SpriteRenderer")("self")] as const;
const RECT = [ofType("lstg.SpriteRectRenderer")("self")] as const;
const QUAD = [ofType("lstg.SpriteQuadRenderer")("self")] as const;
const POSITION = [number("x"), number("y")] as const;
const CORNERS = [1, 2, 3, 4];

/** It had one renderer for all three jobs. */
const FIRST_RELEASE = ["sub>=0.21.102<0.21.103"] as const;

export const SPRITE_RENDERER_FUNCTIONS = onlyInSub({
  ...rendererFunctions("lstg.SpriteRenderer", {
    en: "Makes something that draws a sprite by its position, rotation and scale.",
    zh: "创建按位置、旋转和缩放绘制精灵的渲染器。",
  }),
  "lstg.SpriteRenderer:setTransform": {
    parameters: [
      ...PLACED,
      ...POSITION,
      defaulted(number("rot", RADIANS), 0),
      defaulted(number("hscale"), 1),
      optional(number("vscale")),
    ],
    results: PLACED,
    en: "Sets position, rotation in radians, and scale. `vscale` defaults to `hscale`.",
    zh: "设置位置、旋转（弧度）和缩放。`vscale` 默认等于 `hscale`。",
  },
  "lstg.SpriteRenderer:setPosition": {
    parameters: [...PLACED, ...POSITION],
    results: PLACED,
    en: "Sets the position.",
    zh: "设置位置。",
  },
  "lstg.SpriteRenderer:setScale": {
    parameters: [...PLACED, number("hscale"), optional(number("vscale"))],
    results: PLACED,
    en: "Sets the scale. `vscale` defaults to `hscale`.",
    zh: "设置缩放。`vscale` 默认等于 `hscale`。",
  },
  "lstg.SpriteRenderer:setRotation": {
    parameters: [...PLACED, number("rot", RADIANS)],
    results: PLACED,
    en: "Sets the rotation, in radians.",
    zh: "设置旋转，单位为弧度。",
  },
  ...rendererFunctions("lstg.SpriteRectRenderer", {
    en: "Makes something that draws a sprite stretched over a rectangle.",
    zh: "创建把精灵拉伸到矩形区域内绘制的渲染器。",
  }),
  "lstg.SpriteRenderer:setRect": {
    flavours: FIRST_RELEASE,
    parameters: [ofType("lstg.SpriteRenderer")("self"), ...EDGES],
    results: [ofType("lstg.SpriteRenderer")("self")],
    en: "Stretches the sprite over a rectangle.",
    zh: "把精灵拉伸到一个矩形区域。",
  },
  "lstg.SpriteRenderer:setQuad": {
    flavours: FIRST_RELEASE,
    parameters: [ofType("lstg.SpriteRenderer")("self")],
    rest: number("coordinates"),
    results: [ofType("lstg.SpriteRenderer")("self")],
    en: "Stretches the sprite between four corners.",
    zh: "把精灵拉伸到四个顶点之间。",
  },
  "lstg.SpriteRectRenderer:setRect": {
    parameters: [...RECT, ...EDGES],
    results: RECT,
    en: "Sets the rectangle.",
    zh: "设置矩形区域。",
  },
  ...rendererFunctions("lstg.SpriteQuadRenderer", {
    en: "Makes something that draws a sprite between four corners.",
    zh: "创建按四个顶点绘制精灵的渲染器。",
  }),
  "lstg.SpriteQuadRenderer:setQuad": {
    forms: [
      { parameters: [...QUAD, ...CORNERS.flatMap((i) => [number(`x${i}`), number(`y${i}`)])], results: QUAD },
      {
        parameters: [...QUAD, ...CORNERS.flatMap((i) => [number(`x${i}`), number(`y${i}`), number(`z${i}`)])],
        results: QUAD,
      },
    ],
    en: "Sets the corners, clockwise from the sprite's top left. LuaSTG Sub draws them all at a depth of 0.5.",
    zh: "按从精灵左上角起顺时针的顺序设置四个顶点。LuaSTG Sub 总是在深度 0.5 处绘制。",
  },
});

type Needed<Type extends Parameter["type"]> = Parameter<Type, "required">;
interface Chained<Type extends HostTypeName, Rest extends readonly Parameter[]> {
  parameters: readonly [Needed<Type>, ...Rest];
  results: readonly [Needed<Type>];
}
type Tint = Needed<"lstg.Color">;

interface RendererMembers<Type extends HostTypeName> {
  ".create": {
    parameters: readonly [Parameter<"lstg.Sprite", "optional">];
    results: readonly [Needed<Type>];
  };
  ":setSprite": Chained<Type, [Needed<"lstg.Sprite">]>;
  ":setColor": { forms: readonly [Chained<Type, [Tint]>, Chained<Type, [Tint, Tint, Tint, Tint]>] };
  ":setLegacyBlendState": Chained<Type, [Needed<"string">]>;
  ":draw": { parameters: readonly [Needed<Type>] };
}

/** What all three renderers have. */
function rendererFunctions<Type extends HostTypeName>(
  type: Type,
  purpose: Description,
): {
  [Member in keyof RendererMembers<Type> as `${Type}${Member}`]: RendererMembers<Type>[Member] & Description;
} {
  const self = [ofType(type)("self")] as const;
  const corners = [color("topLeft"), color("topRight"), color("bottomRight"), color("bottomLeft")] as const;
  const members: { [Member in keyof RendererMembers<Type>]: RendererMembers<Type>[Member] & Description } = {
    ".create": { parameters: [optional(sprite("sprite"))], results: [ofType(type)("renderer")], ...purpose },
    ":setSprite": {
      parameters: [...self, sprite("sprite")],
      results: self,
      en: "Sets the sprite.",
      zh: "设置精灵。",
    },
    ":setColor": {
      forms: [
        { parameters: [...self, color("color")], results: self },
        { parameters: [...self, ...corners], results: self },
      ],
      en: "Sets the colour of all corners, or of each.",
      zh: "设置全部顶点的颜色，或分别设置四个顶点的颜色。",
    },
    ":setLegacyBlendState": {
      parameters: [...self, BLEND],
      results: self,
      en: "Sets the blend mode.",
      zh: "设置混合模式。",
    },
    ":draw": { parameters: self, en: "Draws the sprite.", zh: "绘制精灵。" },
  };
  return Object.fromEntries(
    Object.entries(members).map(([member, entry]) => [type + member, entry]),
  ) as never;
}
