import { any, boolean, integer, number, string, table } from "../parameters";
import { PIXELS } from "../shorthands";
import type { FunctionEntries } from "../types";

const SIZE = [integer("width", PIXELS), integer("height", PIXELS)] as const;

export const FRAMEWORK_FUNCTIONS = {
  "lstg.Print": {
    parameters: [],
    rest: any("values"),
    writtenIn: "lua",
    en: "Prints values, separated by tabs. `print` is this function.",
    zh: "输出各个值，以制表符分隔。`print` 就是此函数。",
  },
  "lstg.Log": {
    parameters: [integer("level", { is: "range", min: 0, max: 5 }), string("text")],
    en: "Writes to the log at a level: 1 debug, 2 information, 3 warning, 4 error, 5 fatal.",
    zh: "按级别写入日志：1 调试，2 信息，3 警告，4 错误，5 严重错误。",
  },
  "lstg.SystemLog": {
    parameters: [string("text")],
    en: "Writes information to the log.",
    zh: "向日志写入一条信息。",
  },
  "lstg.GetVersionNumber": {
    flavours: ["sub"],
    parameters: [],
    results: [integer("major"), integer("minor"), integer("patch")],
    en: "The version of the engine whose behaviour this one follows.",
    zh: "返回所对应引擎的版本号。",
  },
  "lstg.GetVersionName": {
    flavours: ["sub"],
    parameters: [],
    results: [string("name")],
    en: "The engine's name and version.",
    zh: "返回引擎的名称和版本。",
  },
  "lstg.SetFPS": {
    parameters: [integer("rate")],
    en: "Sets the frames a second. From LuaSTG Sub 0.21.17, a call in `launch` has no effect; in LuaSTGPlus, one after `GameInit` has none.",
    zh: "设置目标帧率。自 LuaSTG Sub 0.21.17 起，于 `launch` 中调用无效；在 LuaSTGPlus 中，于 `GameInit` 之后调用无效。",
  },
  "lstg.GetFPS": {
    parameters: [],
    results: [number("rate")],
    en: "The frames a second. Here always the rate that was set, so that runs repeat.",
    zh: "返回帧率。为使运行可以重现，此处始终返回目标帧率。",
  },
  "lstg.SetTitle": { parameters: [string("title")], en: "Sets the window's title.", zh: "设置窗口标题。" },
  "lstg.SetResolution": {
    parameters: SIZE,
    en: "Sets the canvas size. It only works in `launch`.",
    zh: "设置画布尺寸，仅在 `launch` 中有效。",
  },
  "lstg.ChangeVideoMode": {
    parameters: [...SIZE, boolean("windowed"), boolean("vsync")],
    results: [boolean("changed")],
    en: "Changes the canvas size. Full screen and vertical sync do not apply here.",
    zh: "更改画布尺寸。全屏和垂直同步在此不起作用。",
  },
  "lstg.EnumResolutions": {
    parameters: [],
    results: [table("modes")],
    en: "Five common modes, each `{width, height, 60, 1}`.",
    zh: "返回五种常用显示模式，每项形如 `{width, height, 60, 1}`。",
  },
  "lstg.EnumGPUs": {
    parameters: [],
    results: [table("names")],
    en: "The names of the graphics devices. Here there is one.",
    zh: "返回显卡名称列表，此处只有一项。",
  },
  "lstg.GetCurrentGpuName": {
    parameters: [],
    results: [string("name")],
    en: "The name of the graphics device in use.",
    zh: "返回正在使用的显卡的名称。",
  },
  "lstg.ChangeGPU": {
    parameters: [string("name")],
    inert: true,
    en: "Switches to another graphics device.",
    zh: "切换到另一块显卡。",
  },
  "lstg.SetPreferenceGPU": {
    parameters: [string("name")],
    inert: true,
    en: "Chooses the graphics device to start with.",
    zh: "选择启动时使用的显卡。",
  },
  "lstg.SetWindowed": {
    parameters: [boolean("windowed")],
    inert: true,
    en: "Chooses between a window and full screen, in `launch`.",
    zh: "在 `launch` 中选择窗口或全屏模式。",
  },
  "lstg.SetVsync": {
    parameters: [boolean("vsync")],
    inert: true,
    en: "Turns vertical sync on or off, in `launch`.",
    zh: "在 `launch` 中开关垂直同步。",
  },
  "lstg.SetSplash": {
    parameters: [boolean("visible")],
    inert: true,
    en: "Shows or hides the mouse pointer.",
    zh: "显示或隐藏鼠标指针。",
  },
  "lstg.SetSwapChainScalingMode": {
    parameters: [integer("mode")],
    inert: true,
    en: "Chooses how the canvas is fitted to the window.",
    zh: "选择画布适应窗口的方式。",
  },
  "lstg.ShowSplashWindow": {
    parameters: [],
    inert: true,
    en: "Showed a loading window in older engines.",
    zh: "在旧版引擎中用于显示加载窗口。",
  },
} as const satisfies FunctionEntries;
