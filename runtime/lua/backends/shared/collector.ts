import { defineLayout, MAP } from "../../../state/layouts";
import { Reachability } from "../../../state/reachability";
import { ScriptError } from "../../errors";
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
export function collect(root: object, finalisable: Finalisable, keepsWeakEntries: boolean): Finaliser[] {
  const reachability = markFrom(root, keepsWeakEntries);
  for (const object of reachability.reached)
    if (object instanceof CallFrame && !object.heldValues()) return [];

  const due: Finaliser[] = [];
  for (const [value, own] of finalisable) {
    if (reachability.reached.has(value)) continue;
    finalisable.delete(value);
    const callback = own ?? value.metatable?.get("__gc");
    if (callback !== undefined && !keepsWeakEntries) due.push({ callback, value });
  }
  // A finaliser can bring its value back, with all that it holds.
  const values = due.map(({ value }) => value);
  reachability.mark(values).sweep(new Set(values));
  return due.reverse();
}

function markFrom(root: object, keepsWeakEntries: boolean): Reachability {
  try {
    return new Reachability({ keepsWeakEntries }).mark([root]);
  } catch (error) {
    // A `Set` holds 2^24 objects at most, and most tables take two.
    if (!(error instanceof RangeError)) throw error;
    throw new ScriptError("not enough memory (scripts may hold about 8 million tables and functions)");
  }
}
