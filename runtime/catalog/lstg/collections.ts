import { any, boolean, defaulted, integer, number, ofType, optional, string, table } from "../parameters";
import { FRAMES, type Getter, HITBOX, newResource, onlyInSub, PATH, PIXELS, resource } from "../shorthands";
import type { HostTypeName } from "../types";
import { heightOf, widthOf } from "./textures";

const texture = ofType("lstg.ResourceTexture");
const sprite = ofType("lstg.ResourceSprite");
const sequence = ofType("lstg.ResourceSpriteSequence");
const SELF = ofType("lstg.ResourceCollection")("self");
const POOL = string("pool", { is: "oneOf", values: ["global", "stage"] });
const INTERVAL = integer("interval", FRAMES);
const [X, Y, WIDTH, HEIGHT] = ["x", "y", "width", "height"].map((name) => number(name, PIXELS));

const EXISTS = {
  results: [boolean("exists")],
  en: "Whether this pool has it.",
  zh: "此资源池中是否有该资源。",
} as const;
const GETS = {
  en: "Gets it from this pool, or raises an error.",
  zh: "从此资源池中取得该资源，不存在时报错。",
};
const REMOVES = {
  parameters: [SELF, any("resourceOrName")],
  en: "Removes it from this pool, if it is there.",
  zh: "若该资源在此资源池中，则将其移除。",
} as const;

export const COLLECTION_FUNCTIONS = onlyInSub({
  "lstg.ResourceManager.getResourceCollection": {
    parameters: [POOL],
    results: [ofType("lstg.ResourceCollection")("collection")],
    en: "A resource pool, as an object.",
    zh: "以对象形式取得资源池。",
  },
  "lstg.ResourceManager.getCurrentResourceCollection": {
    parameters: [],
    results: [string("pool")],
    en: "The name of the pool that loading goes to.",
    zh: "当前用于加载资源的资源池名称。",
  },
  "lstg.ResourceManager.setCurrentResourceCollection": {
    parameters: [POOL],
    en: "Sets the pool that loading goes to.",
    zh: "设置用于加载资源的资源池。",
  },
  "lstg.ResourceCollection:createTextureFromFile": {
    parameters: [SELF, newResource("texture"), PATH, defaulted(boolean("mipmaps"), false)],
    results: [texture("texture")],
    en: "Loads an image into this pool.",
    zh: "把图片加载到此资源池。",
  },
  "lstg.ResourceCollection:createSprite": {
    parameters: [
      SELF,
      newResource("sprite"),
      any("texture"),
      defaulted(X, 0),
      defaulted(Y, 0),
      optional(WIDTH),
      optional(HEIGHT),
      ...HITBOX,
    ],
    results: [sprite("sprite")],
    en: "Cuts a sprite from a texture, given as an object or by name. By default it is the whole texture.",
    zh: "从纹理（对象或名称）上切出精灵，默认使用整张纹理。",
  },
  "lstg.ResourceCollection:createSpriteSequence": {
    forms: [
      {
        parameters: [SELF, newResource("animation"), table("sprites"), INTERVAL, ...HITBOX],
        results: [sequence("sequence")],
      },
      {
        parameters: [
          SELF,
          newResource("animation"),
          any("texture"),
          X,
          Y,
          WIDTH,
          HEIGHT,
          integer("columns"),
          integer("rows"),
          INTERVAL,
          ...HITBOX,
        ],
        results: [sequence("sequence")],
      },
    ],
    en: "Makes an animation from a list of sprite objects, or from a grid on a texture.",
    zh: "用精灵对象列表，或纹理上的网格，创建动画。",
  },
  "lstg.ResourceCollection:getTexture": {
    parameters: [SELF, resource("texture")],
    results: [texture("texture")],
    ...GETS,
  },
  "lstg.ResourceCollection:getSprite": {
    parameters: [SELF, resource("sprite")],
    results: [sprite("sprite")],
    ...GETS,
  },
  "lstg.ResourceCollection:getSpriteSequence": {
    parameters: [SELF, resource("animation")],
    results: [sequence("sequence")],
    ...GETS,
  },
  "lstg.ResourceCollection:isTextureExist": { parameters: [SELF, string("name")], ...EXISTS },
  "lstg.ResourceCollection:isSpriteExist": { parameters: [SELF, string("name")], ...EXISTS },
  "lstg.ResourceCollection:isSpriteSequenceExist": { parameters: [SELF, string("name")], ...EXISTS },
  "lstg.ResourceCollection:removeTexture": REMOVES,
  "lstg.ResourceCollection:removeSprite": REMOVES,
  "lstg.ResourceCollection:removeSpriteSequence": REMOVES,
  "lstg.ResourceTexture:getResourceName": nameOf("lstg.ResourceTexture"),
  "lstg.ResourceTexture:getResourceType": typeOf("lstg.ResourceTexture"),
  "lstg.ResourceTexture:getWidth": widthOf("lstg.ResourceTexture"),
  "lstg.ResourceTexture:getHeight": heightOf("lstg.ResourceTexture"),
  "lstg.ResourceSprite:getResourceName": nameOf("lstg.ResourceSprite"),
  "lstg.ResourceSprite:getResourceType": typeOf("lstg.ResourceSprite"),
  "lstg.ResourceSprite:setCenter": {
    parameters: [sprite("self"), X, Y],
    en: "Sets the centre, from its top left.",
    zh: "设置中心点，从左上角算起。",
  },
  "lstg.ResourceSprite:setUnitsPerPixel": {
    parameters: [sprite("self"), number("units")],
    en: "Sets the world units for each pixel.",
    zh: "设置每个像素对应的世界单位。",
  },
  "lstg.ResourceSpriteSequence:getResourceName": nameOf("lstg.ResourceSpriteSequence"),
  "lstg.ResourceSpriteSequence:getResourceType": typeOf("lstg.ResourceSpriteSequence"),
});

function nameOf<Type extends HostTypeName>(type: Type): Getter<Type, "string"> {
  return {
    parameters: [ofType(type)("self")],
    results: [string("name")],
    en: "Its name in the pool.",
    zh: "它在资源池中的名称。",
  };
}

function typeOf<Type extends HostTypeName>(type: Type): Getter<Type, "integer"> {
  return {
    parameters: [ofType(type)("self")],
    results: [integer("type")],
    en: "Its type's number, as `CheckRes` takes it.",
    zh: "资源类型编号，与 `CheckRes` 使用的相同。",
  };
}
