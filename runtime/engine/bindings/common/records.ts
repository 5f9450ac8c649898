import { ArgumentError } from "../../../lua/errors";
import { type HostParameter, MISMATCH, type ScriptEngine } from "../../../lua/scriptEngine";
import { type LuaFunction, LuaTable, type LuaValue, typeName } from "../../../lua/values/values";
import { checkFor } from "./bindingContext";

/** Sets named fields in a table, which is a new one unless given. */
export function toRecord(
  script: ScriptEngine,
  fields: Readonly<Record<string, LuaValue>>,
  table = script.createTable(),
): LuaTable {
  for (const [key, value] of Object.entries(fields)) table.set(key, value);
  return table;
}

const NUMBER = checkFor("number");
const STRING = checkFor("string");
const TABLE = checkFor("table");

/**
 * Reads the fields of an argument as a script would, through any `__index`, so that a game object serves
 * as a point. The function that uses it must be `reentrant`.
 */
export class FieldReader {
  private readonly index: LuaFunction;

  /** @param position that of the argument to blame */
  constructor(
    private readonly script: ScriptEngine,
    private readonly position: number,
  ) {
    this.index = script.loadBuiltin("local owner, key = ... return owner[key]", "index");
  }

  number(owner: LuaValue, key: string | number, fallback?: number): number {
    return this.read(NUMBER, owner, key, fallback) as number;
  }

  string(owner: LuaValue, key: string): string {
    return this.read(STRING, owner, key) as string;
  }

  table(owner: LuaValue, key: string): LuaTable {
    return this.read(TABLE, owner, key) as LuaTable;
  }

  private read(check: HostParameter, owner: LuaValue, key: string | number, fallback?: LuaValue): unknown {
    if (!(owner instanceof LuaTable))
      throw new ArgumentError(this.position, `table expected, got ${typeName(owner)}`);
    const value = owner.get(key) ?? this.script.call(this.index, owner, key)[0] ?? fallback;
    const converted = check.convert?.(value);
    if (converted !== MISMATCH) return converted;
    throw new ArgumentError(this.position, `${check.expected} expected for '${key}', got ${typeName(value)}`);
  }
}
