import type { Parameter } from "../../catalog/types";
import type { Binder } from "../bind/bind";
import { toHostParameter } from "../bind/conversions";
import type { Argument } from "../bind/implementations";
import type { OperatingSystem } from "../operatingSystem";
import type { HostFunction, ScriptEngine } from "../scriptEngine";
import { LuaTable, type LuaValue } from "../values/values";

/** What each part of the standard library is opened with. */
export interface Library<Host = object> {
  script: ScriptEngine;
  system: OperatingSystem;
  binder: Binder<Host>;
}

/** A host function that is in no catalog: an iterator, or the private half of a function written in Lua. */
export type Helper = Omit<HostFunction, "name">;

type Arguments<List extends readonly Parameter[]> = { [I in keyof List]: Argument<List[I], object> };

export function returningOne<const List extends readonly Parameter[]>(
  parameters: List,
  call: (...args: [...Arguments<List>]) => LuaValue,
): Helper {
  return { parameters: parameters.map((parameter) => toHostParameter(parameter, {})), results: "one", call };
}

export function returningMany<const List extends readonly Parameter[]>(
  parameters: List,
  call: (...args: [...Arguments<List>]) => LuaValue[],
): Helper {
  return { ...returningOne(parameters, () => undefined), results: "many", call };
}

/** Runs the Lua half of a library, which gets a table of the helpers as its first argument. */
export function runLuaHalf(
  script: ScriptEngine,
  name: string,
  source: string,
  helpers: Record<string, Helper>,
  ...more: LuaValue[]
): void {
  script.call(script.loadBuiltin(source, name), tableOfHelpers(script, helpers), ...more);
}

export function tableOfHelpers(script: ScriptEngine, helpers: Record<string, Helper>): LuaTable {
  const table = script.createTable();
  for (const [name, helper] of Object.entries(helpers))
    table.set(name, script.createFunction({ ...helper, name }));
  return table;
}

/** A table of the library by its path from the globals, while no script has yet run. */
export function libraryTable(script: ScriptEngine, path: string): LuaTable {
  return path.split(".").reduce((parent, key) => {
    const table = parent.get(key);
    if (!(table instanceof LuaTable)) throw new Error(`The library has no table ${path}.`);
    return table;
  }, script.globals);
}

/** Removes a library's field, such as `jit.util`, that was bound only to become a module, and gives it. */
export function takeModule(script: ScriptEngine, name: string): LuaTable {
  const module = libraryTable(script, name);
  const [library, field] = name.split(".");
  libraryTable(script, library).set(field, undefined);
  return module;
}
