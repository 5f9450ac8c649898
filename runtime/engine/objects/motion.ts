import { atan2, cos, sin } from "../../lua/math";
import type { GameObject } from "./gameObject";
import * as at from "./slots";

/** C's `DBL_MIN`, below which the real engine takes a number for zero. */
const TINY = 2.2250738585072014e-308;
/** No speed under this reaches a default limit, or overflows when squared. */
const SAFE_SPEED = 1e150;

export function move({ numbers, flags, objects }: at.Slots, slot: number): void {
  const base = at.baseOf(slot);
  const vx = (numbers[base + at.VX] += numbers[base + at.AX]);
  const vy = (numbers[base + at.VY] = numbers[base + at.VY] + numbers[base + at.AY] - numbers[base + at.AG]);
  if (flags[slot] & at.IS_LIMITED || Math.abs(vx) + Math.abs(vy) > SAFE_SPEED) limitVelocity(objects[slot]);
  numbers[base + at.X] += numbers[base + at.VX];
  numbers[base + at.Y] += numbers[base + at.VY];
  numbers[base + at.ROT] += numbers[base + at.OMEGA];
}

/** Updates `dx` and `dy`. */
export function recordPosition({ numbers, flags }: at.Slots, slot: number): void {
  const base = at.baseOf(slot);
  const x = numbers[base + at.X];
  const y = numbers[base + at.Y];
  if (flags[slot] & at.HAS_LAST_POSITION) {
    numbers[base + at.DX] = x - numbers[base + at.LAST_X];
    numbers[base + at.DY] = y - numbers[base + at.LAST_Y];
  } else flags[slot] |= at.HAS_LAST_POSITION;
  numbers[base + at.LAST_X] = x;
  numbers[base + at.LAST_Y] = y;
}

/** Points an object along its movement since the last record, if it has moved. */
export function faceMovement(object: GameObject): void {
  if (!object.hasLastPosition) return;
  const dx = object.x - object.lastX;
  const dy = object.y - object.lastY;
  if (Math.abs(dx) > TINY || Math.abs(dy) > TINY) object.rot = atan2(dy, dx);
}

export function speedOf({ vx, vy }: GameObject): number {
  return Math.sqrt(vx * vx + vy * vy);
}

/** The real engine falls back to `rot` when either component is zero, not only when both are. */
export function directionOf({ vx, vy, rot }: GameObject): number {
  return Math.abs(vx) > TINY && Math.abs(vy) > TINY ? atan2(vy, vx) : rot;
}

export function setSpeed(object: GameObject, speed: number): void {
  const current = speedOf(object);
  if (current > TINY) scaleVelocity(object, speed / current);
  else setVelocity(object, speed, object.rot);
}

export function setDirection(object: GameObject, direction: number): void {
  const speed = speedOf(object);
  if (speed > TINY) setVelocity(object, speed, direction);
  else object.rot = direction;
}

function limitVelocity(object: GameObject): void {
  const speed = speedOf(object);
  if (object.maxv <= TINY) object.vx = object.vy = 0;
  else if (speed > object.maxv) scaleVelocity(object, object.maxv / speed);
  object.vx = clamp(object.vx, object.maxvx);
  object.vy = clamp(object.vy, object.maxvy);
}

function clamp(value: number, limit: number): number {
  return value < -limit ? -limit : value > limit ? limit : value;
}

function setVelocity(object: GameObject, speed: number, direction: number): void {
  object.vx = speed * cos(direction);
  object.vy = speed * sin(direction);
}

function scaleVelocity(object: GameObject, factor: number): void {
  object.vx *= factor;
  object.vy *= factor;
}
