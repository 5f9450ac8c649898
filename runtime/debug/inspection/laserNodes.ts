import type { BentLaser } from "../../engine/lasers/bentLaser";
import { hitRadius } from "../../engine/lasers/laserCollision";
import type { Census, Sighting } from "./census";

// A bent laser is not an object but a value that one holds. It hits with a circle at each node, whenever a
// script tests it. A node is kept as x, y, radius, and the serial of the object that the laser follows.

const NUMBERS = 4;
const NOBODY = -1;
const NO_NODES = new Uint8Array(0);
/** A laser that follows no object is shown as an enemy's. */
const ORPHAN = { serial: NOBODY, trace: 0, classId: 0, group: 1, layer: 0 };
const CIRCLE = { rot: 0, vx: 0, vy: 0, reach: 0, rect: false, colli: true, hide: true };

/** @param tested each with the width that stood in for its own, if one did */
export function packLaserNodes(tested: ReadonlyMap<BentLaser, number | undefined>): Uint8Array {
  if (tested.size === 0) return NO_NODES;
  const numbers: number[] = [];
  for (const [laser, width] of tested) {
    if (laser.nodes.length < 2) continue;
    laser.nodes.forEach(({ x, y, isActive }, i) => {
      if (isActive)
        numbers.push(x, y, width === undefined ? hitRadius(laser, i) : width / 2, laser.headSerial ?? NOBODY);
    });
  }
  return new Uint8Array(new Float32Array(numbers).buffer);
}

/** The objects, and then each node as a part of its object. */
export function* shapesOf(census: Census, nodes: Uint8Array): Iterable<Sighting> {
  yield* census;
  const floats = new Float32Array(nodes.buffer, nodes.byteOffset, nodes.length / 4);
  for (let at = 0; at < floats.length; at += NUMBERS) {
    const [x, y, radius, serial] = floats.subarray(at, at + NUMBERS);
    yield { ...(census.find(serial) ?? ORPHAN), ...CIRCLE, x, y, a: radius, b: radius };
  }
}
