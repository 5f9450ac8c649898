import { INPUT_BUS_FUNCTIONS } from "../../api/flavours/older";
import { ArgumentError } from "../../lua/errors";
import { type LuaValue, typeName, Userdata } from "../../lua/values";
import type { BindingContext } from "../bindingContext";

class Device extends Userdata {
  aliases: [virtualKey: number, key: number][] = [];
  /** A bit for each slot that it feeds. */
  slots = 0;

  constructor(readonly isRemote: boolean) {
    super(undefined);
  }
}

/** ExPlus's layer between keys and players, which its THlib reads all input through. */
export function bindInputBus({ binder, engine: { input } }: BindingContext): void {
  const ports = new Map<number, Device>();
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
