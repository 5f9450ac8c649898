import { XINPUT_BUTTONS } from "../../catalog/modules/gamepads";
import type { GamepadState } from "./inputState";

export const AXIS_LIMIT = 32767;
export const BUTTON_LIMIT = 255;
export const HAT_AT_REST = 0xffff;

/** A pad in XInput's terms: sticks point right and up. */
export interface PadReading {
  wButtons: number;
  bLeftTrigger: number;
  bRightTrigger: number;
  sThumbLX: number;
  sThumbLY: number;
  sThumbRX: number;
  sThumbRY: number;
}

/** What each button is, by position. The standard layout is the web's; the other is a guess, the engine's. */
const FACE_AND_MIDDLE = "LeftShoulder RightShoulder Null Null Back Start LeftThumb RightThumb";
const STANDARD_LAYOUT = layout(`A B X Y ${FACE_AND_MIDDLE} Up Down Left Right`);
const OTHER_LAYOUT = layout(`X A B Y ${FACE_AND_MIDDLE}`);

/** Browsers report a hat as this axis, in eight steps clockwise from up, and beyond its range at rest. */
const HAT_AXIS = 9;
const { Up, Down, Left, Right } = XINPUT_BUTTONS;
const HAT_BUTTONS = [Up, Up | Right, Right, Down | Right, Down, Down | Left, Left, Up | Left];

export function readPad(pad: GamepadState): PadReading {
  const bits = pad.isStandard ? STANDARD_LAYOUT : OTHER_LAYOUT;
  const held = bits.reduce((all, bit, i) => (isPressed(pad, i) ? all | bit : all), 0);
  return {
    wButtons: held | (HAT_BUTTONS[hatStep(pad)] ?? 0),
    bLeftTrigger: pad.buttons[6] ?? 0,
    bRightTrigger: pad.buttons[7] ?? 0,
    sThumbLX: axisOf(pad, 0),
    sThumbLY: 0 - axisOf(pad, 1),
    sThumbRX: axisOf(pad, 2),
    sThumbRY: 0 - axisOf(pad, pad.isStandard ? 3 : 5),
  };
}

export function isPressed(pad: GamepadState, button: number): boolean {
  return pad.buttons[button] > BUTTON_LIMIT / 2;
}

export function axisOf(pad: GamepadState, axis: number): number {
  return pad.axes[axis] ?? 0;
}

/** Hundredths of a degree clockwise from up. */
export function hatAngle(pad: GamepadState): number {
  const step = hatStep(pad);
  return step in HAT_BUTTONS ? step * 4500 : HAT_AT_REST;
}

function hatStep(pad: GamepadState): number {
  // No step lies at 0, which is what the axis reads before the hat has moved.
  return axisOf(pad, HAT_AXIS) === 0 ? -1 : Math.round((axisOf(pad, HAT_AXIS) / AXIS_LIMIT + 1) * 3.5);
}

function layout(names: string): number[] {
  return names.split(" ").map((name) => XINPUT_BUTTONS[name as keyof typeof XINPUT_BUTTONS]);
}
