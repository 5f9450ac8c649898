import { atan2, cos, sin } from "../../lua/math";
import type { GameObject } from "./gameObject";
import * as at from "./slots";

const { fround: f } = Math;

/** C's `DBL_MIN`, below which the real engine takes a number for zero. */
const TINY = 2.2250738585072014e-308;
/** No speed under this reaches a default limit, or overflows when squared. */
const SAFE_SPEED = 1e150;

export type Rounding = (value: number) => number;

export const unrounded: Rounding = (value) => value;

/** How a flavour's objects move. A run has only one of these, so V8 inlines its rounding. */
export interface Motion {
  /** To the precision of an object's numbers. */
  round: Rounding;
  /** One step of an object that is neither paused nor has `rmove`. */
  move(slots: at.Slots, slot: number): void;
  /** One step of any object. False if it was paused instead. */
  step(object: GameObject): boolean;
  /** Updates `dx` and `dy`. */
  recordPosition(slots: at.Slots, slot: number): void;
  /** Points an object along its movement since the last record, if it has moved. */
  faceMovement(object: GameObject): void;
  lengthOf(x: number, y: number): number;
  setSpeed(object: GameObject, speed: number): void;
  setDirection(object: GameObject, direction: number): void;
}

export function createMotion(round: Rounding, hasSignedLimits: boolean): Motion {
  const lengthOf = (x: number, y: number): number => round(Math.sqrt(round(round(x * x) + round(y * y))));

  const move = round === unrounded ? moveExactly : moveAndRound;

  /** `moveAndRound` without the calls, which would make it too long for V8 to inline into a script's loop. */
  function moveExactly({ numbers, flags, objects }: at.Slots, slot: number): void {
    const base = at.baseOf(slot);
    const vx = (numbers[base + at.VX] += numbers[base + at.AX]);
    const vy = (numbers[base + at.VY] =
      numbers[base + at.VY] + numbers[base + at.AY] - numbers[base + at.AG]);
    if (flags[slot] & at.IS_LIMITED || Math.abs(vx) + Math.abs(vy) > SAFE_SPEED) limitVelocity(objects[slot]);
    numbers[base + at.X] += numbers[base + at.VX];
    numbers[base + at.Y] += numbers[base + at.VY];
    numbers[base + at.ROT] += numbers[base + at.OMEGA];
  }

  function moveAndRound({ numbers, flags, objects }: at.Slots, slot: number): void {
    const base = at.baseOf(slot);
    const vx = (numbers[base + at.VX] = round(numbers[base + at.VX] + numbers[base + at.AX]));
    const accelerated = round(numbers[base + at.VY] + numbers[base + at.AY]);
    const vy = (numbers[base + at.VY] = round(accelerated - numbers[base + at.AG]));
    if (flags[slot] & at.IS_LIMITED || Math.abs(vx) + Math.abs(vy) > SAFE_SPEED) limitVelocity(objects[slot]);
    numbers[base + at.X] = round(numbers[base + at.X] + numbers[base + at.VX]);
    numbers[base + at.Y] = round(numbers[base + at.Y] + numbers[base + at.VY]);
    numbers[base + at.ROT] = round(numbers[base + at.ROT] + numbers[base + at.OMEGA]);
  }

  function step(object: GameObject): boolean {
    if (object.pause > 0) {
      object.pause--;
      return false;
    }
    if (object.rmove) {
      object.vx = object.hasLastPosition ? round(object.x - object.lastX) : 0;
      object.vy = object.hasLastPosition ? round(object.y - object.lastY) : 0;
      object.rot = round(object.rot + object.omega);
    } else move(object.slots, object.slot);
    return true;
  }

  function recordPosition({ numbers, flags }: at.Slots, slot: number): void {
    const base = at.baseOf(slot);
    const x = numbers[base + at.X];
    const y = numbers[base + at.Y];
    if (flags[slot] & at.HAS_LAST_POSITION) {
      numbers[base + at.DX] = round(x - numbers[base + at.LAST_X]);
      numbers[base + at.DY] = round(y - numbers[base + at.LAST_Y]);
    } else flags[slot] |= at.HAS_LAST_POSITION;
    numbers[base + at.LAST_X] = x;
    numbers[base + at.LAST_Y] = y;
  }

  function faceMovement(object: GameObject): void {
    if (!object.hasLastPosition) return;
    const dx = round(object.x - object.lastX);
    const dy = round(object.y - object.lastY);
    if (!isZero(dx) || !isZero(dy)) object.rot = round(atan2(dy, dx));
  }

  function setSpeed(object: GameObject, speed: number): void {
    const current = lengthOf(object.vx, object.vy);
    if (current > TINY) setVelocity(object, speed / current, object.vx, object.vy);
    else setVelocity(object, speed, round(cos(object.rot)), round(sin(object.rot)));
  }

  function setDirection(object: GameObject, direction: number): void {
    const speed = lengthOf(object.vx, object.vy);
    if (speed > TINY) setVelocity(object, speed, cos(direction), sin(direction));
    else object.rot = round(direction);
  }

  function limitVelocity(object: GameObject): void {
    const speed = lengthOf(object.vx, object.vy);
    const maxv = round(object.maxv);
    if (hasSignedLimits ? maxv === 0 : maxv <= TINY) object.vx = object.vy = 0;
    else if (speed > maxv) setVelocity(object, maxv / speed, object.vx, object.vy);
    object.vx = limited(object.vx, object.maxvx);
    object.vy = limited(object.vy, object.maxvy);
  }

  function setVelocity(object: GameObject, factor: number, x: number, y: number): void {
    object.vx = round(factor * x);
    object.vy = round(factor * y);
  }

  return { round, move, step, recordPosition, faceMovement, lengthOf, setSpeed, setDirection };
}

/** For the flavours whose numbers are doubles, but which work these two out in floats. */
export const ROUNDED_POLAR_WRITES: Pick<Motion, "setSpeed" | "setDirection"> = {
  setSpeed(object, speed) {
    const { vx, vy, rot } = object;
    const current = f(Math.sqrt(vx * vx + vy * vy));
    object.vx = current ? vx * f(f(speed) / current) : cos(rot) * f(speed);
    object.vy = current ? vy * f(f(speed) / current) : sin(rot) * f(speed);
  },
  setDirection(object, direction) {
    const speed = f(Math.sqrt(object.vx * object.vx + object.vy * object.vy));
    if (speed === 0) object.rot = f(direction);
    else [object.vx, object.vy] = [cos, sin].map((wave) => f(speed * f(wave(f(direction)))));
  },
};

/** Makes the present position the one that the first `dx` and `dy` are measured from. */
export function settle({ numbers, flags }: at.Slots, slot: number): void {
  const base = at.baseOf(slot);
  numbers[base + at.LAST_X] = numbers[base + at.X];
  numbers[base + at.LAST_Y] = numbers[base + at.Y];
  flags[slot] |= at.HAS_LAST_POSITION;
}

/** So is NaN. */
export function isZero(value: number): boolean {
  return !(Math.abs(value) > TINY);
}

function limited(value: number, limit: number): number {
  return Math.abs(value) > limit ? limit * (value > 0 ? 1 : -1) : value;
}
