import { Userdata } from "../values/values";
import { CallFrame } from "./callFrame";
import { Closure } from "./closure";
import { Coroutine } from "./coroutine";
import type { Machine } from "./machine";
import { Table } from "./table";
import { Box, type Value } from "./value";

/**
 * Removes from weak tables what scripts can no longer reach. JavaScript's collector cannot be asked, so this
 * marks for itself, and gives up at a frame whose locals it cannot see.
 */
export function clearWeakTables(machine: Machine): void {
  const { globals, environment, typeMetatables, hostFrame, running } = machine;
  const reached = new Set<unknown>([
    globals,
    environment,
    ...Object.values(typeMetatables),
    hostFrame,
    running,
  ]);
  for (const object of reached) {
    const held = heldBy(object);
    if (!held) return;
    for (const value of held) if (typeof value === "object") reached.add(value);
  }

  const isGone = (value: Value): boolean => typeof value === "object" && !reached.has(value);
  for (const table of reached) {
    if (!(table instanceof Table) || modeOf(table) === "") continue;
    for (const [key, value] of [...table.entries()])
      if (isGone(key) || isGone(value)) table.set(key, undefined);
  }
}

function heldBy(object: unknown): readonly unknown[] | undefined {
  if (object instanceof Table) {
    const mode = modeOf(object);
    const strong = [...object.entries()].flatMap((entry) => entry.filter((_, i) => !mode.includes("kv"[i])));
    return [object.metatable, ...strong];
  }
  if (object instanceof CallFrame) {
    const values = object.heldValues();
    return values && [object.caller, object.callee, ...values];
  }
  if (object instanceof Coroutine) {
    const { body, environment, resumer, resumedFrom, restingFrame, status } = object;
    return status === "dead" ? [environment] : [body, environment, resumer, resumedFrom, restingFrame];
  }
  if (object instanceof Closure) return [object.environment, ...object.upvalues];
  if (object instanceof Box) return [object.value];
  if (object instanceof Userdata) return [object.metatable];
  return Array.isArray(object) ? object : [];
}

function modeOf({ metatable }: Table): string {
  const mode = metatable?.get("__mode");
  return typeof mode === "string" ? mode : "";
}
