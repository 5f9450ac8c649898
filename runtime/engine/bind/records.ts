import type { ScriptEngine } from "../../lua/scriptEngine";
import type { LuaTable, LuaValue } from "../../lua/values/values";

/** Sets named fields in a table, which is a new one unless given. */
export function toRecord(
  script: ScriptEngine,
  fields: Readonly<Record<string, LuaValue>>,
  table = script.createTable(),
): LuaTable {
  for (const [key, value] of Object.entries(fields)) table.set(key, value);
  return table;
}
