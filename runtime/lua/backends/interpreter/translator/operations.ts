// What instructions do with tables, variables and functions, which fengari knows nothing of.

import { Closure, type Code } from "../../../machine/closure";
import { directlyStoredKeys, Fields } from "../../../machine/fields";
import { index, setIndex } from "../../../machine/indexing";
import { Table } from "../../../machine/table";
import { Box } from "../../../machine/value";
import type { Unit } from "../../shared/luaCode";
import type { Setter } from "../hostFunctions";
import type { Operation } from "../prototype";

export const box: Operation = (_frame, _site, value) => new Box(value);
export const readBox: Operation = (_frame, _site, box) => (box as unknown as Box).value;
export const writeBox: Operation = (_frame, _site, box, value) =>
  void ((box as unknown as Box).value = value);

export function readUpvalue(position: number): Operation {
  return (frame) => frame.callee.upvalues[position].value;
}

export function writeUpvalue(position: number): Operation {
  return (frame, _site, _unused, value) => void (frame.callee.upvalues[position].value = value);
}

export function readGlobal({ machine }: Unit, name: string): Operation {
  const entry = machine.globalVariables.entry(name);
  return (frame, site) => {
    const { environment } = frame.callee;
    return (
      (environment === machine.globals ? entry.value : undefined) ?? index(frame, site, environment, name)
    );
  };
}

export function writeGlobal(name: string): Operation {
  return (frame, site, _unused, value) => setIndex(frame, site, frame.callee.environment, name, value);
}

export function readField({ hostProperties }: Unit, key: string): Operation {
  const get = hostProperties.accessors.get(key)?.get as ((native: unknown) => unknown) | undefined;
  const isReserved = hostProperties.reservedKeys.has(key);
  return (frame, site, object) => {
    if (!(object instanceof Table)) return index(frame, site, object, key);
    if (get && object.$native !== undefined) return get(object.$native);
    return (
      object.$fields?.[key] ?? (object.$isPlain && !isReserved ? undefined : index(frame, site, object, key))
    );
  };
}

/** It adds fields just as compiled code does, so that `pairs` has one order on both engines. */
export function writeField({ hostProperties }: Unit, key: string): Operation {
  if (key.startsWith("__")) return (frame, site, object, value) => setIndex(frame, site, object, key, value);
  directlyStoredKeys.add(key);
  const property = hostProperties.accessors.get(key);
  const isReserved = hostProperties.reservedKeys.has(key);
  return (frame, site, object, value) => {
    if (object instanceof Table) {
      if (property && object.$native !== undefined) {
        if ((property.set as Setter | undefined)?.(frame, site, object.$native as never, value))
          return undefined;
      } else if ((object.$isPlain && !isReserved) || object.$fields?.[key] !== undefined) {
        (object.$fields ??= new Fields())[key] = value;
        return undefined;
      }
    }
    return setIndex(frame, site, object, key, value);
  };
}

/** Makes a closure that has, so far, only the boxes that it shares with the running one. */
export function createClosure(code: Code, inherited: readonly number[]): Operation {
  return ({ callee }) =>
    new Closure(
      code,
      callee.environment,
      inherited.map((position) => callee.upvalues[position]),
    );
}

export function capture(position: number): Operation {
  return (_frame, _site, closure, box) =>
    void ((closure as Closure).upvalues[position] = box as unknown as Box);
}
