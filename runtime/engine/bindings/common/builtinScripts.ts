import { fromText } from "../../../files/bytes";
import { type Helper, tableOfHelpers } from "../../../lua/library/library";
import type { HostFunction, ScriptEngine } from "../../../lua/scriptEngine";
import type { LuaValue } from "../../../lua/values/values";

/** A host function that only our own Lua sees, and so needs no checks. */
export type PrivateFunction = [parameterCount: number, call: HostFunction["call"]];

/** Runs one of runtime/scripts/engine, whose argument is a table of these values and functions. */
export function runBuiltin(
  script: ScriptEngine,
  chunk: { name: string; source: string },
  functions: Record<string, PrivateFunction>,
  values: Record<string, LuaValue> = {},
): void {
  const helpers = Object.entries(functions).map(([name, given]) => [name, unchecked(given)]);
  const host = tableOfHelpers(script, Object.fromEntries(helpers));
  for (const [name, value] of Object.entries(values)) host.set(name, value);
  script.call(script.loadBuiltin(fromText(chunk.source), chunk.name), host);
}

function unchecked([length, call]: PrivateFunction): Helper {
  return { parameters: Array.from({ length }, () => ({ expected: "value" })), results: "one", call };
}
