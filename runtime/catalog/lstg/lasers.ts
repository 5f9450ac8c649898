import { any, boolean, defaulted, integer, number, ofType, optional, string, table } from "../parameters";
import { BLEND, color, gameObject, HITBOX, PIXELS, RADIANS, resource } from "../shorthands";
import type { FunctionEntries } from "../types";

const laser = ofType("lstg.CurveLaser");
const SELF = laser("self");
const POINT = [number("x"), number("y")] as const;
const WIDTH = number("width");
const LENGTH = integer("length", { is: "range", min: 2, max: 512 });
const INACTIVE = defaulted(number("inactive"), 0);
const SHAPE = [defaulted(number("rot", RADIANS), 0), ...HITBOX] as const;
const HIT = [boolean("hit")] as const;
const ENVELOPE = [number("height"), number("base"), number("rate"), number("power")] as const;

export const LASER_FUNCTIONS = {
  "lstg.BentLaserData": {
    parameters: [],
    results: [laser("laser")],
    en: "Makes a bent laser: a trail of up to 512 nodes that can be drawn and collided with.",
    zh: "创建曲线激光：由至多 512 个节点组成的轨迹，可绘制和检测碰撞。",
  },
  "lstg.CurveLaser:Update": {
    forms: [
      { parameters: [SELF, gameObject("object"), LENGTH, WIDTH, INACTIVE] },
      { parameters: [SELF, ...POINT, number("rot"), LENGTH, WIDTH] },
    ],
    checkedAs: {
      parameters: [
        SELF,
        any("head"),
        number("second"),
        number("third"),
        optional(number("fourth")),
        any("fifth"),
      ],
    },
    en: "Adds a node at the head, keeping at most `length`. If the head has not moved, none is added.",
    zh: "在头部添加节点，最多保留 `length` 个。头部位置未变时不添加。",
  },
  "lstg.CurveLaser:UpdateNode": {
    forms: [
      { parameters: [SELF, integer("index"), ...POINT, WIDTH] },
      { parameters: [SELF, table("object"), integer("offset"), LENGTH, WIDTH, INACTIVE] },
    ],
    en: "Moves a node, counted from 1 at the oldest. Given an object, only turns a node on or off, counted from 0, or from the head if negative.",
    zh: "移动一个节点（最旧的为 1）。传入对象时只启用或停用节点：从 0 计数，负数表示从头部倒数。",
  },
  "lstg.CurveLaser:UpdatePositionByList": {
    parameters: [
      SELF,
      table("points"),
      integer("count"),
      WIDTH,
      defaulted(integer("first"), 1),
      defaulted(integer("reverse"), 0),
    ],
    reentrant: true,
    en: "Moves nodes to a list of objects or tables with `x` and `y`, starting `first` nodes from the head.",
    zh: "把节点移到列表中各对象（或含 `x`、`y` 的表）的位置，从头部起第 `first` 个节点开始。",
  },
  "lstg.CurveLaser:UpdateAllNode": {
    flavours: ["sub>=0.17.4"],
    parameters: [SELF, integer("count"), table("xs"), table("ys"), any("widths")],
    en: "Replaces all nodes, oldest first. `widths` is a list, or one number for all.",
    zh: "替换全部节点，从最旧的开始。`widths` 为列表，或所有节点共用的一个数。",
  },
  "lstg.CurveLaser:SetAllWidth": {
    parameters: [SELF, WIDTH],
    en: "Sets the width of every node.",
    zh: "设置所有节点的宽度。",
  },
  "lstg.CurveLaser:SetEnvelope": {
    parameters: [SELF, ...ENVELOPE],
    en: "Scales each node's hitbox by `height + base * (1 - 2 * rate * (t - 0.5) ^ power)`, `t` running from 0 at the oldest to 1.",
    zh: "按 `height + base * (1 - 2 * rate * (t - 0.5) ^ power)` 缩放各节点的判定，`t` 从最旧节点的 0 变到 1。",
  },
  "lstg.CurveLaser:GetEnvelope": {
    parameters: [SELF],
    results: ENVELOPE,
    en: "The envelope, with `base` clamped to 0..1 and `power` floored to a multiple of 0.4.",
    zh: "返回判定包络，其中 `base` 已限制在 0 到 1，`power` 已向下取为 0.4 的倍数。",
  },
  "lstg.CurveLaser:CollisionCheck": {
    parameters: [SELF, ...POINT, ...SHAPE],
    results: HIT,
    en: "Whether a shape touches the circle of any active node. The gaps between nodes are safe, and `rot` is in radians.",
    zh: "检测形状是否碰到任一有效节点的判定圆。节点之间的空隙没有判定，`rot` 以弧度为单位。",
  },
  "lstg.CurveLaser:CollisionCheckWidth": {
    parameters: [SELF, ...POINT, WIDTH, ...SHAPE],
    results: HIT,
    en: "Like `CollisionCheck`, with one width for all nodes and no envelope.",
    zh: "同 `CollisionCheck`，但所有节点使用同一宽度且不考虑包络。",
  },
  "lstg.CurveLaser:CollisionCheckWithWidth": {
    flavours: ["sub>=0.20.11"],
    forms: [
      { parameters: [SELF, WIDTH, ...POINT, ...SHAPE], results: HIT },
      { parameters: [SELF, WIDTH, gameObject("object")], results: HIT },
    ],
    en: "Like `CollisionCheckWidth`, with the width first, for a shape or an object's hitbox.",
    zh: "同 `CollisionCheckWidth`，但宽度在前，可检测形状或对象的碰撞盒。",
  },
  "lstg.CurveLaser:BoundCheck": {
    parameters: [SELF],
    results: [boolean("inside")],
    en: "Whether any node is inside the bounds. From Sub 0.21.11 to 0.21.112, and in Flux, whether any is outside.",
    zh: "返回是否还有节点位于边界内。在 Sub 0.21.11 至 0.21.112 以及 Flux 中，返回的是是否有节点位于边界外。",
  },
  "lstg.CurveLaser:SampleByLength": {
    parameters: [SELF, number("step")],
    results: [table("points")],
    en: "Points `step` apart from the head backwards, each with `x`, `y` and `rot`.",
    zh: "从头部起每隔 `step` 距离取一个点，各点含 `x`、`y`、`rot`。",
  },
  "lstg.CurveLaser:SampleByTime": {
    parameters: [SELF, number("time")],
    results: [table("points")],
    en: "Points `time / 60` nodes apart from the head backwards, each with `x`, `y` and `rot`.",
    zh: "从头部起每隔 `time / 60` 个节点取一个点，各点含 `x`、`y`、`rot`。",
  },
  "lstg.CurveLaser:Render": {
    parameters: [
      SELF,
      resource("texture"),
      BLEND,
      color("color"),
      number("x", PIXELS),
      number("y", PIXELS),
      number("width", PIXELS),
      number("height", PIXELS),
      defaulted(number("scale"), 1),
    ],
    en: "Stretches a rectangle of a texture along the laser, with its left edge at the oldest node. `scale` multiplies the width.",
    zh: "把纹理的一块矩形沿激光拉伸绘制，左边对应最旧的节点。`scale` 用于缩放宽度。",
  },
  "lstg.CurveLaser:RenderCollider": {
    parameters: [SELF, color("color")],
    en: "Draws the circle of each active node.",
    zh: "绘制各有效节点的判定圆。",
  },
  "lstg.CurveLaser:Release": {
    parameters: [SELF],
    en: "Kept for old scripts: a laser is freed like any other value.",
    zh: "为旧脚本保留：激光会像其他值一样被自动回收。",
  },
  "lstg.CurveLaser:__len": {
    parameters: [SELF],
    results: [integer("count")],
    en: "The number of nodes.",
    zh: "返回节点数。",
  },
  "lstg.CurveLaser:__tostring": {
    parameters: [SELF],
    results: [string("text")],
    en: "Gives `lstg.CurveLaser`.",
    zh: "返回 `lstg.CurveLaser`。",
  },
} as const satisfies FunctionEntries;
