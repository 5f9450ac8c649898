// The director, with its scheduler, view and application.

import { any, boolean, callable, integer, number, ofType, string, table, words } from "../../../parameters";
import { does, gives } from "../../../shorthands";
import { accessors, creates, part, SELF, singleton } from "./entries";

const scene = ofType("cc.Scene");
const SIZE = table("size");
const HANDLER = callable("handler");
const SECONDS = number("seconds", { is: "unit", unit: "seconds" });

export const DIRECTOR = {
  "cc.Director:getInstance": singleton("cc.Director"),
  "cc.Director:runWithScene": does(
    [SELF, scene("scene")],
    "Starts the first scene, after the next update.",
    "在下一次更新之后开始运行第一个场景。",
  ),
  "cc.Director:replaceScene": does(
    [SELF, scene("scene")],
    "Ends the running scene and starts another, after this update.",
    "在本次更新之后结束当前场景并运行另一个场景。",
  ),
  "cc.Director:pushScene": does(
    [SELF, scene("scene")],
    "Suspends the running scene and starts another, after this update.",
    "在本次更新之后挂起当前场景并运行另一个场景。",
  ),
  "cc.Director:popScene": does(
    [SELF],
    "Goes back to the scene before. The game ends if there is none.",
    "返回上一个场景，没有则结束游戏。",
  ),
  "cc.Director:popToRootScene": does([SELF], "Goes back to the first scene.", "返回第一个场景。"),
  "cc.Director:popToSceneStackLevel": does(
    [SELF, integer("level")],
    "Goes back until so many scenes are left.",
    "返回到只剩指定数量的场景。",
  ),
  "cc.Director:getRunningScene": gives(
    scene("scene"),
    [SELF],
    "The scene that runs, or nil.",
    "返回正在运行的场景，没有则为 nil。",
  ),
  "cc.Director:endToLua": does([SELF], "Ends the game after this frame.", "在本帧之后结束游戏。"),
  "cc.Director:pause": does([SELF], "Stops the scheduler.", "暂停调度器。"),
  "cc.Director:resume": does([SELF], "Starts the scheduler again.", "恢复调度器。"),
  "cc.Director:isPaused": gives(
    boolean("isPaused"),
    [SELF],
    "Whether the scheduler is stopped.",
    "判断调度器是否已暂停。",
  ),
  "cc.Director:getTotalFrames": gives(
    integer("frames"),
    [SELF],
    "The number of frames that have ended.",
    "返回已完成的帧数。",
  ),
  "cc.Director:getFrameRate": gives(
    number("rate"),
    [SELF],
    "The frames in a second of game time.",
    "返回游戏时间每秒的帧数。",
  ),
  "cc.Director:getDeltaTime": gives(SECONDS, [SELF], "The game time of a frame.", "返回一帧的游戏时间。"),
  ...accessors("cc.Director", "AnimationInterval", SECONDS, "time for a frame", "每帧时长"),
  ...accessors("cc.Director", "OpenGLView", ofType("cc.GLView")("view"), "view", "视图"),
  "cc.Director:getContentScaleFactor": gives(
    number("factor"),
    [SELF],
    "The pixels in a point, which is 1.",
    "返回每个点的像素数，即 1。",
  ),
  ...Object.fromEntries(
    words(`cc.Director:getWinSize cc.Director:getWinSizeInPixels cc.Director:getVisibleSize cc.GLView:getVisibleSize
      cc.GLView:getDesignResolutionSize`).map((name) => [
      name,
      gives(
        SIZE,
        [SELF],
        "The design resolution, which is the size of the canvas here.",
        "返回设计分辨率，此处即画布的尺寸。",
      ),
    ]),
  ),
  "cc.Director:getVisibleOrigin": gives(
    table("point"),
    [SELF],
    "The lower left corner of what is shown.",
    "返回可见区域的左下角。",
  ),
  "cc.Director:getScheduler": part("cc.Scheduler"),
  "cc.Director:getEventDispatcher": part("cc.EventDispatcher"),
  "cc.Director:getTextureCache": part("cc.TextureCache"),
  "cc.Director:getActionManager": gives(
    any("manager"),
    [SELF],
    "The manager of actions. Its methods are not here.",
    "返回动作管理器。此处没有它的方法。",
  ),
  "cc.Scheduler:scheduleScriptFunc": gives(
    integer("id"),
    [SELF, HANDLER, SECONDS, boolean("isPaused")],
    "Calls a function at an interval, after the nodes' updates. With 0, that is in each frame from the second.",
    "在节点更新之后按间隔调用函数。间隔为 0 时从第二帧起每帧调用。",
  ),
  "cc.Scheduler:unscheduleScriptEntry": does(
    [SELF, integer("id")],
    "Ends those calls.",
    "停止按间隔的调用。",
  ),
  ...accessors("cc.Scheduler", "TimeScale", number("factor"), "factor on time", "时间倍率"),
  "cc.GLViewImpl:create": creates(
    "cc.GLView",
    [string("title")],
    "Makes the view, at 960×640.",
    "创建 960×640 的视图。",
  ),
  "cc.GLViewImpl:createWithRect": creates(
    "cc.GLView",
    [string("title"), table("rect")],
    "Makes the view, at a size.",
    "以给定尺寸创建视图。",
  ),
  "cc.GLViewImpl:createWithFullScreen": creates(
    "cc.GLView",
    [string("title")],
    "Makes the view, as for a screen of 1920×1080.",
    "按 1920×1080 的屏幕创建视图。",
  ),
  "cc.GLView:getFrameSize": gives(
    SIZE,
    [SELF],
    "The size that the window would have.",
    "返回窗口应有的尺寸。",
  ),
  "cc.GLView:setFrameSize": does(
    [SELF, number("width"), number("height")],
    "Sets the size that the window would have.",
    "设置窗口应有的尺寸。",
  ),
  "cc.GLView:setDesignResolutionSize": does(
    [SELF, number("width"), number("height"), integer("policy")],
    "Sets the size of the canvas.",
    "设置画布的尺寸。",
  ),
  "cc.GLView:getViewPortRect": gives(
    table("rect"),
    [SELF],
    "Where the canvas would be in the window.",
    "返回画布在窗口中应处的区域。",
  ),
  "cc.GLView:getScaleX": gives(
    number("scale"),
    [SELF],
    "The window's pixels across one of the canvas.",
    "返回画布一个像素对应的窗口水平像素数。",
  ),
  "cc.GLView:getScaleY": gives(
    number("scale"),
    [SELF],
    "The window's pixels down one of the canvas.",
    "返回画布一个像素对应的窗口垂直像素数。",
  ),
  "cc.Application:getInstance": singleton("cc.Application"),
  "cc.Application:getTargetPlatform": gives(
    integer("platform"),
    [SELF],
    "0, which is Windows.",
    "返回 0，即 Windows。",
  ),
  "cc.Application:getCurrentLanguage": gives(
    integer("language"),
    [SELF],
    "0, which is English, so that a run is the same everywhere.",
    "返回 0，即英语，使运行结果处处相同。",
  ),
  "cc.Application:getCurrentLanguageCode": gives(
    string("code"),
    [SELF],
    "`en`, so that a run is the same everywhere.",
    "返回 `en`，使运行结果处处相同。",
  ),
  "cc.Application:getVersion": gives(
    string("version"),
    [SELF],
    "The program's version, which is empty.",
    "返回程序的版本，为空字符串。",
  ),
  "cc.Configuration:getInstance": singleton("cc.Configuration"),
  "cc.Configuration:getValue": gives(
    any("value"),
    [SELF, string("key"), any("fallback")],
    "What `setValue` has stored, or else `fallback`.",
    "返回 `setValue` 保存的值，没有则返回 `fallback`。",
  ),
  "cc.Configuration:setValue": does([SELF, string("key"), any("value")], "Stores a value.", "保存一个值。"),
};
