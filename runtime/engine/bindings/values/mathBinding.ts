import { MATH_FUNCTIONS } from "../../../catalog/lstg/math";
import { acos, asin, atan, atan2, cos, sin, tan } from "../../../lua/math";
import { DEGREES_PER_RADIAN, RADIANS_PER_DEGREE } from "../../angles";
import type { BindingContext } from "../common/bindingContext";

export function bindMath({ binder }: BindingContext): void {
  binder.bind(MATH_FUNCTIONS, {
    "lstg.sin": (angle) => sin(angle * RADIANS_PER_DEGREE),
    "lstg.cos": (angle) => cos(angle * RADIANS_PER_DEGREE),
    "lstg.tan": (angle) => tan(angle * RADIANS_PER_DEGREE),
    "lstg.asin": (value) => asin(value) * DEGREES_PER_RADIAN,
    "lstg.acos": (value) => acos(value) * DEGREES_PER_RADIAN,
    "lstg.atan": (value) => atan(value) * DEGREES_PER_RADIAN,
    "lstg.atan2": (y, x) => atan2(y, x) * DEGREES_PER_RADIAN,
  });
}
