import { any, boolean, number, optional, string, table } from "../../parameters";
import { color, does, gameObject, gives, newResource, onlyIn, PATH, resource } from "../../shorthands";
import type { FunctionEntries, Parameter, ResourceKind } from "../../types";
import { resourceObject, X_SHADER_LOADER } from "./index";

const TYPE = any("type", { is: "oneOf", values: "tex img ani bgm snd psi fnt ttf fx rt".split(" ") });
const MODE = any("mode");
const POOL = string("pool", { is: "oneOf", values: ["global", "stage"] });
const CORNERS = ["color", "topRight", "bottomRight", "bottomLeft"].map((name) => optional(color(name)));

function stateSetter(kind: ResourceKind, colors: Parameter[]): FunctionEntries[string] {
  return does(
    [resource(kind), MODE, ...colors],
    "Sets a resource's render mode, unless that is nil, and its colour.",
    "设置资源的渲染模式（为 nil 时不变）与颜色。",
  );
}

function marker(callback: string): FunctionEntries[string] {
  return {
    ...does(
      [any("objectOrGroup")],
      `Marks an object, or all of a group, to be freed, and calls \`${callback}\`.`,
      `把对象或整个组标记为待回收，并调用 \`${callback}\` 回调。`,
    ),
    rest: any("arguments"),
  };
}

/** Functions of Sub that LuaSTG-x has in another form. runtime/scripts/engine/x*.lua makes them of Sub's. */
export const X_FUNCTION_CHANGES: FunctionEntries = onlyIn(["x"], {
  ...X_SHADER_LOADER,
  "lstg.Del": marker("del"),
  "lstg.Kill": marker("kill"),
  "lstg.CollisionCheck": does(
    [any("groupOrObject"), any("other")],
    "Calls `colli` on each object of the first side, for each of the second that it touches.",
    "对第一方的每个对象，就其碰到的第二方对象调用 `colli` 回调。",
  ),
  "lstg.CheckRes": gives(
    optional(string("pool")),
    [TYPE, string("name")],
    "The pool that has a resource, or nil. `type` is a name or a number: 7 is any font, 8 a shader and 9 a render target.",
    "返回资源所在的资源池，没有则为 nil。`type` 为名称或编号：7 为字体，8 为着色器，9 为渲染目标。",
  ),
  "lstg.EnumRes": {
    ...does([TYPE], "The names of one type of resource, in each pool.", "返回两个资源池中某类资源的名称。"),
    results: [table("global"), table("stage")],
  },
  "lstg.RemoveResource": does(
    [POOL, optional(TYPE), optional(string("name"))],
    "Removes one resource from a pool, or all.",
    "从资源池移除一个或全部资源。",
  ),
  "lstg.LoadTTF": gives(
    resourceObject("font"),
    [newResource("vectorFont"), PATH, number("size")],
    "Loads a TrueType font at a size in pixels.",
    "以给定的像素大小加载 TrueType 字体。",
  ),
  "lstg.SetImageState": stateSetter("sprite", CORNERS),
  "lstg.SetAnimationState": stateSetter("animation", CORNERS),
  "lstg.SetFontState": stateSetter("bitmapFont", CORNERS.slice(0, 1)),
  "lstg.SetImgState": does(
    [gameObject("object"), MODE, ...["a", "r", "g", "b"].map((name) => number(name))],
    "Sets the render mode and colour of the resource that an object shows.",
    "设置对象所绑定资源的渲染模式与颜色。",
  ),
  "lstg.PushRenderTarget": does(
    [resource("texture", "target")],
    "Clears a render target, and draws on it until it is popped.",
    "清空渲染目标并开始向其绘制，直到弹出为止。",
  ),
  "lstg.PostEffect": does(
    [resource("texture", "target"), resource("shader"), MODE, optional(table("uniforms"))],
    "Draws what a render target has in the viewport through a GLSL program, with a mode's blending. A uniform is a number, a colour or a texture's name.",
    "用 GLSL 程序绘制渲染目标位于视口内的部分，混合方式取自渲染模式。uniform 可为数、颜色或纹理名称。",
  ),
  "lstg.SetSEVolume": {
    forms: [{ parameters: [number("volume")] }, { parameters: [resource("sound"), number("volume")] }],
    en: "Sets the volume of all sounds, or that of one until it is played again.",
    zh: "设置全部音效的音量，或某个音效本次播放的音量。",
  },
  "lstg.MessageBox": does(
    [string("text"), string("title")],
    "Shows a message. Here it goes to the log.",
    "显示消息框。此处将消息写入日志。",
  ),
  "lstg.IsRenderTarget": gives(
    boolean("isTarget"),
    [string("name")],
    "Whether there is a render target of that name.",
    "判断是否存在该名称的渲染目标。",
  ),
});
