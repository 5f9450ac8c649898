import type { BentLaser } from "../../engine/lasers/bentLaser";
import { hitRadius } from "../../engine/lasers/laserCollision";
import type { GameObject } from "../../engine/objects/gameObject";
import type { IndexedObject, ObjectIndex } from "./objectIndex";

// A laser hits with shapes that are not its object's hitbox. A bent one is a value that an object holds, and has a
// circle at each node whenever a script tests it. THlib tests a straight one in Lua: a box between two triangles.
// Each shape is kept as an index into `SHAPES`, x, y, a, b, rot, and the serial of its object.

export const NUMBERS_PER_NODE = 7;
const SHAPES = [{ rect: false }, { rect: true }, { rect: false, shape: "triangle" }] as const;
export const [CIRCLE, BOX, TRIANGLE] = SHAPES.keys();
const NOBODY = -1;
const NO_NODES = new Uint8Array(0);
/** A laser that follows no object is shown as an enemy's. */
const ORPHAN = { serial: NOBODY, trace: 0, classId: 0, group: 1, layer: 0 };
const PART = { vx: 0, vy: 0, reach: 0, shape: undefined, colli: true, hide: true };
/** Its three lengths, width and opacity. `dw` tells it from THlib's second laser, whose hitboxes are objects. */
const STRAIGHT_LASER_MEMBERS = ["l1", "l2", "l3", "w", "alpha", "dw"];
const MIN_HARMFUL_ALPHA = 0.999;

export type LaserPose = Pick<GameObject, "table" | "x" | "y" | "rot" | "serial">;

/**
 * @param tested each with the width that stood in for its own, if one did
 * @param bare the objects that collide, but have neither an image nor a hitbox
 */
export function packLaserNodes(
  tested: ReadonlyMap<BentLaser, number | undefined>,
  bare: readonly LaserPose[],
): Uint8Array {
  const numbers: number[] = [];
  for (const [laser, width] of tested) {
    if (laser.nodes.length < 2) continue;
    laser.nodes.forEach(({ x, y, isActive }, i) => {
      if (!isActive) return;
      const radius = width === undefined ? hitRadius(laser, i) : width / 2;
      numbers.push(CIRCLE, x, y, radius, radius, 0, laser.headSerial ?? NOBODY);
    });
  }
  for (const object of bare)
    if (object.table?.get("l1") !== undefined) numbers.push(...straightLaserOf(object));
  return numbers.length === 0 ? NO_NODES : new Uint8Array(new Float32Array(numbers).buffer);
}

/** The objects, and then each shape of a laser as a part of its object. */
export function* shapesOf(objectIndex: ObjectIndex, nodes: Uint8Array): Iterable<IndexedObject> {
  yield* objectIndex;
  const floats = new Float32Array(nodes.buffer, nodes.byteOffset, nodes.length / 4);
  for (let at = 0; at < floats.length; at += NUMBERS_PER_NODE) {
    const [shape, x, y, a, b, rot, serial] = floats.subarray(at, at + NUMBERS_PER_NODE);
    yield { ...(objectIndex.find(serial) ?? ORPHAN), ...PART, ...SHAPES[shape], x, y, a, b, rot };
  }
}

function straightLaserOf({ table, x, y, rot, serial }: LaserPose): number[] {
  const members = STRAIGHT_LASER_MEMBERS.map((name) => table?.get(name));
  if (!members.every((member) => typeof member === "number")) return [];
  const [rising, body, falling, width, alpha] = members;
  if (!(alpha > MIN_HARMFUL_ALPHA && width > 0)) return [];
  const part = (shape: number, start: number, length: number, turn = 0): number[] => {
    const middle = start + length / 2;
    const centre = [x + middle * Math.cos(rot), y + middle * Math.sin(rot)];
    return length > 0 ? [shape, ...centre, length / 2, width / 2, rot + turn, serial] : [];
  };
  return [
    ...part(TRIANGLE, 0, rising, Math.PI),
    ...part(BOX, rising, body),
    ...part(TRIANGLE, rising + body, falling),
  ];
}
