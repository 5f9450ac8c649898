import { isClass } from "../../engine/objects/classes";
import { findGameObject } from "../../engine/objects/gameObject";
import type { ScriptEngine } from "../../lua/scriptEngine";
import { LuaFunction, LuaTable, type LuaValue } from "../../lua/values/values";

/** The variable or field that holds a class. */
export interface Holder {
  name: string;
  /** Whether that is a global or an editor's class, which is the class's name beyond doubt. */
  isPublic: boolean;
}

/** Keeps the search to some tens of milliseconds, however much data a game holds. */
const MAX_VALUES = 200_000;

/** Searches outwards from the globals, through tables and upvalues, so each class gets its nearest holder. */
export function findClassHolders(script: ScriptEngine): Map<LuaTable, Holder> {
  const { globals } = script;
  const loaded = fieldOf(globals.get("package"), "loaded");
  const editorClasses = globals.get("_editor_class");
  const holders = new Map<LuaTable, Holder>();
  // These hold their classes under a whole name.
  const names = new Map<LuaValue, string>([globals, editorClasses, loaded].map((table) => [table, ""]));
  let budget = MAX_VALUES;

  for (const [container, path] of names) {
    const isPublic = container === globals || container === editorClasses;
    for (const [name, value] of partsOf(script, container, path)) {
      if (--budget < 0) return holders;
      if (!(value instanceof LuaTable || value instanceof LuaFunction) || names.has(value)) continue;
      if (findGameObject(value)) continue;
      names.set(value, name);
      if (isClass(value)) holders.set(value, { name, isPublic });
    }
  }
  return holders;
}

function* partsOf(script: ScriptEngine, container: LuaValue, path: string): Iterable<[string, LuaValue]> {
  if (container instanceof LuaFunction) yield* script.definitionOf(container)?.upvalues ?? [];
  if (!(container instanceof LuaTable)) return;
  for (const [key, value] of container.entries()) {
    // What cannot hold a class still counts against the budget.
    if (typeof value !== "object") yield ["", undefined];
    else if (typeof key === "number") yield [`${path}[${key}]`, value];
    else if (typeof key === "string") yield [path ? `${path}.${key}` : key, value];
  }
}

function fieldOf(table: LuaValue, key: string): LuaValue {
  return table instanceof LuaTable ? table.get(key) : undefined;
}
