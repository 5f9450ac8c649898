import { AXIS_LIMIT, BUTTON_LIMIT } from "../../../runtime/engine/input/gamepads";
import type { GamepadState } from "../../../runtime/engine/input/inputState";

/** A stick at rest trembles, and every change of input is kept. Games' own dead zones are far wider. */
const DEAD_ZONE = 0.08;

/** The connected pads, which a browser shows once one of their buttons is pressed. Unless `isHeard`, they are at rest. */
export function sampleGamepads(isHeard: boolean): GamepadState[] | undefined {
  const pads = connectedPads().map(({ id, mapping, buttons, axes }) => ({
    name: id,
    isStandard: mapping === "standard",
    buttons: isHeard ? buttons.map(({ value }) => Math.round(value * BUTTON_LIMIT)) : [],
    axes: isHeard
      ? axes.map((value) => (Math.abs(value) < DEAD_ZONE ? 0 : Math.round(value * AXIS_LIMIT)))
      : [],
  }));
  return pads.length > 0 ? pads : undefined;
}

/** A page that is framed without leave to use gamepads gets an error instead of an empty list. */
let isAllowed = true;

function connectedPads(): Gamepad[] {
  try {
    return isAllowed ? navigator.getGamepads().filter((pad) => pad !== null) : [];
  } catch {
    isAllowed = false;
    return [];
  }
}
