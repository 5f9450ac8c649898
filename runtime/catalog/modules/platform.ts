import { any, boolean, integer, number, ofType, optional, string, table } from "../parameters";
import { SECONDS, SUB } from "../shorthands";
import type { FunctionEntries } from "../types";

const stopWatch = ofType("lstg.StopWatch");
const WATCH = [stopWatch("self")] as const;
const SELF = [any("self")] as const;

const SIZE = {
  ...SUB,
  parameters: SELF,
  results: [table("size")],
  en: "A table of `width` and `height`. Here it is always the size of the canvas.",
  zh: "返回含 `width` 和 `height` 的表。此处始终为画布的尺寸。",
} as const;
const RECT = {
  ...SUB,
  parameters: SELF,
  results: [table("edges")],
  en: "A table of `left`, `top`, `right` and `bottom`. Here they are always those of the canvas.",
  zh: "返回含 `left`、`top`、`right` 和 `bottom` 的表。此处始终为画布的范围。",
} as const;
const DATA_FOLDER = {
  parameters: [],
  results: [string("path")],
  en: "The user's folder for application data. Here it is a folder among the game's saves.",
  zh: "返回用户的应用数据文件夹。此处为游戏存档中的一个文件夹。",
} as const;

export const PLATFORM_FUNCTIONS = {
  "lstg.MessageBox": {
    parameters: [string("title"), string("text"), integer("flags")],
    results: [integer("button")],
    en: "Shows a message. Here it goes to the log, and the first button is the answer.",
    zh: "显示消息框。此处将消息写入日志，并以第一个按钮作答。",
  },
  "lstg.GetLocalAppDataPath": DATA_FOLDER,
  "lstg.GetRoamingAppDataPath": DATA_FOLDER,
  "lstg.StopWatch": {
    parameters: [],
    results: [stopWatch("watch")],
    en: "Starts a stopwatch. Here it counts game time, so that runs repeat.",
    zh: "创建并启动计时器。为使运行可以重现，此处计量的是游戏时间。",
  },
  "lstg.StopWatch:Reset": { parameters: WATCH, en: "Starts again from zero.", zh: "归零并重新计时。" },
  "lstg.StopWatch:Pause": {
    parameters: WATCH,
    en: "Begins a time that `Resume` will take off.",
    zh: "开始暂停，暂停的时长将由 `Resume` 扣除。",
  },
  "lstg.StopWatch:Resume": {
    parameters: WATCH,
    en: "Takes off the time since `Pause`.",
    zh: "扣除自 `Pause` 以来的时长。",
  },
  "lstg.StopWatch:GetElapsed": {
    parameters: WATCH,
    results: [number("time", SECONDS)],
    en: "The time counted.",
    zh: "返回经过的时间。",
  },
  "lstg.Window.getMain": {
    ...SUB,
    parameters: [],
    results: [ofType("lstg.Window")("window")],
    en: "The game's window.",
    zh: "返回游戏窗口。",
  },
  "lstg.Window:setTitle": {
    ...SUB,
    parameters: [...SELF, string("title")],
    en: "Sets the window's title.",
    zh: "设置窗口标题。",
  },
  "lstg.Window:getClientAreaSize": SIZE,
  "lstg.Window:queryInterface": {
    ...SUB,
    parameters: [...SELF, string("name")],
    results: [optional(any("extension"))],
    en: "An extension of the window, such as `lstg.Window.TextInputExtension`.",
    zh: "返回窗口的扩展接口，如 `lstg.Window.TextInputExtension`。",
  },
  "lstg.SwapChain.getMain": {
    ...SUB,
    parameters: [],
    results: [ofType("lstg.SwapChain")("swapChain")],
    en: "What shows the canvas in the window.",
    zh: "返回把画布呈现到窗口的交换链。",
  },
  "lstg.SwapChain:getSize": SIZE,
  "lstg.SwapChain:setSize": {
    ...SUB,
    parameters: [...SELF, integer("width"), integer("height")],
    results: [boolean("changed")],
    en: "Changes the canvas size.",
    zh: "更改画布尺寸。",
  },
  "lstg.Display.getAll": {
    ...SUB,
    parameters: [],
    results: [table("displays")],
    en: "The displays. Here there is one.",
    zh: "返回显示器列表，此处只有一项。",
  },
  "lstg.Display:getSize": SIZE,
  "lstg.Display:getWorkAreaSize": SIZE,
  "lstg.Display:getRect": RECT,
  "lstg.Display:getWorkAreaRect": RECT,
} as const satisfies FunctionEntries;
