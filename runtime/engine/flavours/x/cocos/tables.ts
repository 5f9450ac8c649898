import { ArgumentError } from "../../../../lua/errors";
import { type LuaTable, typeName } from "../../../../lua/values/values";
import type { Vector } from "../../../drawing/drawList";

/** Cocos2d-x passes points, sizes and colours as tables. `position` is that of the argument to blame. */
export function numbersOf(table: LuaTable, keys: Iterable<string | number>, position: number): number[] {
  return Array.from(keys, (key) => {
    const value = table.get(key);
    if (typeof value === "number") return value;
    throw new ArgumentError(position, `number expected for '${key}', got ${typeName(value)}`);
  });
}

export function vectorOf(table: LuaTable, position: number): Vector {
  const [x, y, z] = numbersOf(table, "xyz", position);
  return [x, y, z];
}

/** A Cocos2d-x method without a result returns its object. */
export function chained<Self, Args extends unknown[]>(
  change: (self: Self, ...args: Args) => unknown,
): (self: Self, ...args: Args) => Self {
  return (self, ...args) => {
    change(self, ...args);
    return self;
  };
}
