import { boolean, defaulted, integer, ofType, optional, string } from "../parameters";
import { type Getter, newResource, onlyInSub, PATH, PIXELS, resource } from "../shorthands";
import type { FunctionEntries, HostTypeName, Meaning } from "../types";

export const texture2D = ofType("lstg.Texture2D");
const renderTarget = ofType("lstg.RenderTarget");
const depthBuffer = ofType("lstg.DepthStencilBuffer");

const SIZE = [integer("width", PIXELS), integer("height", PIXELS)] as const;
const SAMPLER: Meaning = {
  is: "oneOf",
  values: ["point+wrap", "point+clamp", "linear+wrap", "linear+clamp", ""],
};

export const TEXTURE_FUNCTIONS = {
  "lstg.CreateRenderTarget": {
    parameters: [
      newResource("texture"),
      optional(SIZE[0]),
      optional(SIZE[1]),
      optional(boolean("depthBuffer")),
    ],
    en: "Makes a texture that can be drawn on. Without a size, it always has that of the canvas. It has a depth buffer unless told otherwise.",
    zh: "创建可以在上面绘制的纹理（渲染目标）。不指定大小时始终与画布一样大。默认带深度缓冲区。",
  },
  "lstg.IsRenderTarget": {
    parameters: [resource("texture")],
    results: [boolean("isTarget")],
    en: "Whether a texture is a render target.",
    zh: "纹理是否为渲染目标。",
  },
  "lstg.PushRenderTarget": {
    forms: [
      { parameters: [resource("texture", "target")] },
      { parameters: [renderTarget("target"), optional(depthBuffer("depthBuffer"))] },
    ],
    en: "Draws on a render target until `PopRenderTarget`. It still holds what was drawn on it before.",
    zh: "改为在渲染目标上绘制，直到调用 `PopRenderTarget`。其中仍保留着之前绘制的内容。",
  },
  "lstg.PopRenderTarget": {
    parameters: [],
    en: "Goes back to what was drawn on before the last `PushRenderTarget`.",
    zh: "回到上一次 `PushRenderTarget` 之前的绘制目标。",
  },
  "lstg.SetTextureSamplerState": {
    parameters: [resource("texture"), string("sampler", SAMPLER)],
    en: "Sets how a texture is filtered, and whether it repeats. It starts as `linear+clamp`.",
    zh: "设置纹理的过滤方式以及是否平铺。初始为 `linear+clamp`。",
  },
  "lstg.SetTexturePreMulAlphaState": {
    parameters: [resource("texture"), boolean("premultiplied")],
    flavours: ["sub"],
    en: "Says whether a texture's colours are already multiplied by its alpha, as a render target's are.",
    zh: "声明纹理的颜色是否已经预乘 alpha。渲染目标是预乘的。",
  },
  "lstg.Snapshot": {
    parameters: [string("path")],
    en: "Saves the canvas as a JPEG, whatever the file's name. Outside `RenderFunc`, that is the last frame.",
    zh: "把画布保存为 JPEG 图片，与文件名无关。在 `RenderFunc` 之外调用时保存的是上一帧。",
  },
  "lstg.SaveTexture": {
    parameters: [resource("texture"), string("path")],
    en: "Saves a texture as a JPEG, without its alpha.",
    zh: "把纹理保存为 JPEG 图片，不含 alpha 通道。",
  },
} as const satisfies FunctionEntries;

export const TEXTURE_OBJECT_FUNCTIONS = onlyInSub({
  "lstg.Texture2D.createFromFile": {
    parameters: [PATH, defaulted(integer("mipmapLevels"), 1)],
    results: [texture2D("texture")],
    en: "Loads an image as a texture outside the pools. It has mipmaps unless `mipmapLevels` is 1.",
    zh: "把图片加载为不属于资源池的纹理。`mipmapLevels` 不为 1 时生成 mipmap。",
  },
  "lstg.Texture2D:getWidth": widthOf("lstg.Texture2D"),
  "lstg.Texture2D:getHeight": heightOf("lstg.Texture2D"),
  "lstg.Texture2D:setDefaultSampler": {
    parameters: [texture2D("self"), string("sampler", SAMPLER)],
    en: "Sets how the texture is filtered, and whether it repeats.",
    zh: "设置纹理的过滤方式以及是否平铺。",
  },
  "lstg.RenderTarget.create": {
    parameters: SIZE,
    results: [renderTarget("target")],
    en: "Makes a render target outside the pools, with no depth buffer.",
    zh: "创建不属于资源池的渲染目标，不带深度缓冲区。",
  },
  "lstg.RenderTarget:getWidth": widthOf("lstg.RenderTarget"),
  "lstg.RenderTarget:getHeight": heightOf("lstg.RenderTarget"),
  "lstg.RenderTarget:getTexture": {
    parameters: [renderTarget("self")],
    results: [texture2D("texture")],
    en: "The texture that holds what was drawn.",
    zh: "保存绘制结果的纹理。",
  },
  "lstg.DepthStencilBuffer.create": {
    parameters: SIZE,
    results: [depthBuffer("depthBuffer")],
    en: "Makes a depth buffer, to push with a render target of the same size.",
    zh: "创建深度缓冲区，与同样大小的渲染目标一起使用。",
  },
  "lstg.DepthStencilBuffer:getWidth": widthOf("lstg.DepthStencilBuffer"),
  "lstg.DepthStencilBuffer:getHeight": heightOf("lstg.DepthStencilBuffer"),
});

export function widthOf<Type extends HostTypeName>(type: Type): Getter<Type, "integer"> {
  return {
    parameters: [ofType(type)("self")],
    results: [SIZE[0]],
    en: "The width in pixels.",
    zh: "宽度，单位为像素。",
  };
}

export function heightOf<Type extends HostTypeName>(type: Type): Getter<Type, "integer"> {
  return {
    parameters: [ofType(type)("self")],
    results: [SIZE[1]],
    en: "The height in pixels.",
    zh: "高度，单位为像素。",
  };
}
