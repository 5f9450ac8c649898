import { any, boolean, number, ofType, optional, string, table } from "../../parameters";
import { color, does, gameObject, gives, newResource, onlyIn, resource } from "../../shorthands";
import type { Description, Parameter, ResourceKind } from "../../types";

export const resourceObject = ofType("lstg.Resource");
const CLASS = table("class", { is: "class" });
const SELF = resourceObject("self");

export const X_OBJECT_FUNCTIONS = onlyIn(["x"], {
  "lstg.RawNew": {
    ...gives(
      gameObject("object"),
      [CLASS],
      "Creates an object without calling `init`.",
      "创建对象，但不调用 `init` 回调。",
    ),
    writtenIn: "lua",
  },
  "lstg.RegisterClass": does(
    [CLASS],
    "Makes a class usable under the id in its item 7, and captures its `frame`, `render` and flags.",
    "以第 7 项中的 id 注册类，并记下此刻的 `frame`、`render` 与标志。",
  ),
  "lstg.CollisionCheck3D": {
    ...does(
      [any("groupOrObject"), any("other")],
      "As `CollisionCheck`, with each object a sphere around its hitbox.",
      "同 `CollisionCheck`，但把对象视为包住碰撞盒的球体。",
    ),
    writtenIn: "lua",
  },
  "lstg.SetGlobalColliderScale": does(
    [number("scale")],
    "Multiplies every `a` and `b` that is set from now on.",
    "此后设置的 `a`、`b` 都乘以该系数。",
  ),
});

function finder(
  kind: ResourceKind,
): Description & { parameters: readonly [Parameter<"string", "required">]; results: readonly [Parameter] } {
  return gives(
    resourceObject("resource"),
    [resource(kind, "name")],
    "The resource object of that name, or nil.",
    "返回该名称的资源对象，没有则为 nil。",
  );
}

export const X_RESOURCE_FUNCTIONS = onlyIn(["x"], {
  "lstg.FindResTexture": finder("texture"),
  "lstg.FindResSprite": finder("sprite"),
  "lstg.FindResAnimation": finder("animation"),
  "lstg.FindResParticle": finder("particles"),
  "lstg.FindResFont": {
    ...finder("vectorFont"),
    parameters: [string("name", { is: "resource", kinds: ["bitmapFont", "vectorFont"] })],
  },
  "lstg.FindResFX": finder("shader"),
  "lstg.FindResSound": finder("sound"),
  "lstg.FindResMusic": finder("music"),
  "lstg.FindResRenderTarget": finder("texture"),
  "lstg.FindResForObject": gives(
    resourceObject("resource"),
    [string("name")],
    "The sprite, animation, particle system, font or texture of that name. `img` asks the global of this name, which a script may replace.",
    "依次查找该名称的图像、动画、粒子、字体或纹理。`img` 通过同名全局函数查找资源，脚本可以替换它。",
  ),
  "lstg.SetShaderUniform": {
    ...does(
      [resource("shader"), table("uniforms")],
      "Sets a shader's uniforms by name, each to a number, a colour or a texture's name.",
      "按名称设置着色器的 uniform，值可为数、颜色或纹理名称。",
    ),
    writtenIn: "lua",
  },
  "lstg.Resource:getRenderMode": gives(
    ofType("lstg.RenderMode")("mode"),
    [SELF],
    "The mode that a resource draws with, or that holds a shader's uniforms.",
    "返回资源的渲染模式；对着色器则是保存其 uniform 的模式。",
  ),
  "lstg.Resource:getName": gives(string("name"), [SELF], "The resource's name.", "返回资源的名称。"),
  "lstg.Resource:getTexture": gives(
    resourceObject("texture"),
    [SELF],
    "The texture of a sprite or texture resource.",
    "返回图像或纹理资源的纹理。",
  ),
  "lstg.Resource:getProgram": gives(
    resourceObject("program"),
    [SELF],
    "A shader's program, for a render mode.",
    "返回着色器的程序，供渲染模式使用。",
  ),
  "lstg.Resource:setNormalMap": does(
    [SELF, optional(resourceObject("texture"))],
    "Gives a sprite the normals that lights shine on, laid out as its own texture is.",
    "为图像设置供光照使用的法线贴图，布局与其纹理相同。",
  ),
  "lstg.Resource:getNormalMap": gives(
    resourceObject("texture"),
    [SELF],
    "A sprite's normal map, or nil.",
    "返回图像的法线贴图，没有则为 nil。",
  ),
  "lstg.Resource:setTriangles": does(
    [SELF, ofType("lstg.Triangles")("mesh")],
    "Sets the mesh that objects copy when they take this texture as `img`.",
    "设置网格；对象把该纹理设为 `img` 时会复制它。",
  ),
});

/** It takes the place of Sub's. */
export const X_SHADER_LOADER = onlyIn(["x"], {
  "lstg.LoadFX": gives(
    resourceObject("shader"),
    [
      newResource("shader"),
      optional(string("fragment")),
      optional(string("vertex")),
      optional(boolean("isSource")),
    ],
    "Loads a GLSL program from two files, or with `isSource` from two texts. One left out is the standard one.",
    "从两个文件加载 GLSL 程序；`isSource` 为真时参数即源码。省略的部分使用标准着色器。",
  ),
});

const COLOR = color("self");
const RGB = [number("r"), number("g"), number("b")] as const;
const RGBA = [...RGB, number("a")] as const;
const SETTER = [COLOR, ...RGB, optional(number("a"))] as const;

export const X_COLOR_METHODS = onlyIn(["x"], {
  "lstg.Color:unpack": {
    ...does([COLOR], "The four channels, from 0 to 255.", "返回四个分量，范围 0 到 255。"),
    results: RGBA,
  },
  "lstg.Color:unpackFloat": {
    ...does([COLOR], "The four channels, from 0 to 1.", "返回四个分量，范围 0 到 1。"),
    results: RGBA,
  },
  "lstg.Color:set": gives(
    COLOR,
    SETTER,
    "Sets the four channels, from 0 to 255.",
    "设置四个分量，范围 0 到 255。",
  ),
  "lstg.Color:setFloat": gives(
    COLOR,
    SETTER,
    "Sets the four channels, from 0 to 1.",
    "设置四个分量，范围 0 到 1。",
  ),
  "lstg.Color:clone": gives(color("copy"), [COLOR], "A copy of the colour.", "返回颜色的副本。"),
});
