import type { Game } from "../../engine/game";
import type { GameObject } from "../../engine/objects/gameObject";
import * as inSlot from "../../engine/objects/slots";
import { BOX, CIRCLE, type LaserPose, NUMBERS_PER_NODE, packLaserNodes, TRIANGLE } from "./laserNodes";

// The numbers of one hazard. `A` and `B` are its half sizes, along and across.
const SHAPE = 0;
const X = 1;
const Y = 2;
const A = 3;
const B = 4;
const COS = 5;
const SIN = 6;
const NUMBERS = 7;

const DIAMOND = TRIANGLE + 1;
const ELLIPSE = TRIANGLE + 2;
/** The collision groups that hurt the player, with their numbers in THlib. */
const GROUPS = { GROUP_ENEMY_BULLET: 1, GROUP_ENEMY: 2, GROUP_INDES: 5 };
const ELLIPSE_ITERATIONS = 3;

/** Square cells over a part of the world, numbered by rows from the bottom left. */
export interface Grid {
  left: number;
  bottom: number;
  cellSize: number;
  columns: number;
  rows: number;
}

/** The hitboxes that can hurt the player in one frame: those of bullets, enemies and lasers. */
export class Hazards {
  count = 0;
  /** The objects that they belong to, apart from enemies. */
  bulletCount = 0;
  /** Of the circle around the player's hitbox. */
  playerRadius = 0;
  private numbers = new Float32Array(0);

  /** Replaces its contents with the frame that the game has just finished. */
  read({ world: { pool, testedLasers }, script }: Game, player: GameObject): this {
    const { objects, numbers, flags, inGroup } = pool.slots;
    const straightLasers: LaserPose[] = [];
    const serials = testedLasers.size > 0 ? new Set<number>() : undefined;
    this.count = this.bulletCount = 0;
    this.playerRadius = player.radius;
    for (const [name, usual] of Object.entries(GROUPS)) {
      const group = script.globals.get(name);
      const first = pool.groups[typeof group === "number" ? group : usual]?.firstSlot ?? inSlot.NO_SLOT;
      for (let slot = first; slot !== inSlot.NO_SLOT; slot = inGroup.next[slot]) {
        const base = inSlot.baseOf(slot);
        serials?.add(numbers[base + inSlot.SERIAL]);
        if (!(flags[slot] & inSlot.COLLI_ON)) continue;
        if (name !== "GROUP_ENEMY") this.bulletCount++;
        const a = numbers[base + inSlot.A];
        const isPlain = !(flags[slot] & (inSlot.RECT | inSlot.SHAPE | inSlot.HAS_OWN_WORLD));
        if (isPlain && a === numbers[base + inSlot.B])
          this.add(CIRCLE, numbers[base + inSlot.X], numbers[base + inSlot.Y], a, a, 0);
        else if (pool.worlds.areShared(player.world, objects[slot].world)) this.addObject(objects[slot]);
        if (a === 0) straightLasers.push(poseBeforeMotion(objects[slot]));
      }
    }
    const bentLasers = [...testedLasers].filter(
      ([{ headSerial }]) => headSerial === undefined || serials?.has(headSerial),
    );
    const nodes = new Float32Array(packLaserNodes(new Map(bentLasers), straightLasers).buffer);
    for (let i = 0; i < nodes.length; i += NUMBERS_PER_NODE)
      this.add(nodes[i], nodes[i + 1], nodes[i + 2], nodes[i + 3], nodes[i + 4], nodes[i + 5]);
    return this;
  }

  addCircle(x: number, y: number, radius: number): void {
    this.add(CIRCLE, x, y, radius, radius, 0);
  }

  /** The gap between the nearest hazard and the player's hitbox, if that were at a point. At 0 or less they touch. */
  clearanceAt(x: number, y: number): number {
    let least = Infinity;
    for (let index = 0; index < this.count; index++) least = Math.min(least, this.clearanceFrom(index, x, y));
    return least;
  }

  /** The same for one hazard. */
  clearanceFrom(index: number, x: number, y: number): number {
    const { numbers, playerRadius } = this;
    const at = index * NUMBERS;
    const dx = x - numbers[at + X];
    const dy = y - numbers[at + Y];
    if (numbers[at + SHAPE] === CIRCLE) return Math.sqrt(dx * dx + dy * dy) - numbers[at + A] - playerRadius;
    const along = dx * numbers[at + COS] + dy * numbers[at + SIN];
    const across = Math.abs(dy * numbers[at + COS] - dx * numbers[at + SIN]);
    return distanceTo(numbers[at + SHAPE], numbers[at + A], numbers[at + B], along, across) - playerRadius;
  }

  /** Visits each hazard with every cell at whose centre its clearance is at most `reach`, and with some others. */
  forEachCell(grid: Grid, reach: number, visit: (index: number, column: number, row: number) => void): void {
    const { numbers } = this;
    const { cellSize, columns, rows } = grid;
    const padding = (reach + this.playerRadius) / cellSize;
    for (let index = 0, at = 0; index < this.count; index++, at += NUMBERS) {
      // These are in cells, from the centre of the first.
      const x = (numbers[at + X] - grid.left) / cellSize - 0.5;
      const y = (numbers[at + Y] - grid.bottom) / cellSize - 0.5;
      const a = numbers[at + A] / cellSize + padding;
      const b = numbers[at + B] / cellSize + padding;
      const cos = numbers[at + COS];
      const sin = numbers[at + SIN];
      const width = Math.abs(a * cos) + Math.abs(b * sin);
      const height = Math.abs(a * sin) + Math.abs(b * cos);
      const top = Math.min(rows - 1, y + height);
      for (let row = Math.max(0, Math.ceil(y - height)); row <= top; row++) {
        // A slanting laser covers little of the rectangle around it.
        const isSlanting = Math.abs(sin) > 1e-3;
        const middle = isSlanting ? x + ((row - y) * cos) / sin : x;
        const half = isSlanting ? b / Math.abs(sin) : width;
        const right = Math.min(columns - 1, x + width, middle + half);
        for (let column = Math.ceil(Math.max(0, x - width, middle - half)); column <= right; column++)
          visit(index, column, row);
      }
    }
  }

  private addObject({ x, y, a, b, rot, rect, shape, radius }: GameObject): void {
    if (shape === "circle" || shape === "point") this.addCircle(x, y, radius);
    else if (shape === "triangle") this.add(TRIANGLE, x, y, a, b, rot);
    else if (shape === "diamond") this.add(DIAMOND, x, y, a, b, rot);
    else this.add(shape === "obb" || (!shape && rect) ? BOX : ELLIPSE, x, y, a, b, rot);
  }

  private add(shape: number, x: number, y: number, a: number, b: number, rot: number): void {
    if (!Number.isFinite(x + y + a + b + rot)) return;
    const at = this.count++ * NUMBERS;
    if (at === this.numbers.length) {
      const larger = new Float32Array(2 * at + 64 * NUMBERS);
      larger.set(this.numbers);
      this.numbers = larger;
    }
    const { numbers } = this;
    numbers[at + SHAPE] = shape;
    numbers[at + X] = x;
    numbers[at + Y] = y;
    numbers[at + A] = Math.abs(a);
    numbers[at + B] = Math.abs(b);
    numbers[at + COS] = rot === 0 ? 1 : Math.cos(rot);
    numbers[at + SIN] = rot === 0 ? 0 : Math.sin(rot);
  }
}

/** THlib tests a straight laser in its `frame` callback, and the engine moves it after that. */
function poseBeforeMotion({ table, x, y, vx, vy, rot, omega, serial }: GameObject): LaserPose {
  return { table, x: x - vx, y: y - vy, rot: rot - omega, serial };
}

/** From a point in the shape's own axes, where `across` is not negative. It is 0 inside. */
function distanceTo(shape: number, a: number, b: number, along: number, across: number): number {
  const x = Math.abs(along);
  if (shape === BOX || a === 0 || b === 0) return length(Math.max(x - a, 0), Math.max(across - b, 0));
  if (shape === ELLIPSE) return distanceToEllipse(a, b, x, across);
  if (shape === DIAMOND) return distanceToSlope(a, b, x, across);
  // A triangle has its base at -a, and its tip at a.
  return along < -a
    ? length(along + a, Math.max(across - b, 0))
    : distanceToSlope(2 * a, b, along + a, across);
}

/** To the triangle between the origin, (a, 0) and (0, b), from a point of its quadrant. */
function distanceToSlope(a: number, b: number, x: number, y: number): number {
  if (x / a + y / b <= 1) return 0;
  const share = Math.min(Math.max((x * a + (b - y) * b) / (a * a + b * b), 0), 1);
  return length(x - share * a, y - (1 - share) * b);
}

/** Each round takes the edge for a circle around its centre of curvature, and finds the nearest point of that. */
function distanceToEllipse(a: number, b: number, x: number, y: number): number {
  if (length(x / a, y / b) <= 1) return 0;
  let cos = Math.SQRT1_2;
  let sin = Math.SQRT1_2;
  for (let i = 0; i < ELLIPSE_ITERATIONS; i++) {
    const centreX = ((a * a - b * b) * cos * cos * cos) / a;
    const centreY = ((b * b - a * a) * sin * sin * sin) / b;
    const scale = length(a * cos - centreX, b * sin - centreY) / length(x - centreX, y - centreY);
    cos = Math.min(Math.max(((x - centreX) * scale + centreX) / a, 0), 1);
    sin = Math.min(Math.max(((y - centreY) * scale + centreY) / b, 0), 1);
    const norm = length(cos, sin);
    cos /= norm;
    sin /= norm;
  }
  return length(x - a * cos, y - b * sin);
}

/** `Math.hypot` is several times slower. */
function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}
