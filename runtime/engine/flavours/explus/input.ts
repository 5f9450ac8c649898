import { DEVICE_FUNCTIONS, INPUT_BUS_FUNCTIONS } from "../../../catalog/flavours/older";
import { ArgumentError } from "../../../lua/errors";
import { type LuaValue, typeName, Userdata } from "../../../lua/values/values";
import type { BindingContext } from "../../bindings/common/bindingContext";
import { type PadReading, readPad } from "../../input/gamepads";

const XINPUT_SLOTS = 4;

class Device extends Userdata {
  aliases: [virtualKey: number, key: number][] = [];
  /** A bit for each slot that it feeds. */
  slots = 0;

  constructor(readonly isRemote: boolean) {
    super(undefined);
  }
}

export function bindDevices({ binder, world: { input } }: BindingContext): void {
  const pads = (): PadReading[] =>
    (input.state.gamepads ?? [])
      .filter(({ isStandard }) => isStandard)
      .slice(0, XINPUT_SLOTS)
      .map(readPad);
  const readings = (pad: number, ...fields: (keyof PadReading)[]): number[] => {
    const reading: PadReading | undefined = pads()[pad - 1];
    return fields.map((field) => reading?.[field] ?? 0);
  };
  binder.bind(DEVICE_FUNCTIONS, {
    "lstg.GetKeyboardState": (key) => input.isKeyDown(key),
    "lstg.GetAsyncKeyState": (key) => input.isKeyDown(key) || input.isButtonDown(key),
    "lstg.XInputManager.GetDeviceCount": () => pads().length,
    "lstg.XInputManager.Refresh": () => pads().length,
    // The input does not change within a frame.
    "lstg.XInputManager.Update": () => undefined,
    "lstg.XInputManager.GetKeyState": (pad, buttons) => (readings(pad, "wButtons")[0] & buttons) !== 0,
    "lstg.XInputManager.GetTriggerState": (pad) => readings(pad, "bLeftTrigger", "bRightTrigger"),
    "lstg.XInputManager.GetThumbState": (pad) =>
      readings(pad, "sThumbLX", "sThumbLY", "sThumbRX", "sThumbRY"),
    "lstg.XInputManager.SetMotorSpeed": (pad) => pad - 1 in pads(),
    "lstg.XInputManager.GetMotorSpeed": (pad) => (pad - 1 in pads() ? [0, 0, true] : [-1, -1, false]),
  });
}

/** ExPlus's layer between keys and players, which its THlib reads all input through. */
export function bindInputBus({ script, binder, world: { input } }: BindingContext): void {
  const ports = script.keep(new Map<number, Device>());
  binder.bind(INPUT_BUS_FUNCTIONS, {
    "lstg.CreateInputDevice": (isRemote = false) => new Device(isRemote),
    "lstg.ReleaseInputDevice"(device) {
      for (const [port, other] of ports) if (other === device) ports.delete(port);
    },
    "lstg.AddInputAlias": (device, virtualKey, key) => toDevice(device).aliases.push([virtualKey, key]),
    "lstg.ClearInputAlias": (device) => (toDevice(device).aliases = []),
    "lstg.BindInput"(device, port, slots) {
      if (device instanceof Device) ports.set(port, Object.assign(device, { slots }));
      else ports.delete(port);
    },
    "lstg.GetVKeyStateEx": (slot, wanted) =>
      [...ports.values()]
        .filter(({ isRemote, slots }) => !isRemote && (slots & (1 << slot)) !== 0)
        .some(({ aliases }) =>
          aliases.some(([virtualKey, key]) => virtualKey === wanted && input.isKeyDown(key)),
        ),
  });
}

function toDevice(value: LuaValue): Device {
  if (value instanceof Device) return value;
  throw new ArgumentError(1, `input device expected, got ${typeName(value)}`);
}
