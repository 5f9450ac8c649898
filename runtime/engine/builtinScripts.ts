import { fromText } from "../lua/bytes";
import type { HostFunction, ScriptEngine } from "../lua/scriptEngine";
import type { LuaValue } from "../lua/values";

/** A host function that only our own Lua sees, and so needs no checks. */
export type PrivateFunction = [parameterCount: number, call: HostFunction["call"]];

/** Runs one of runtime/scripts/engine, whose argument is a table of these values and functions. */
export function runBuiltin(
  script: ScriptEngine,
  chunk: { name: string; source: string },
  functions: Record<string, PrivateFunction>,
  values: Record<string, LuaValue> = {},
): void {
  const host = script.createTable();
  for (const [name, [length, call]] of Object.entries(functions)) {
    const parameters = Array.from({ length }, () => ({ expected: "value" }));
    host.set(name, script.createFunction({ name, parameters, results: "one", call }));
  }
  for (const [name, value] of Object.entries(values)) host.set(name, value);
  script.call(script.loadBuiltin(fromText(chunk.source), chunk.name), host);
}
