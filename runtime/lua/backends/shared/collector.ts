import { defineLayout, MAP } from "../../../state/layouts";
import { Reachability } from "../../../state/reachability";
import { CallFrame } from "../../machine/callFrame";
import type { Finaliser } from "../../scriptEngine";
import type { LuaValue, Userdata } from "../../values/values";

/** Userdata in order of creation, each with its own finaliser or else none, which means the `__gc` of its metatable. */
export class Finalisable extends Map<Userdata, LuaValue> {}

defineLayout(Finalisable, { ...MAP, hold: (map, out) => void out.addAll(map.values()) });

/**
 * Clears the weak references to whatever a root does not keep alive, and gives the finalisers that are due, in the
 * order to call them. It does nothing while a function runs whose locals cannot be seen.
 */
export function collect(root: object, finalisable: Finalisable): Finaliser[] {
  const reachability = new Reachability().mark([root]);
  for (const object of reachability.reached)
    if (object instanceof CallFrame && !object.heldValues()) return [];

  const due: Finaliser[] = [];
  for (const [value, own] of finalisable) {
    if (reachability.reached.has(value)) continue;
    finalisable.delete(value);
    const callback = own ?? value.metatable?.get("__gc");
    if (callback !== undefined) due.push({ callback, value });
  }
  // A finaliser can bring its value back, with all that it holds.
  const values = due.map(({ value }) => value);
  reachability.mark(values).sweep(new Set(values));
  return due.reverse();
}
