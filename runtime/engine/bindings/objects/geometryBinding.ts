import { NATIVE_GEOMETRY_FUNCTIONS } from "../../../catalog/lstg/objects";
import { atan2, cos, sin } from "../../../lua/math";
import { LuaTable, type LuaValue } from "../../../lua/values/values";
import { DEGREES_PER_RADIAN, RADIANS_PER_DEGREE } from "../../angles";
import { toGameObject } from "../../objects/gameObject";
import { baseOf, ROT, VX, VY, X, Y } from "../../objects/slots";
import { type BindingContext, checkFor, convertArgument } from "../common/bindingContext";

const NUMBER = checkFor("number");

/** `Angle`, `Dist`, `GetV` and `SetV`, where they read the engine's own numbers and no table's fields. */
export function bindNativeGeometry({ binder, world: { pool } }: BindingContext): void {
  const { numbers } = pool.slots;
  const { round, lengthOf } = pool.motion;
  /** What `measure` found. */
  const offset = new Float64Array(2);

  /** Tells whether both points are objects, whose offset has their precision. */
  function measure(first: LuaValue, second: LuaValue, third: LuaValue, fourth: LuaValue): boolean {
    if (fourth !== undefined) {
      const [x, y] = [toNumber(first, 1), toNumber(second, 2)];
      offset[0] = toNumber(third, 3) - x;
      offset[1] = toNumber(fourth, 4) - y;
    } else if (third === undefined) {
      const [from, to] = [baseOf(pool.toSlot(first)), baseOf(pool.toSlot(second))];
      offset[0] = round(numbers[to + X] - numbers[from + X]);
      offset[1] = round(numbers[to + Y] - numbers[from + Y]);
      return true;
    } else if (first instanceof LuaTable) {
      const from = baseOf(pool.toSlot(first));
      offset[0] = toNumber(second, 2) - numbers[from + X];
      offset[1] = toNumber(third, 3) - numbers[from + Y];
    } else {
      const [x, y, to] = [toNumber(first, 1), toNumber(second, 2), baseOf(pool.toSlot(third))];
      offset[0] = numbers[to + X] - x;
      offset[1] = numbers[to + Y] - y;
    }
    return false;
  }

  binder.bind(NATIVE_GEOMETRY_FUNCTIONS, {
    "lstg.Angle"(first, second, third, fourth) {
      const areObjects = measure(first, second, third, fourth);
      const angle = atan2(offset[1], offset[0]);
      return (areObjects ? round(angle) : angle) * DEGREES_PER_RADIAN;
    },
    "lstg.Dist"(first, second, third, fourth) {
      measure(first, second, third, fourth);
      return Math.sqrt(offset[0] * offset[0] + offset[1] * offset[1]);
    },
    "lstg.GetV"(object) {
      const base = baseOf(pool.toSlot(object));
      const [x, y] = [numbers[base + VX], numbers[base + VY]];
      return [lengthOf(x, y), round(atan2(y, x)) * DEGREES_PER_RADIAN];
    },
    "lstg.SetV"(object, speed, degrees, turns) {
      const base = baseOf(pool.untouchedSlotOf(object) ?? announceWrites(object, turns));
      const angle = degrees * RADIANS_PER_DEGREE;
      numbers[base + VX] = round(speed * cos(angle));
      numbers[base + VY] = round(speed * sin(angle));
      if (turns) numbers[base + ROT] = round(angle);
    },
  });
}

/** Tells a debugger, which watches only objects without the fast path. Gives the object's slot. */
function announceWrites(table: LuaValue, turns = false): number {
  const { watcher, slot } = toGameObject(table);
  if (watcher) for (const name of turns ? ["vx", "vy", "rot"] : ["vx", "vy"]) watcher(`write ${name}`);
  return slot;
}

function toNumber(value: LuaValue, position: number): number {
  return typeof value === "number" ? value : convertArgument(NUMBER, value, position);
}
