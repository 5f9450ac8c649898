import { typeName, Userdata } from "../values/values";
import type { Frame } from "./frame";
import { Table } from "./table";
import type { Value } from "./value";

export function metatableOf(frame: Frame, value: Value): Table | undefined {
  if (value instanceof Table) return value.metatable;
  if (value instanceof Userdata) return value.metatable as Table | undefined;
  return frame.callee.code.machine.typeMetatables[typeName(value)];
}

export function metamethod(frame: Frame, value: Value, event: string): Value {
  return metatableOf(frame, value)?.get(event);
}
