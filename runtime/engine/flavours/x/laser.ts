import { X_LASER_FUNCTIONS, X_LASER_OPTIONS } from "../../../catalog/flavours/x/lasers";
import { ArgumentError } from "../../../lua/errors";
import { atan2 } from "../../../lua/math";
import { LuaTable, type LuaValue } from "../../../lua/values/values";
import { checkFor, convertArgument } from "../../bindings/common/bindingContext";
import { toRecord } from "../../bindings/common/records";
import { type NamedCollider, namedShapesCollide, radiusOf } from "../../collision/namedShapes";
import type { Shape, ShapeName } from "../../collision/shape";
import { Color, packArgb } from "../../drawing/color";
import { BentLaser, distanceBetween, LaserNode, MAX_NODES } from "../../lasers/bentLaser";
import { drawLaser } from "../../lasers/laserDrawing";
import { toGameObject } from "../../objects/gameObject";
import { chained } from "./cocos/tables";
import { isWithin } from "./model";
import { toTexture } from "./resources/resourceBinding";
import type { XState } from "./state";

const { fround } = Math;
const NUMBER = checkFor("number");
const LARGEST_FLOAT = 3.4028234663852886e38;
const WHITE = 0xffffffff;
/** What each `ColorMixMode` makes of a channel of the node's colour and of the laser's. */
const MIXES = [(a: number) => a, (a: number, b: number) => (a * b) / 255, (a: number, b: number) => a + b];
const COLOR_MODE_COUNT = 3;

type End = "head" | "tail";

/** `lstg.GameObjectBentLaser`, which grows and shrinks at either end. */
export class XLaser extends BentLaser {
  nodeLimit = MAX_NODES;
  lengthLimit = LARGEST_FLOAT;
  defaultWidth = 1;
  defaultColor = WHITE;
  renderScale = 1;
  colorMode = 0;
  colorMixMode = 0;

  push(end: End, x: number, y: number, width = this.defaultWidth, color?: Color): void {
    const otherEnd = end === "head" ? "tail" : "head";
    this.pop(otherEnd, this.nodes.length + 1 - this.nodeLimit);
    this.nodes[end === "head" ? "push" : "unshift"](
      Object.assign(new LaserNode(fround(x), fround(y), fround(width / 2), true), {
        argb: color?.argb ?? this.defaultColor,
      }),
    );
    this.remeasure();
    while (this.length > this.lengthLimit && this.nodes.length > 0) this.pop(otherEnd, 1);
  }

  pop(end: End, count: number): void {
    if (count <= 0) return;
    this.nodes.splice(end === "head" ? -count : 0, count);
    this.remeasure();
  }

  /** From 1 at the tail, or from -1 at the head. */
  nodeAt(index: number): LaserNode | undefined {
    return index === 0 ? undefined : this.nodes.at(index > 0 ? index - 1 : index);
  }

  /** Absent in the mode `Normal`. The real engine draws `NodeSmooth` as `Node`: it reads one node for both ends. */
  colorsWith(argb: number): ((node: LaserNode) => number) | undefined {
    const mix = MIXES[this.colorMixMode];
    const colorOf = ({ argb: own = WHITE }: LaserNode): number => {
      const [a, r, g, b] = [24, 16, 8, 0].map((shift) => mix((own >>> shift) & 255, (argb >>> shift) & 255));
      return packArgb(a, r, g, b);
    };
    return this.colorMode === 0 ? undefined : colorOf;
  }

  circles(margin: number): NamedCollider[] {
    return this.nodes.map(({ x, y, halfWidth }) =>
      collider("circle", { x, y, a: halfWidth + margin, b: halfWidth + margin, rot: 0 }),
    );
  }

  boxes(): NamedCollider[] {
    return this.nodes.slice(1).map((next, i) => {
      const { x, y, halfWidth } = this.nodes[i];
      const rot = atan2(next.y - y, next.x - x);
      return collider("obb", {
        x: (x + next.x) / 2,
        y: (y + next.y) / 2,
        a: next.distance / 2,
        b: halfWidth,
        rot,
      });
    });
  }

  /** The real engine tests a point only if it is strictly inside the box round the nodes' centres. */
  surrounds(x: number, y: number): boolean {
    const { nodes } = this;
    const isBetween = (axis: "x" | "y", value: number): boolean =>
      nodes.some((node) => node[axis] < value) && nodes.some((node) => node[axis] > value);
    return isBetween("x", x) && isBetween("y", y);
  }
}

export function bindLasers(x: XState): void {
  const { script, binder, world, modes } = x;
  const { painter, pool, testedLasers } = world;

  const toColor = (argb: number): Color => new Color(x.colorMetatable, argb);

  /** The target is an object, or a point. */
  function touches(laser: XLaser, parts: NamedCollider[], target: LuaValue, y: number | undefined): boolean {
    testedLasers.set(laser, undefined);
    if (target instanceof LuaTable) {
      const object = toGameObject(target);
      const other = collider(object.shape ?? "circle", object);
      return parts.some((part) => namedShapesCollide(part, other));
    }
    const [px, py] = [target, y].map((value, i) => fround(convertArgument<number>(NUMBER, value, i + 2)));
    const point = collider("point", { x: px, y: py, a: 0, b: 0, rot: 0 });
    const holdsPoint = (part: NamedCollider): boolean =>
      part.shape === "circle"
        ? (part.x - px) ** 2 + (part.y - py) ** 2 < part.a ** 2
        : namedShapesCollide(part, point);
    return laser.surrounds(px, py) && parts.some(holdsPoint);
  }

  binder.bind(X_LASER_FUNCTIONS, {
    "lstg.GameObjectBentLaser:create": () => new XLaser(x.metatableOf("lstg.GameObjectBentLaser")),
    "lstg.GameObjectBentLaser:pushHead": chained((self, ...node) => self.push("head", ...node)),
    "lstg.GameObjectBentLaser:pushTail": chained((self, ...node) => self.push("tail", ...node)),
    "lstg.GameObjectBentLaser:popHead": chained((self, count) => self.pop("head", count)),
    "lstg.GameObjectBentLaser:popTail": chained((self, count) => self.pop("tail", count)),
    "lstg.GameObjectBentLaser:clear": chained((self) => self.pop("tail", MAX_NODES)),
    "lstg.GameObjectBentLaser:reset": chained((self) => {
      self.pop("tail", MAX_NODES);
      Object.assign(self, {
        nodeLimit: MAX_NODES,
        lengthLimit: LARGEST_FLOAT,
        defaultWidth: 1,
        defaultColor: WHITE,
      });
    }),
    "lstg.GameObjectBentLaser:getNodeCount": (self) => self.nodes.length,
    "lstg.GameObjectBentLaser:getLength": (self) => self.length,
    "lstg.GameObjectBentLaser:setNodeLimit": chained(
      (self, count) => (self.nodeLimit = Math.min(Math.max(count, 2), MAX_NODES)),
    ),
    "lstg.GameObjectBentLaser:getNodeLimit": (self) => self.nodeLimit,
    "lstg.GameObjectBentLaser:setLengthLimit": chained((self, length) => (self.lengthLimit = fround(length))),
    "lstg.GameObjectBentLaser:getLengthLimit": (self) => self.lengthLimit,
    "lstg.GameObjectBentLaser:setDefaultWidth": chained(
      (self, width) => (self.defaultWidth = fround(Math.abs(width))),
    ),
    "lstg.GameObjectBentLaser:getDefaultWidth": (self) => self.defaultWidth,
    "lstg.GameObjectBentLaser:setRenderScale": chained((self, scale) => (self.renderScale = fround(scale))),
    "lstg.GameObjectBentLaser:getRenderScale": (self) => self.renderScale,
    "lstg.GameObjectBentLaser:setAllWidth": chained((self, width) => {
      for (const node of self.nodes) node.halfWidth = fround(Math.abs(width) / 2);
    }),
    "lstg.GameObjectBentLaser:setNodeWidth": chained((self, index, width) => {
      const node = self.nodeAt(index);
      if (node) node.halfWidth = fround(Math.abs(width) / 2);
    }),
    "lstg.GameObjectBentLaser:getNodeWidth": (self, index) => 2 * (self.nodeAt(index)?.halfWidth ?? 0),
    "lstg.GameObjectBentLaser:setNodePosition": chained((self, index, px, py) => {
      const node = self.nodeAt(index);
      node?.place(px, py, 2 * node.halfWidth);
      self.remeasure();
    }),
    "lstg.GameObjectBentLaser:getNodePosition": (self, index) =>
      toRecord(script, { x: self.nodeAt(index)?.x ?? 0, y: self.nodeAt(index)?.y ?? 0 }),
    "lstg.GameObjectBentLaser:getNodeLength"(self, index) {
      const [node, next] = [self.nodeAt(index), self.nodeAt(index + 1)];
      return node && next ? distanceBetween(node, next) : 0;
    },
    "lstg.GameObjectBentLaser:collisionCheck": (self, target, py) =>
      touches(self, self.circles(0), target, py),
    "lstg.GameObjectBentLaser:collisionCheckExtendWidth": (self, target, second, third) =>
      touches(self, self.circles(third ?? second), target, second),
    "lstg.GameObjectBentLaser:strictCollisionCheck": (self, target, py) =>
      touches(self, self.boxes(), target, py),
    "lstg.GameObjectBentLaser:boundCheck": ({ nodes }) => nodes.some((node) => isWithin(node, pool.bounds)),
    "lstg.GameObjectBentLaser:render": chained((self, resource, mode, color, left, top, width, height) => {
      const { subject } = resource;
      const widthScale = self.renderScale;
      painter.requireScene();
      if (subject.kind === "sprite") {
        const { texture, region, paint } = subject.value;
        return drawLaser(painter, self, {
          texture,
          region,
          blend: paint.blend,
          argb: paint.argb,
          colorOf: self.colorsWith(paint.argb),
          widthScale,
        });
      }
      if (!color) throw new ArgumentError(4, "lstg.Color expected, got nil");
      const [texture, region] = [toTexture(resource, 2), { x: left, y: top, width, height }];
      return drawLaser(painter, self, {
        texture,
        region,
        blend: modes.toMode(mode).blend,
        argb: color.argb,
        colorOf: self.colorsWith(color.argb),
        widthScale,
      });
    }),
    "lstg.GameObjectBentLaser:setColorMode": chained((self, mode, mixMode) => {
      if (mode >= 0 && mode < COLOR_MODE_COUNT) self.colorMode = mode;
      if (mixMode in MIXES) self.colorMixMode = mixMode;
    }),
    "lstg.GameObjectBentLaser:getColorMode": (self) => self.colorMode,
    "lstg.GameObjectBentLaser:getColorMixMode": (self) => self.colorMixMode,
    "lstg.GameObjectBentLaser:setDefaultColor": chained((self, color) => (self.defaultColor = color.argb)),
    "lstg.GameObjectBentLaser:getDefaultColor": (self) => toColor(self.defaultColor),
    "lstg.GameObjectBentLaser:setAllColor": chained((self, color) => {
      for (const node of self.nodes) node.argb = color.argb;
    }),
    "lstg.GameObjectBentLaser:setNodeColor": chained((self, index, color) => {
      const node = self.nodeAt(index);
      if (node) node.argb = color.argb;
    }),
    "lstg.GameObjectBentLaser:getNodeColor": (self, index) => toColor(self.nodeAt(index)?.argb ?? WHITE),
  });
  for (const [name, options] of Object.entries(X_LASER_OPTIONS)) {
    const values = Object.fromEntries(options.map((option, i) => [option, i]));
    binder.define(`lstg.GameObjectBentLaser:${name}`, toRecord(script, values));
  }
}

function collider(shape: ShapeName, { x, y, a, b, rot }: Shape): NamedCollider {
  return { x, y, a, b, rot, shape, rect: shape === "obb", radius: radiusOf(shape, a, b), colli: true };
}
