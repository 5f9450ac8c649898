import { LASER_FUNCTIONS } from "../../../catalog/lstg/lasers";
import { HostError } from "../../../lua/errors";
import { LuaTable } from "../../../lua/values/values";
import { hitTestFor } from "../../collision/intersection";
import { blendNamed } from "../../drawing/paint";
import { BentLaser, LaserNode, MAX_NODES } from "../../lasers/bentLaser";
import { laserTouches, type Target } from "../../lasers/laserCollision";
import { drawHitboxes, drawLaser, drawMitredLaser } from "../../lasers/laserDrawing";
import { type Sample, sampleLaser } from "../../lasers/laserSampling";
import { toGameObject } from "../../objects/gameObject";
import { type BindingContext, checkFor, convertArgument } from "../common/bindingContext";
import { FieldReader, toRecord } from "../common/records";

const { fround } = Math;
const NUMBER = checkFor("number");
const POWER_STEP = fround(0.4);

export function bindLasers({
  script,
  binder,
  profile: { traits },
  world: { painter, pool, resources, testedLasers },
}: BindingContext): void {
  const fields = new FieldReader(script, 2);
  const draw = traits.hasFirstLasers ? drawMitredLaser : drawLaser;
  const test = hitTestFor(traits);

  function toList(samples: Sample[]): LuaTable {
    return script.createTable(samples.map((sample) => toRecord(script, { ...sample })));
  }

  function touches(laser: BentLaser, target: Target, width?: number): boolean {
    // A test with a width of its own is usually for grazing.
    if (width === undefined || !testedLasers.has(laser)) testedLasers.set(laser, width);
    return laserTouches(laser, test, target, width);
  }

  binder.bind(LASER_FUNCTIONS, {
    "lstg.BentLaserData": () => new BentLaser(metatable),
    "lstg.CurveLaser:Update"(self, head, second, third, fourth, fifth) {
      if (head instanceof LuaTable || traits.hasFirstLasers) {
        const { x, y, serial } = toGameObject(head);
        self.headSerial = serial;
        extend(self, new LaserNode(fround(x), fround(y), fround(third / 2), !fourth), second);
      } else {
        const x = convertArgument<number>(NUMBER, head, 2);
        const length = convertArgument<number>(NUMBER, fourth, 5);
        const width = convertArgument<number>(NUMBER, fifth, 6);
        extend(self, new LaserNode(fround(x), fround(second), fround(width / 2), true), length);
      }
    },
    "lstg.CurveLaser:UpdateNode": [
      (self, index, x, y, width) => {
        if (traits.hasFirstLasers) throw new HostError("invalid lstg object for 'UpdateNode'.");
        if (index < 1 || index > self.nodes.length) {
          throw new HostError("invalid parameter #1, node index out of bounds");
        }
        self.moveNode(index - 1, x, y, width);
      },
      (self, _object, index, length, _width, inactive) => {
        checkLength(length);
        const node = self.nodes.at(index);
        if (!node) return;
        node.isActive = inactive === 0;
        self.remeasure();
      },
    ],
    "lstg.CurveLaser:UpdatePositionByList"(self, list, count, width, first, reverse) {
      for (let i = 0; i < count; i++) {
        const places = first - 1 + (reverse ? -i : i);
        if (places < 0 || places >= MAX_NODES) {
          throw new HostError(`node ${places + 1} of a laser is not between 1 and ${MAX_NODES}`);
        }
        const point = list.get(i + 1);
        self.nodeFromHead(places).place(fields.number(point, "x", 0), fields.number(point, "y", 0), width);
      }
      self.remeasure();
    },
    "lstg.CurveLaser:UpdateAllNode"(self, count, xs, ys, widths) {
      if (count < 0 || count > MAX_NODES) {
        throw new HostError(`invalid parameter #1, number of nodes should <= ${MAX_NODES}`);
      }
      self.nodes.length = Math.min(self.nodes.length, count);
      for (let i = 1; i <= count; i++) {
        const width =
          widths instanceof LuaTable ? item(widths, i, 4) : convertArgument<number>(NUMBER, widths, 5);
        (self.nodes[i - 1] ??= new LaserNode()).place(item(xs, i, 2), item(ys, i, 3), width);
      }
      self.remeasure();
    },
    "lstg.CurveLaser:SetAllWidth"(self, width) {
      for (const node of self.nodes) node.halfWidth = fround(width / 2);
    },
    "lstg.CurveLaser:SetEnvelope"(self, height, base, rate, power) {
      self.envelope = {
        height: fround(height),
        base: Math.min(Math.max(fround(base), 0), 1),
        rate: fround(rate),
        power: fround(POWER_STEP * Math.floor(fround(fround(power) / POWER_STEP))),
        doublesFirst: traits.doublesEnvelopeFirst,
      };
    },
    "lstg.CurveLaser:GetEnvelope": ({ envelope }) => [
      envelope.height,
      envelope.base,
      envelope.rate,
      envelope.power,
    ],

    "lstg.CurveLaser:CollisionCheck": (self, x, y, rot, a, b, rect) =>
      touches(self, { x, y, rot, a, b, rect }),
    "lstg.CurveLaser:CollisionCheckWidth": (self, x, y, width, rot, a, b, rect) =>
      touches(self, { x, y, rot, a, b, rect }, width),
    "lstg.CurveLaser:CollisionCheckWithWidth": [
      (self, width, x, y, rot, a, b, rect) => touches(self, { x, y, rot, a, b, rect }, width),
      (self, width, object) => touches(self, object, width),
    ],
    "lstg.CurveLaser:BoundCheck"({ nodes }) {
      const { left, right, bottom, top } = pool.bounds;
      return nodes.some(
        ({ x, y }) => (x >= left && x <= right && y >= bottom && y <= top) !== traits.invertsLaserBounds,
      );
    },
    "lstg.CurveLaser:SampleByLength": (self, step) => toList(sampleLaser(self, step, "distance")),
    "lstg.CurveLaser:SampleByTime": (self, time) => toList(sampleLaser(self, fround(time) / 60, "nodes")),

    "lstg.CurveLaser:Render"(self, name, blend, { argb }, x, y, width, height, scale) {
      if (self.nodes.length < 2) return;
      const texture = resources.textures.find(name);
      if (!texture) throw new HostError(`can't render object with texture '${name}'.`);
      const region = { x, y, width, height };
      draw(painter, self, {
        texture,
        region,
        blend: blendNamed(blend),
        argb,
        widthScale: scale * painter.imageScale,
      });
    },
    "lstg.CurveLaser:RenderCollider": (self, { argb }) => drawHitboxes(painter, self, argb),
    "lstg.CurveLaser:Release": () => undefined,
    "lstg.CurveLaser:__len": (self) => self.nodes.length,
    "lstg.CurveLaser:__tostring": () => (traits.hasFirstLasers ? "lstg.BentLaser" : "lstg.CurveLaser"),
  });
  const metatable = binder.metatableOf("lstg.CurveLaser");
}

function extend(laser: BentLaser, node: LaserNode, length: number): void {
  checkLength(length);
  laser.extend(node, Math.trunc(length));
}

function checkLength(length: number): void {
  if (!(length >= 2)) throw new HostError(`a laser needs a length of 2 nodes or more, not ${length}`);
}

function item(list: LuaTable, index: number, parameter: number): number {
  const value = list.get(index);
  if (typeof value !== "number")
    throw new HostError(`invalid number at [${index}] in parameter #${parameter}`);
  return value;
}
