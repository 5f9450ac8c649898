// What LuaSTG-x's own Lua layer calls to start, and its ties to the desktop.

import { any, boolean, defaulted, integer, number, ofType, string, table, words } from "../../parameters";
import { color, does, gameObject, gives, onlyIn } from "../../shorthands";
import type { Description, FunctionEntries, Parameter } from "../../types";
import { creates, inertMethods, inLua, singleton } from "./cocos/entries";

const SELF = any("self");
const PROGRAM = ofType("lstg.Resource")("program");

export const APPLICATION_FUNCTIONS = onlyIn(["x"], {
  "lstg.FrameInit": does(
    [],
    "Starts the engine as its own Lua layer expects: from now on the director runs each frame, and keys have Cocos2d-x's codes.",
    "按引擎自带 Lua 层的方式启动引擎：此后每帧由导演运行，按键使用 Cocos2d-x 的键码。",
  ),
  "lstg.FrameEnd": does([], "Frees all resources, before the game ends.", "在游戏结束前释放全部资源。"),
  "lstg.GetPlatform": gives(
    string("platform"),
    [],
    "The operating system. Here it is `windows`.",
    "返回操作系统，此处为 `windows`。",
  ),
  "lstg.SetGlobalImageScale": does(
    [number("scale")],
    "Sets the factor on the size of objects' sprites and of text.",
    "设置对象图像和文字的缩放系数。",
  ),
  "lstg.GetGlobalImageScale": gives(
    number("scale"),
    [],
    "The factor on the size of objects' sprites and of text.",
    "返回对象图像和文字的缩放系数。",
  ),
  "lstg.GetGlobalColliderScale": gives(
    number("scale"),
    [],
    "The factor on every `a` and `b` that is set.",
    "返回设置 `a`、`b` 时所乘的系数。",
  ),
  "lstg.GetParticlePool": gives(
    ofType("lstg.ParticleSystemInstance")("emitter"),
    [gameObject("object")],
    "An object's emitter, or nil.",
    "返回对象的粒子发射器，没有则为 nil。",
  ),
  "lstg.CreateShaderProgramFromPath": gives(
    PROGRAM,
    [string("vertex", { is: "path" }), string("fragment", { is: "path" })],
    "Makes a GLSL program from two files.",
    "从两个文件创建 GLSL 程序。",
  ),
  "lstg.CreateShaderProgramFromString": gives(
    PROGRAM,
    [string("vertex"), string("fragment")],
    "Makes a GLSL program from two texts.",
    "从两段源码创建 GLSL 程序。",
  ),
  "lstg.sincos": {
    ...does(
      [number("degrees", { is: "unit", unit: "degrees" })],
      "The sine and the cosine of an angle.",
      "返回角的正弦和余弦。",
    ),
    results: [number("sine"), number("cosine")],
  },
  "lstg.UpdateObjList": does([], "Does nothing, as in the real engine.", "不做任何事，与真实引擎相同。"),
  "lstg.RegTTF": does([], "Does nothing, as in the real engine.", "不做任何事，与真实引擎相同。"),
});

/** They are made from their entries, and answer with the empty value of each result's type. */
export const X_INERT_FUNCTIONS = onlyIn(["x"], {
  ...inert(
    "lstg.",
    "SetOnControllerConnect SetOnControllerDisconnect SetOnControllerKeyDown SetOnControllerKeyUp SetOnControllerAxisEvent",
    { en: "Listens to gamepads.", zh: "监听手柄。" },
  ),
  ...inert(
    "lstg.",
    "GetAllControllers",
    { en: "Lists the gamepads. Here there are none.", zh: "列出手柄。此处没有手柄。" },
    table("controllers"),
  ),
  ...inert("lstg.", "SetThreadPoolSize SetMSAALevel SetOffscreen SetOnWriteLog", {
    en: "Sets an option of the engine.",
    zh: "设置引擎的选项。",
  }),
  "lstg.DrawGroupCollider": {
    ...does(
      [integer("group"), color("color"), defaulted(number("x"), 0), defaulted(number("y"), 0)],
      "Draws a group's hitboxes. Use the panel's overlay here.",
      "绘制一个组的碰撞盒。此处请使用面板的叠加层。",
    ),
    inert: true,
  },
  ...inert("profiler.", "tic clear clearAll", {
    en: "Starts or clears a measurement of real time.",
    zh: "开始或清除实际耗时的测量。",
  }),
  ...inert(
    "profiler.",
    "toc getAverage getMin getMax getLast",
    { en: "Returns a measurement of real time. Here it is 0.", zh: "返回实际耗时的测量值，此处为 0。" },
    number("seconds"),
  ),
  ...inert(
    "profiler.",
    "nameSchedule nameVisit nameRender nameBeginScene nameEndScene",
    { en: "Names one of the engine's own measurements.", zh: "返回引擎自身某项测量的名称。" },
    string("name"),
  ),
  ...inert(
    "imgui.",
    "getStyle addFontTTF",
    {
      en: "Gives settings of Dear ImGui, which is not drawn here.",
      zh: "返回 Dear ImGui 的设置；此处不绘制 Dear ImGui。",
    },
    table("settings"),
  ),
  ...inert("imgui.", "loadIniSettingsFromMemory", {
    en: "Restores the windows of Dear ImGui, which is not drawn here.",
    zh: "恢复 Dear ImGui 的窗口；此处不绘制 Dear ImGui。",
  }),
});

export const DESKTOP_CLASS_FUNCTIONS = onlyIn(["x"], {
  ...inLua({
    "lstg.WindowHelper:getInstance": singleton("lstg.WindowHelperDesktop"),
    "lstg.WindowHelperDesktop:setTitle": does(
      [SELF, string("title")],
      "Sets the game's title.",
      "设置游戏的标题。",
    ),
    "lstg.WindowHelperDesktop:getTitle": gives(
      string("title"),
      [SELF],
      "The game's title.",
      "返回游戏的标题。",
    ),
    "lstg.WindowHelperDesktop:setSize": does(
      [SELF, table("size")],
      "Sets the size that the window would have.",
      "设置窗口应有的尺寸。",
    ),
    "lstg.WindowHelperDesktop:getSize": gives(
      table("size"),
      [SELF],
      "The size that the window would have.",
      "返回窗口应有的尺寸。",
    ),
    "lstg.WindowHelperDesktop:isFullscreen": gives(
      boolean("isFullscreen"),
      [SELF],
      "Whether the game fills the screen, which it never does here.",
      "判断游戏是否全屏；此处总是否。",
    ),
    "lstg.StopWatch:get": gives(number("seconds"), [SELF], "The same as `GetElapsed`.", "同 `GetElapsed`。"),
    "lstg.StopWatch:reset": does([SELF], "The same as `Reset`.", "同 `Reset`。"),
    "lstg.StopWatch:pause": does([SELF], "The same as `Pause`.", "同 `Pause`。"),
    "lstg.StopWatch:resume": does([SELF], "The same as `Resume`.", "同 `Resume`。"),
    "imgui.createLayer": {
      ...gives(
        ofType("cc.Node")("layer"),
        [],
        "Makes the node that draws Dear ImGui. Here it never calls `imgui.draw`.",
        "创建绘制 Dear ImGui 的节点。此处它不会调用 `imgui.draw`。",
      ),
      inert: "answers",
    },
    "imgui.getIO": {
      ...gives(
        table("settings"),
        [],
        "Gives settings of Dear ImGui, which is not drawn here.",
        "返回 Dear ImGui 的设置；此处不绘制 Dear ImGui。",
      ),
      inert: "answers",
    },
    "imgui.ColorTextEdit:create": creates(
      "imgui.ColorTextEdit",
      [],
      "Makes a text editor, which here only holds its text.",
      "创建文本编辑器；此处它只保存文本。",
    ),
    "imgui.ColorTextEdit:setText": does(
      [SELF, string("text")],
      "Sets the editor's text.",
      "设置编辑器的文本。",
    ),
    "imgui.ColorTextEdit:getText": gives(string("text"), [SELF], "The editor's text.", "返回编辑器的文本。"),
  }),
  ...inertMethods("lstg.WindowHelper", "setVsync setGamma setClipboardString", {
    en: "Changes a setting of the desktop.",
    zh: "更改桌面设置。",
  }),
  ...inertMethods(
    "lstg.WindowHelperDesktop",
    "moveToCenter setPosition setFullscreen setVisible setCursorVisible setDefaultCursor setStandardCursor setCustomCursor",
    { en: "Changes the window or its cursor.", zh: "更改窗口或其光标。" },
  ),
  ...inertMethods(
    "imgui.ColorTextEdit",
    "setPalette setPaletteLight setPaletteDark setShowWhitespaces setAutoTooltip setLanguageDefinition addLanguageIdentifier setReadOnly setTabSize",
    { en: "Changes how the editor looks.", zh: "更改编辑器的外观。" },
  ),
  ...inertMethods("lstg_sym.Operator", "registBase", {
    en: "Prepares the operators of symbolic frame functions.",
    zh: "注册符号化帧函数的运算符。",
  }),
});

function inert(
  owner: string,
  names: string,
  description: Description,
  ...results: Parameter[]
): FunctionEntries {
  const entry = { ...description, inert: true, parameters: [], rest: any("arguments"), results } as const;
  return Object.fromEntries(words(names).map((name) => [owner + name, entry]));
}
