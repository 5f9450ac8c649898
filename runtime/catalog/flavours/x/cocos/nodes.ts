// Nodes, scenes and layers. No node is drawn.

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
} from "../../../parameters";
import { does, gives } from "../../../shorthands";
import { accessors, creates, part, SELF } from "./entries";

const node = ofType("cc.Node");
const scene = ofType("cc.Scene");
const HANDLER = callable("handler");
const CLEANS_UP = defaulted(boolean("cleansUp"), true);

export const NODES = {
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
