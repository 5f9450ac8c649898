// The part of Cocos2d-x that runs a game: its classes, scenes, scheduler and events. No node is drawn.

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
  words,
} from "../../parameters";
import { does, gives, onlyIn } from "../../shorthands";
import type { Description, FunctionEntries, FunctionEntry, HostTypeName, Parameter } from "../../types";

/** The classes that scripts see as tables, each after the one that it extends. */
export const X_CLASSES: Readonly<Record<HostTypeName, HostTypeName | undefined>> = {
  ...extending(
    undefined,
    "cc.Ref cc.FileUtils cc.Application cc.Director lstg.ResourceMgr lstg.WindowHelper",
  ),
  ...extending(undefined, "lstg.Random lstg.RenderMode lstg.Triangles lstg.GameObjectBentLaser"),
  ...extending("cc.Ref", "cc.Node cc.Scheduler cc.EventDispatcher cc.EventListener cc.Event cc.GLView"),
  ...extending("cc.Ref", "cc.Configuration cc.TextureCache lstg.Resource lstg.ResourcePack audio.Source"),
  ...extending(
    undefined,
    "cc.Label cc.Sprite cc.BaseLight cc.AmbientLight cc.DirectionLight cc.PointLight cc.SpotLight",
  ),
  ...extending("cc.Node", "cc.Scene cc.Layer imgui.ColorTextEdit"),
  ...extending("cc.EventListener", "cc.EventListenerCustom cc.EventListenerKeyboard"),
  ...extending("cc.Event", "cc.EventCustom"),
  ...extending("cc.GLView", "cc.GLViewImpl"),
  ...extending("lstg.WindowHelper", "lstg.WindowHelperDesktop"),
  ...extending(
    "lstg.Resource",
    "lstg.ResTexture lstg.ResRenderTarget lstg.ResourceQuad lstg.ResParticle cc.Texture2D",
  ),
  ...extending("lstg.Resource", "lstg.ResFont lstg.ResFX lstg.ResAudio"),
  ...extending("lstg.ResourceQuad", "lstg.ResSprite lstg.ResAnimation"),
  ...extending("lstg.ResAudio", "lstg.ResSound lstg.ResMusic"),
};

const SELF = any("self");
const node = ofType("cc.Node");
const scene = ofType("cc.Scene");
const listener = ofType("cc.EventListener");
const SIZE = table("size");
const HANDLER = callable("handler");
const CLEANS_UP = defaulted(boolean("cleansUp"), true);
const [SECONDS, EVENT_NAME] = [number("seconds", { is: "unit", unit: "seconds" }), string("eventName")];

const TOLUA = {
  "tolua.type": gives(
    string("name"),
    [any("value")],
    "The name of an object's class, or else what `type` gives.",
    "返回对象的类名；其他值则同 `type`。",
  ),
  "tolua.iskindof": gives(
    boolean("matches"),
    [any("object"), string("className")],
    "Whether an object is of a class, or of one that extends it.",
    "判断对象是否属于某个类或其子类。",
  ),
  "tolua.isnull": gives(
    boolean("isNull"),
    [any("object")],
    "Whether a value is no object. Here an object lives as long as a script holds it.",
    "判断值是否不是对象。此处对象在脚本持有期间一直有效。",
  ),
  "tolua.cast": gives(
    any("object"),
    [any("object"), string("className")],
    "Returns the object, which here always has its own class.",
    "原样返回对象；此处对象总是具有其自身的类。",
  ),
  "tolua.getpeer": gives(
    optional(table("peer")),
    [any("object")],
    "The table that holds what scripts have stored in an object.",
    "返回保存脚本写入对象的字段的表。",
  ),
  "tolua.setpeer": does(
    [any("object"), table("peer")],
    "Gives an object the table that holds what scripts store in it.",
    "为对象指定保存脚本字段的表。",
  ),
  "cc.Ref:retain": does([SELF], "Keeps an object alive.", "增加对象的引用计数。"),
  "cc.Ref:release": does([SELF], "Undoes one `retain`.", "减少对象的引用计数。"),
};

const NODES = {
  "cc.Node:create": creates(
    "cc.Node",
    [],
    "Makes a node, which holds others and draws nothing.",
    "创建节点；它只容纳其他节点，不绘制任何内容。",
  ),
  "cc.Layer:create": creates(
    "cc.Layer",
    [],
    "Makes a node that is as large as the view.",
    "创建与视图等大的节点。",
  ),
  "cc.Scene:create": creates(
    "cc.Scene",
    [],
    "Makes a scene for the director to run.",
    "创建供导演运行的场景。",
  ),
  "cc.Node:addChild": does(
    [SELF, node("child"), optional(integer("zOrder")), optional(any("tagOrName"))],
    "Adds a child, which starts running if this node is.",
    "添加子节点；若本节点正在运行，子节点也开始运行。",
  ),
  "cc.Node:removeChild": does([SELF, node("child"), CLEANS_UP], "Removes a child.", "移除子节点。"),
  "cc.Node:removeChildByName": does(
    [SELF, string("name"), CLEANS_UP],
    "Removes the first child with a name.",
    "移除第一个具有该名称的子节点。",
  ),
  "cc.Node:removeChildByTag": does(
    [SELF, integer("tag"), CLEANS_UP],
    "Removes the first child with a tag.",
    "移除第一个具有该标签的子节点。",
  ),
  "cc.Node:removeAllChildren": does([SELF, CLEANS_UP], "Removes every child.", "移除全部子节点。"),
  "cc.Node:removeFromParent": does(
    [SELF, CLEANS_UP],
    "Removes the node from its parent.",
    "把节点从父节点移除。",
  ),
  "cc.Node:getChildren": gives(table("children"), [SELF], "The node's children.", "返回节点的子节点。"),
  "cc.Node:getChildrenCount": gives(
    integer("count"),
    [SELF],
    "The number of children.",
    "返回子节点的数量。",
  ),
  "cc.Node:getChildByName": gives(
    node("child"),
    [SELF, string("name")],
    "The first child with a name, or nil.",
    "返回第一个具有该名称的子节点，没有则为 nil。",
  ),
  "cc.Node:getChildByTag": gives(
    node("child"),
    [SELF, integer("tag")],
    "The first child with a tag, or nil.",
    "返回第一个具有该标签的子节点，没有则为 nil。",
  ),
  "cc.Node:getParent": gives(
    node("parent"),
    [SELF],
    "The node's parent, or nil.",
    "返回父节点，没有则为 nil。",
  ),
  "cc.Node:getScene": gives(
    scene("scene"),
    [SELF],
    "The scene that the node is in, or nil.",
    "返回节点所在的场景，没有则为 nil。",
  ),
  "cc.Node:isRunning": gives(
    boolean("isRunning"),
    [SELF],
    "Whether the node is in the running scene.",
    "判断节点是否位于正在运行的场景中。",
  ),
  "cc.Node:registerScriptHandler": does(
    [SELF, HANDLER],
    "Sets the function that hears `enter`, `enterTransitionFinish`, `exitTransitionStart`, `exit` and `cleanup`.",
    "设置接收 `enter`、`enterTransitionFinish`、`exitTransitionStart`、`exit` 和 `cleanup` 的函数。",
  ),
  "cc.Node:unregisterScriptHandler": does([SELF], "Removes that function.", "移除该函数。"),
  "cc.Node:scheduleUpdateWithPriorityLua": does(
    [SELF, HANDLER, integer("priority")],
    "Calls a function in each frame while the node runs, with the frame's seconds. Lower priorities go first.",
    "节点运行期间每帧调用函数，参数为该帧的秒数。优先级小的先调用。",
  ),
  "cc.Node:unscheduleUpdate": does([SELF], "Ends those calls.", "停止每帧的调用。"),
  "cc.Node:pause": does([SELF], "Suspends the node's update and listeners.", "暂停节点的更新和监听器。"),
  "cc.Node:resume": does([SELF], "Resumes the node's update and listeners.", "恢复节点的更新和监听器。"),
  "cc.Node:setPosition": does(
    [SELF, any("xOrPoint"), optional(number("y"))],
    "Sets the node's position.",
    "设置节点的位置。",
  ),
  "cc.Node:getPosition": {
    ...does([SELF], "The node's position.", "返回节点的位置。"),
    results: [number("x"), number("y")],
  },
  "cc.Node:setScale": does(
    [SELF, number("scale"), optional(number("scaleY"))],
    "Sets the node's scale.",
    "设置节点的缩放。",
  ),
  "cc.Node:getScale": gives(number("scale"), [SELF], "The node's scale.", "返回节点的缩放。"),
  "cc.Node:setVisible": does([SELF, boolean("isVisible")], "Shows or hides the node.", "显示或隐藏节点。"),
  "cc.Node:isVisible": gives(
    boolean("isVisible"),
    [SELF],
    "Whether the node is shown.",
    "判断节点是否可见。",
  ),
  ...accessors("cc.Node", "Name", string("name"), "name", "名称"),
  ...accessors("cc.Node", "Tag", integer("tag"), "tag", "标签"),
  ...accessors("cc.Node", "LocalZOrder", integer("zOrder"), "order among its siblings", "同级顺序"),
  ...accessors("cc.Node", "PositionX", number("x"), "x", "横坐标"),
  ...accessors("cc.Node", "PositionY", number("y"), "y", "纵坐标"),
  ...accessors("cc.Node", "ScaleX", number("scale"), "horizontal scale", "水平缩放"),
  ...accessors("cc.Node", "ScaleY", number("scale"), "vertical scale", "垂直缩放"),
  ...accessors("cc.Node", "Rotation", number("degrees"), "rotation", "旋转角"),
  ...accessors("cc.Node", "Opacity", integer("opacity"), "opacity", "不透明度"),
  ...accessors("cc.Node", "Color", table("color"), "colour", "颜色"),
  ...accessors("cc.Node", "AnchorPoint", any("point"), "anchor point", "锚点"),
  ...accessors("cc.Node", "ContentSize", any("size"), "size", "尺寸"),
  "cc.Node:getScheduler": part("cc.Scheduler"),
  "cc.Node:getEventDispatcher": part("cc.EventDispatcher"),
};

const DIRECTOR = {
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

const EVENTS = {
  "cc.EventDispatcher:addCustomEventListener": gives(
    listener("listener"),
    [SELF, EVENT_NAME, HANDLER],
    "Listens to an event, such as `director_after_update`.",
    "监听事件，如 `director_after_update`。",
  ),
  "cc.EventDispatcher:addEventListenerWithFixedPriority": does(
    [SELF, listener("listener"), integer("priority")],
    "Adds a listener. Lower priorities go first.",
    "添加监听器，优先级小的先调用。",
  ),
  "cc.EventDispatcher:addEventListenerWithSceneGraphPriority": does(
    [SELF, listener("listener"), node("node")],
    "Adds a listener that hears while a node runs.",
    "添加在节点运行期间生效的监听器。",
  ),
  "cc.EventDispatcher:removeEventListener": does(
    [SELF, listener("listener")],
    "Removes a listener.",
    "移除监听器。",
  ),
  "cc.EventDispatcher:removeCustomEventListeners": does(
    [SELF, EVENT_NAME],
    "Removes all listeners of an event.",
    "移除某事件的全部监听器。",
  ),
  "cc.EventDispatcher:removeEventListenersForTarget": does(
    [SELF, node("node")],
    "Removes the listeners of a node.",
    "移除某节点的监听器。",
  ),
  "cc.EventDispatcher:dispatchEvent": does(
    [SELF, ofType("cc.EventCustom")("event")],
    "Calls the listeners of an event.",
    "调用事件的监听器。",
  ),
  "cc.EventDispatcher:dispatchCustomEvent": does(
    [SELF, EVENT_NAME],
    "Calls the listeners of an event, by its name.",
    "按名称调用事件的监听器。",
  ),
  "cc.EventListenerCustom:create": creates(
    "cc.EventListener",
    [EVENT_NAME, HANDLER],
    "Makes a listener of an event.",
    "创建事件的监听器。",
  ),
  "cc.EventListenerKeyboard:create": creates(
    "cc.EventListenerKeyboard",
    [],
    "Makes a listener of keys.",
    "创建按键监听器。",
  ),
  "cc.EventListenerKeyboard:registerScriptHandler": does(
    [SELF, HANDLER, integer("handlerType")],
    "Sets the function for `cc.Handler.EVENT_KEYBOARD_PRESSED` or `EVENT_KEYBOARD_RELEASED`.",
    "设置 `cc.Handler.EVENT_KEYBOARD_PRESSED` 或 `EVENT_KEYBOARD_RELEASED` 的处理函数。",
  ),
  "cc.EventListener:setEnabled": does(
    [SELF, boolean("isEnabled")],
    "Turns the listener on or off.",
    "启用或停用监听器。",
  ),
  "cc.EventListener:isEnabled": gives(
    boolean("isEnabled"),
    [SELF],
    "Whether the listener is on.",
    "判断监听器是否已启用。",
  ),
  "cc.EventCustom:new": creates("cc.EventCustom", [EVENT_NAME], "Makes an event.", "创建事件。"),
  "cc.EventCustom:getEventName": gives(EVENT_NAME, [SELF], "The event's name.", "返回事件的名称。"),
  "cc.Event:stopPropagation": does(
    [SELF],
    "Keeps the event from further listeners.",
    "阻止事件传给后续监听器。",
  ),
  "cc.Event:isStopped": gives(
    boolean("isStopped"),
    [SELF],
    "Whether the event is kept from further listeners.",
    "判断事件是否已停止传递。",
  ),
};

export const COCOS_FUNCTIONS: FunctionEntries = onlyIn(["x"], {
  ...inLua({ ...TOLUA, ...NODES, ...DIRECTOR, ...EVENTS }),
  ...inertMethods("cc.Director", "setDisplayStats setStatsDisplay setClearColor", {
    en: "Changes what Cocos2d-x draws round the game.",
    zh: "改变 Cocos2d-x 在游戏画面之外绘制的内容。",
  }),
});

export function inLua(entries: FunctionEntries): FunctionEntries {
  return Object.fromEntries(
    Object.entries(entries).map(([name, entry]) => [name, { ...entry, writtenIn: "lua" }]),
  );
}

/** Each returns the object that it is called on, as a Cocos2d-x method without a result does. */
export function inertMethods(type: HostTypeName, names: string, description: Description): FunctionEntries {
  const entry: FunctionEntry = {
    ...description,
    inert: true,
    writtenIn: "lua",
    parameters: [SELF],
    rest: any("arguments"),
  };
  return Object.fromEntries(words(names).map((name) => [`${type}:${name}`, entry]));
}

export function singleton(type: HostTypeName): FunctionEntry {
  return gives(ofType(type)("instance"), [SELF], "The one object of this class.", "返回该类唯一的对象。");
}

export function creates(
  type: HostTypeName,
  parameters: readonly Parameter[],
  en: string,
  zh: string,
): FunctionEntry {
  return gives(ofType(type)("object"), [SELF, ...parameters], en, zh);
}

function part(type: HostTypeName): FunctionEntry {
  return gives(ofType(type)("instance"), [SELF], `The director's \`${type}\`.`, `返回导演的 \`${type}\`。`);
}

function accessors(
  type: HostTypeName,
  name: string,
  value: Parameter,
  en: string,
  zh: string,
): FunctionEntries {
  return {
    [`${type}:set${name}`]: does([SELF, value], `Sets its ${en}.`, `设置其${zh}。`),
    [`${type}:get${name}`]: gives(value, [SELF], `Its ${en}.`, `返回其${zh}。`),
  };
}

function extending(
  parent: HostTypeName | undefined,
  names: string,
): Record<string, HostTypeName | undefined> {
  return Object.fromEntries(words(names).map((name) => [name, parent]));
}
