// The classes of LuaSTG-x's resources. Its Lua layer builds `LoadImage`, `Render` and the pools from them.

import {
  any,
  boolean,
  callable,
  defaulted,
  integer,
  number,
  ofType,
  optional,
  string,
  table,
} from "../../parameters";
import { color, does, gives, onlyIn, PATH, resource } from "../../shorthands";
import type { HostTypeName, Parameter } from "../../types";
import { creates, inLua } from "./cocos/entries";
import { resourceObject } from "./index";

const SELF = resourceObject("self");
const NAME = string("name");
const [X, Y] = [number("x"), number("y")];
const REGION = [X, Y, number("width"), number("height")] as const;
const HITBOX = [number("a"), number("b"), any("shape")] as const;
const PLACEMENT = [
  X,
  Y,
  defaulted(number("rot", { is: "unit", unit: "degrees" }), 0),
  defaulted(number("hscale"), 1),
  defaulted(number("vscale"), 1),
] as const;
const CORNER = integer("corner", { is: "range", min: 0, max: 3 });
const SIZE = table("size");
const SET_MODE = gives(
  SELF,
  [SELF, any("mode")],
  "Sets the render mode, by its object, name or id.",
  "以对象、名称或 id 设置渲染模式。",
);
const TEXTURE_SIZE = gives(
  SIZE,
  [SELF],
  "The texture's `width` and `height`.",
  "返回纹理的 `width` 和 `height`。",
);

export const RESOURCE_CLASS_FUNCTIONS = onlyIn(["x"], {
  "lstg.Resource:retain": gives(SELF, [SELF], "Keeps a resource loaded.", "增加资源的引用计数。"),
  "lstg.Resource:release": gives(
    SELF,
    [SELF],
    "Undoes one `retain`. After the last, a resource made by `create` is freed.",
    "减少资源的引用计数。归零后，由 `create` 创建的资源会被释放。",
  ),
  "lstg.Resource:getType": gives(
    integer("type"),
    [SELF],
    "The number of the resource's type, as for `CheckRes`.",
    "返回资源类型的编号，与 `CheckRes` 的相同。",
  ),
  "lstg.ResourceQuad:setRenderMode": SET_MODE,
  "lstg.ResourceQuad:setColor": gives(
    SELF,
    [SELF, any("color"), optional(CORNER)],
    "Sets the colour of all corners, or of one: 0 and 1 are the top left and right, 2 and 3 the bottom ones.",
    "设置全部或某个顶点的颜色：0、1 为左上和右上，2、3 为左下和右下。",
  ),
  "lstg.ResourceQuad:getColor": gives(
    color("color"),
    [SELF, defaulted(CORNER, 0)],
    "The colour of a corner.",
    "返回某个顶点的颜色。",
  ),
  "lstg.ResourceQuad:setAlpha": gives(
    SELF,
    [SELF, integer("alpha")],
    "Sets the opacity of all corners.",
    "设置全部顶点的不透明度。",
  ),
  "lstg.ResSprite:render": gives(
    boolean("drawn"),
    [SELF, ...PLACEMENT, defaulted(number("z"), 0.5)],
    "Draws the sprite. The global image scale does not apply.",
    "绘制图像，不受全局图像缩放影响。",
  ),
  "lstg.ResSprite:renderRect": gives(
    boolean("drawn"),
    [SELF, number("left"), number("top"), number("right"), number("bottom")],
    "Draws the sprite over a rectangle.",
    "把图像绘制到矩形上。",
  ),
  "lstg.ResSprite:render4v": {
    ...gives(
      boolean("drawn"),
      [SELF],
      "Draws the sprite between four points, each as x, y and z, clockwise from the top left.",
      "把图像绘制到四个点之间；各点以 x、y、z 给出，从左上角起按顺时针排列。",
    ),
    rest: number("coordinates"),
  },
  "lstg.ResSprite:getSprite": gives(
    ofType("cc.Sprite")("sprite"),
    [SELF],
    "The sprite's geometry.",
    "返回图像的几何信息对象。",
  ),
  "lstg.ResAnimation:render": gives(
    boolean("drawn"),
    [SELF, integer("timer"), ...PLACEMENT],
    "Draws the sprite for a time. The global image scale does not apply.",
    "绘制某一时刻的图像，不受全局图像缩放影响。",
  ),
  "lstg.ResAnimation:getSprite": gives(
    ofType("cc.Sprite")("sprite"),
    [SELF, integer("index")],
    "The geometry of one sprite, from 0, or nil.",
    "返回某一帧（从 0 起）的几何信息对象，没有则为 nil。",
  ),
  "lstg.ResAnimation:getCount": gives(integer("count"), [SELF], "The number of sprites.", "返回动画的帧数。"),
  "lstg.ResAnimation:getInterval": gives(
    number("frames"),
    [SELF],
    "How long each sprite is shown.",
    "返回每帧图像显示的时长。",
  ),
  "lstg.ResFont:setRenderMode": SET_MODE,
  "lstg.ResFont:setColor": gives(
    SELF,
    [SELF, any("color")],
    "Sets the colour that `RenderText` draws in.",
    "设置 `RenderText` 绘制时的颜色。",
  ),
  "lstg.ResFont:getColor": gives(
    color("color"),
    [SELF],
    "The colour that `RenderText` draws in.",
    "返回 `RenderText` 绘制时的颜色。",
  ),
  "lstg.ResFont:calcSize": gives(
    SIZE,
    [SELF, string("text")],
    "The size of a text in the font's pixels, as `x` and `y`.",
    "以 `x`、`y` 返回文字的像素尺寸。",
  ),
  "cc.Sprite:getContentSize": gives(
    SIZE,
    [SELF],
    "The sprite's `width` and `height`.",
    "返回图像的 `width` 和 `height`。",
  ),
  "cc.Sprite:getTextureRect": gives(
    table("rect"),
    [SELF],
    "Where the sprite is on its texture.",
    "返回图像在纹理上的区域。",
  ),
  "cc.Sprite:getTexture": gives(
    ofType("cc.Texture2D")("texture"),
    [SELF],
    "The sprite's texture.",
    "返回图像的纹理。",
  ),
  "cc.Sprite:getAnchorPoint": gives(
    table("point"),
    [SELF],
    "The sprite's centre, as shares of its size from the bottom left.",
    "返回图像的中心，以从左下角起占尺寸的比例表示。",
  ),
  "cc.Sprite:setAnchorPoint": gives(
    SELF,
    [SELF, table("point")],
    "Sets the sprite's centre, as shares of its size from the bottom left.",
    "设置图像的中心，以从左下角起占尺寸的比例表示。",
  ),
  "cc.Texture2D:getPixelsWide": gives(integer("width"), [SELF], "The texture's width.", "返回纹理的宽度。"),
  "cc.Texture2D:getPixelsHigh": gives(integer("height"), [SELF], "The texture's height.", "返回纹理的高度。"),
  "cc.Texture2D:getContentSize": TEXTURE_SIZE,
  "cc.Texture2D:getContentSizeInPixels": TEXTURE_SIZE,
  "cc.Texture2D:setTexParameters": gives(
    SELF,
    [SELF, integer("minFilter"), integer("magFilter"), integer("wrapS"), integer("wrapT")],
    "Sets how the texture is sampled. Here `magFilter` and `wrapS` count for all, and a mirrored texture repeats.",
    "设置纹理的采样方式。此处以 `magFilter` 和 `wrapS` 为准，镜像按重复处理。",
  ),
  "audio.Source:setVolume": gives(
    SELF,
    [SELF, number("volume")],
    "Sets the volume until the sound is played again.",
    "设置音量，直到再次播放为止。",
  ),
  "audio.Source:getVolume": gives(number("volume"), [SELF], "The volume.", "返回音量。"),
  "audio.Source:setTime": gives(
    SELF,
    [SELF, number("seconds")],
    "Moves a sound that plays to another time.",
    "把正在播放的声音跳到指定时间。",
  ),
  "audio.Source:getTime": gives(
    number("seconds"),
    [SELF],
    "How far the sound has played.",
    "返回声音已播放的时间。",
  ),
  "audio.Source:getTotalTime": gives(number("seconds"), [SELF], "The sound's length.", "返回声音的总时长。"),
  "lstg.ResAudio:getSource": gives(
    ofType("audio.Source")("source"),
    [SELF],
    "What plays the sound.",
    "返回播放该声音的音源。",
  ),
  "lstg.ResAudio:play": gives(
    SELF,
    [SELF, optional(number("volume")), optional(number("pan"))],
    "Plays from the start.",
    "从头播放。",
  ),
  "lstg.ResAudio:pause": gives(SELF, [SELF], "Pauses the sound.", "暂停播放。"),
  "lstg.ResAudio:resume": gives(SELF, [SELF], "Goes on after `pause`.", "在 `pause` 之后继续播放。"),
  "lstg.ResAudio:stop": gives(SELF, [SELF], "Stops the sound.", "停止播放。"),
  "lstg.ResAudio:isPlaying": gives(
    boolean("isPlaying"),
    [SELF],
    "Whether the sound plays.",
    "判断是否正在播放。",
  ),
  "lstg.ResAudio:isStopped": gives(
    boolean("isStopped"),
    [SELF],
    "Whether the sound neither plays nor is paused.",
    "判断是否既未播放也未暂停。",
  ),
  "lstg.RenderSector": does(
    [
      any("sprite", resource("sprite").meaning),
      X,
      Y,
      number("from"),
      number("to"),
      number("innerRadius"),
      number("outerRadius"),
      defaulted(number("pieces"), 60),
    ],
    "Draws part of a ring, from copies of a sprite. `pieces` is their number in half a turn.",
    "用图像的多个副本绘制扇环；`pieces` 为半圈的副本数。",
  ),
});

const UNIFORM = does(
  [SELF, string("uniform"), any("value")],
  "Sets a uniform of the program.",
  "设置程序的 uniform。",
);
const TEXTURE = ofType("cc.Texture2D")("texture");

export const RESOURCE_CREATION_FUNCTIONS = onlyIn(
  ["x"],
  inLua({
    "lstg.ResTexture:create": loads("lstg.ResTexture", [PATH]),
    "lstg.ResTexture:createWithTexture": loads("lstg.ResTexture", [TEXTURE]),
    "lstg.ResSprite:create": loads("lstg.ResSprite", [resourceObject("texture"), ...REGION, ...HITBOX]),
    "lstg.ResSprite:clone": gives(
      ofType("lstg.ResSprite")("copy"),
      [SELF, NAME],
      "A copy of the sprite under another name.",
      "以新名称复制图像。",
    ),
    "lstg.ResAnimation:create": loads("lstg.ResAnimation", [
      resourceObject("texture"),
      ...REGION,
      integer("columns"),
      integer("rows"),
      integer("interval"),
      ...HITBOX,
    ]),
    "lstg.ResParticle:create": loads("lstg.ResParticle", [PATH, resourceObject("sprite"), ...HITBOX]),
    "lstg.ResFont:createHGE": loads("lstg.ResFont", [PATH]),
    "lstg.ResFont:createTTF": loads("lstg.ResFont", [PATH, number("size")]),
    "lstg.ResSound:create": loads("lstg.ResSound", [PATH]),
    "lstg.ResMusic:create": loads("lstg.ResMusic", [PATH, number("loopStart"), number("loopEnd")]),
    "lstg.ResFX:create": loads("lstg.ResFX", [
      string("vertex", { is: "path" }),
      string("fragment", { is: "path" }),
    ]),
    "lstg.ResFX:createWithString": loads("lstg.ResFX", [string("vertex"), string("fragment")]),
    ...Object.fromEntries(
      ["Float", "Vec2", "Vec3", "Vec4", "Mat4", "Color", "Texture"].map((type) => [
        `lstg.ResFX:set${type}`,
        UNIFORM,
      ]),
    ),
    "lstg.ResRenderTarget:create": loads("lstg.ResRenderTarget", []),
    "lstg.ResRenderTarget:push": gives(
      boolean("pushed"),
      [SELF],
      "Clears the target, and draws on it until it is popped.",
      "清空渲染目标并开始向其绘制，直到弹出为止。",
    ),
    "lstg.ResRenderTarget:pop": gives(
      boolean("popped"),
      [SELF],
      "Ends drawing on the target.",
      "结束向渲染目标的绘制。",
    ),
    "lstg.ResRenderTarget:render": gives(
      boolean("drawn"),
      [SELF, resourceObject("shader"), any("mode")],
      "Draws the target through a program, as `PostEffect` does.",
      "用着色器程序绘制渲染目标，同 `PostEffect`。",
    ),
    "lstg.CalcTextSize": {
      ...does(
        [any("font"), string("text")],
        "The size at which `RenderTTF` draws a text.",
        "返回 `RenderTTF` 绘制文字时的尺寸。",
      ),
      results: [number("width"), number("height")],
    },
    "cc.TextureCache:addImage": gives(
      TEXTURE,
      [any("self"), PATH],
      "Loads a texture, once for each path.",
      "加载纹理，每个路径只加载一次。",
    ),
    "cc.TextureCache:addImageAsync": does(
      [any("self"), PATH, callable("onDone")],
      "Gives the result of `addImage` to a function in the next frame.",
      "在下一帧把 `addImage` 的结果传给函数。",
    ),
  }),
);

function loads(type: HostTypeName, parameters: readonly Parameter[]): ReturnType<typeof creates> {
  return creates(
    type,
    [NAME, ...parameters],
    "Makes a resource that lasts until its last `release`.",
    "创建资源，它在最后一次 `release` 之前一直有效。",
  );
}
