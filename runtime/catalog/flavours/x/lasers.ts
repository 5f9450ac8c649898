import { any, boolean, defaulted, integer, number, ofType, optional, table } from "../../parameters";
import { color, gives, onlyIn } from "../../shorthands";

const laser = ofType("lstg.GameObjectBentLaser");
const SELF = laser("self");
const INDEX = integer("index");
const [X, Y, WIDTH, COLOR] = [number("x"), number("y"), number("width"), color("color")];
const NODE = [SELF, X, Y, optional(WIDTH), optional(COLOR)] as const;
const COUNT = [SELF, defaulted(integer("count"), 1)] as const;
const TARGET = [SELF, any("objectOrX"), optional(Y)] as const;
const HITS = boolean("hits");

/** A node's index counts from 1 at the tail, or from -1 at the head. */
export const X_LASER_FUNCTIONS = onlyIn(["x"], {
  "lstg.GameObjectBentLaser:create": gives(
    laser("laser"),
    [any("self")],
    "Makes a laser without nodes.",
    "创建没有节点的曲线激光。",
  ),
  "lstg.GameObjectBentLaser:pushHead": gives(
    SELF,
    NODE,
    "Adds a node at the head, and drops those at the tail that exceed a limit.",
    "在头部添加节点，并丢弃尾部超出限制的节点。",
  ),
  "lstg.GameObjectBentLaser:pushTail": gives(
    SELF,
    NODE,
    "Adds a node at the tail, and drops those at the head that exceed a limit.",
    "在尾部添加节点，并丢弃头部超出限制的节点。",
  ),
  "lstg.GameObjectBentLaser:popHead": gives(SELF, COUNT, "Removes nodes from the head.", "从头部移除节点。"),
  "lstg.GameObjectBentLaser:popTail": gives(SELF, COUNT, "Removes nodes from the tail.", "从尾部移除节点。"),
  "lstg.GameObjectBentLaser:clear": gives(SELF, [SELF], "Removes every node.", "移除全部节点。"),
  "lstg.GameObjectBentLaser:reset": gives(
    SELF,
    [SELF],
    "Removes every node, and restores the limits and defaults.",
    "移除全部节点，并恢复限制和默认值。",
  ),
  "lstg.GameObjectBentLaser:getNodeCount": gives(
    integer("count"),
    [SELF],
    "The number of nodes.",
    "返回节点数。",
  ),
  "lstg.GameObjectBentLaser:getLength": gives(
    number("length"),
    [SELF],
    "The length from tail to head.",
    "返回从尾到头的长度。",
  ),
  "lstg.GameObjectBentLaser:setNodeLimit": gives(
    SELF,
    [SELF, integer("count", { is: "range", min: 2, max: 512 })],
    "Sets the most nodes that adding one leaves.",
    "设置添加节点后最多保留的节点数。",
  ),
  "lstg.GameObjectBentLaser:getNodeLimit": gives(
    integer("count"),
    [SELF],
    "The most nodes that adding one leaves.",
    "返回添加节点后最多保留的节点数。",
  ),
  "lstg.GameObjectBentLaser:setLengthLimit": gives(
    SELF,
    [SELF, number("length")],
    "Sets the greatest length that adding a node leaves.",
    "设置添加节点后最多保留的长度。",
  ),
  "lstg.GameObjectBentLaser:getLengthLimit": gives(
    number("length"),
    [SELF],
    "The greatest length that adding a node leaves.",
    "返回添加节点后最多保留的长度。",
  ),
  "lstg.GameObjectBentLaser:setDefaultWidth": gives(
    SELF,
    [SELF, WIDTH],
    "Sets the width of new nodes.",
    "设置新节点的宽度。",
  ),
  "lstg.GameObjectBentLaser:getDefaultWidth": gives(
    WIDTH,
    [SELF],
    "The width of new nodes.",
    "返回新节点的宽度。",
  ),
  "lstg.GameObjectBentLaser:setRenderScale": gives(
    SELF,
    [SELF, number("scale")],
    "Sets the factor on the width that is drawn.",
    "设置绘制宽度的系数。",
  ),
  "lstg.GameObjectBentLaser:getRenderScale": gives(
    number("scale"),
    [SELF],
    "The factor on the width that is drawn.",
    "返回绘制宽度的系数。",
  ),
  "lstg.GameObjectBentLaser:setAllWidth": gives(
    SELF,
    [SELF, WIDTH],
    "Sets the width of every node.",
    "设置全部节点的宽度。",
  ),
  "lstg.GameObjectBentLaser:setNodeWidth": gives(
    SELF,
    [SELF, INDEX, WIDTH],
    "Sets a node's width.",
    "设置节点的宽度。",
  ),
  "lstg.GameObjectBentLaser:getNodeWidth": gives(WIDTH, [SELF, INDEX], "A node's width.", "返回节点的宽度。"),
  "lstg.GameObjectBentLaser:setNodePosition": gives(
    SELF,
    [SELF, INDEX, X, Y],
    "Moves a node. Its index counts from 1 at the tail, or from -1 at the head.",
    "移动节点。下标从尾部的 1 或头部的 -1 起算。",
  ),
  "lstg.GameObjectBentLaser:getNodePosition": gives(
    table("point"),
    [SELF, INDEX],
    "A node's `x` and `y`.",
    "返回节点的 `x` 和 `y`。",
  ),
  "lstg.GameObjectBentLaser:getNodeLength": gives(
    number("length"),
    [SELF, INDEX],
    "The distance from a node to the next one towards the head.",
    "返回节点到头部方向下一个节点的距离。",
  ),
  "lstg.GameObjectBentLaser:collisionCheck": gives(
    HITS,
    TARGET,
    "Whether the circle of any node touches an object or holds a point.",
    "判断是否有节点的圆碰到对象或包含某点。",
  ),
  "lstg.GameObjectBentLaser:collisionCheckExtendWidth": gives(
    HITS,
    [SELF, any("objectOrX"), number("marginOrY"), optional(number("margin"))],
    "As `collisionCheck`, with each circle larger by a margin.",
    "同 `collisionCheck`，但每个圆的半径加上给定的余量。",
  ),
  "lstg.GameObjectBentLaser:strictCollisionCheck": gives(
    HITS,
    TARGET,
    "As `collisionCheck`, with a box between each two nodes.",
    "同 `collisionCheck`，但用相邻节点之间的矩形判定。",
  ),
  "lstg.GameObjectBentLaser:boundCheck": gives(
    boolean("isInside"),
    [SELF],
    "Whether any node is inside the bounds.",
    "判断是否有节点位于边界内。",
  ),
  "lstg.GameObjectBentLaser:render": gives(
    SELF,
    [
      SELF,
      ofType("lstg.Resource")("spriteOrTexture"),
      any("mode"),
      optional(COLOR),
      defaulted(X, 0),
      defaulted(Y, 0),
      defaulted(WIDTH, 0),
      defaulted(number("height"), 0),
    ],
    "Draws the laser with a sprite, or with a mode, a colour and a part of a texture.",
    "用图像绘制激光，或用渲染模式、颜色和纹理的一部分绘制。",
  ),
  "lstg.GameObjectBentLaser:setColorMode": gives(
    SELF,
    [SELF, integer("mode"), defaulted(integer("mixMode"), 0)],
    "With a `ColorMode` other than `Normal`, has the nodes' own colours drawn. The `ColorMixMode` says how they meet the laser's.",
    "`ColorMode` 不为 `Normal` 时改用各节点自身的颜色绘制，`ColorMixMode` 决定它与激光颜色的混合方式。",
  ),
  "lstg.GameObjectBentLaser:getColorMode": gives(
    integer("mode"),
    [SELF],
    "The `ColorMode`.",
    "返回 `ColorMode`。",
  ),
  "lstg.GameObjectBentLaser:getColorMixMode": gives(
    integer("mixMode"),
    [SELF],
    "The `ColorMixMode`.",
    "返回 `ColorMixMode`。",
  ),
  "lstg.GameObjectBentLaser:setDefaultColor": gives(
    SELF,
    [SELF, COLOR],
    "Sets the colour of new nodes.",
    "设置新节点的颜色。",
  ),
  "lstg.GameObjectBentLaser:getDefaultColor": gives(
    COLOR,
    [SELF],
    "The colour of new nodes.",
    "返回新节点的颜色。",
  ),
  "lstg.GameObjectBentLaser:setAllColor": gives(
    SELF,
    [SELF, COLOR],
    "Sets the colour of every node.",
    "设置全部节点的颜色。",
  ),
  "lstg.GameObjectBentLaser:setNodeColor": gives(
    SELF,
    [SELF, INDEX, COLOR],
    "Sets a node's colour.",
    "设置节点的颜色。",
  ),
  "lstg.GameObjectBentLaser:getNodeColor": gives(
    COLOR,
    [SELF, INDEX],
    "A node's colour.",
    "返回节点的颜色。",
  ),
});

/** The tables of `lstg.GameObjectBentLaser`. Each option's value is its place. */
export const X_LASER_OPTIONS = {
  ColorMode: ["Normal", "Node", "NodeSmooth", "ColorModeNum"],
  ColorMixMode: ["None", "Multi", "Add", "ColorMixModeNum"],
};
