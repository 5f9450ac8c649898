import { GAMEPAD_FUNCTIONS } from "../../../catalog/modules/gamepads";
import { fromText } from "../../../files/bytes";
import type { LuaValue } from "../../../lua/values/values";
import {
  AXIS_LIMIT,
  axisOf,
  BUTTON_LIMIT,
  HAT_AT_REST,
  hatAngle,
  isPressed,
  type PadReading,
  readPad,
} from "../../input/gamepads";
import type { GamepadState } from "../../input/inputState";
import type { BindingContext } from "../common/bindingContext";
import { toRecord } from "../common/records";

const XINPUT_SLOTS = 4;
const AXES = ["X", "Y", "Z", "Rx", "Ry", "Rz"];
const RAW_BUTTONS = 32;

/** As in the real engine, a pad is in one module only: `xinput` if its layout is standard, else `dinput`. */
export function bindGamepads({ script, binder, world: { input } }: BindingContext): void {
  const read = script.keep({ pads: [] as PadReading[], devices: [] as GamepadState[] });

  const connected = (isStandard: boolean): GamepadState[] =>
    input.state.gamepads?.filter((pad) => pad.isStandard === isStandard) ?? [];
  const readPads = (): number => (read.pads = connected(true).slice(0, XINPUT_SLOTS).map(readPad)).length;
  const readDevices = (): number => (read.devices = connected(false)).length;

  const isDown = (index: number, button: number): boolean =>
    ((read.pads[index - 1]?.wButtons ?? 0) & button) !== 0;
  const analog =
    (field: keyof PadReading, limit: number) =>
    (index = 1): number =>
      Math.fround((read.pads[index - 1]?.[field] ?? 0) / limit);
  const ofDevice =
    (describe: (device: GamepadState) => LuaValue) =>
    (index: number): LuaValue[] =>
      index - 1 in read.devices ? [describe(read.devices[index - 1])] : [];

  function axisRange(): LuaValue {
    const ends = AXES.flatMap((axis) => [
      [`${axis}Min`, 0],
      [`${axis}Max`, 2 * AXIS_LIMIT + 1],
    ]);
    return toRecord(script, Object.fromEntries(ends));
  }

  function rawState(device: GamepadState): LuaValue {
    const raw = (axis: number): number => AXIS_LIMIT + axisOf(device, axis);
    return toRecord(script, {
      ...Object.fromEntries(AXES.map((axis, i) => [`l${axis}`, raw(i)])),
      rglSlider: script.createTable([raw(6), raw(7)]),
      rgdwPOV: script.createTable([hatAngle(device), HAT_AT_REST, HAT_AT_REST, HAT_AT_REST]),
      rgbButtons: script.createTable(Array.from({ length: RAW_BUTTONS }, (_, i) => isPressed(device, i))),
    });
  }

  binder.bind(GAMEPAD_FUNCTIONS, {
    "xinput.refresh": readPads,
    "xinput.update": readPads,
    "xinput.isConnected": (index) => index - 1 in read.pads,
    "xinput.getKeyState": [isDown, (button) => isDown(1, button)],
    "xinput.getLeftTrigger": analog("bLeftTrigger", BUTTON_LIMIT),
    "xinput.getRightTrigger": analog("bRightTrigger", BUTTON_LIMIT),
    "xinput.getLeftThumbX": analog("sThumbLX", AXIS_LIMIT),
    "xinput.getLeftThumbY": analog("sThumbLY", AXIS_LIMIT),
    "xinput.getRightThumbX": analog("sThumbRX", AXIS_LIMIT),
    "xinput.getRightThumbY": analog("sThumbRY", AXIS_LIMIT),
    "dinput.count": () => read.devices.length,
    "dinput.refresh": readDevices,
    "dinput.update": readDevices,
    "dinput.reset": () =>
      (read.devices = read.devices.map((device) => ({ ...device, buttons: [], axes: [] }))),
    "dinput.getAxisRange": ofDevice(axisRange),
    "dinput.getRawState": ofDevice(rawState),
    "dinput.getState": ofDevice((device) => toRecord(script, { ...readPad(device) })),
    "dinput.getDeviceName": ofDevice(({ name }) => fromText(name)),
    "dinput.getProductName": ofDevice(({ name }) => fromText(name)),
    "dinput.isXInputDevice": () => false,
  });
  binder.define("lstg.DirectInput", script.globals.get("dinput"));
}
