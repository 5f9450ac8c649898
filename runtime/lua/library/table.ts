import { TABLE, TABLE_EXTENSIONS } from "../../catalog/lua/table";
import { callable, table } from "../../catalog/parameters";
import source from "../../scripts/library/table.lua";
import { HostError } from "../errors";
import type { ScriptEngine } from "../scriptEngine";
import { counted, countWork, ITEM_SIZE } from "../values/budget";
import { formatNumber } from "../values/numbers";
import { LuaTable, type LuaValue, typeName } from "../values/values";
import { numberAt, toCInt, wrongType } from "./arguments";
import { type Library, libraryTable, returningOne, runLuaHalf } from "./library";

/** How many items to move between looks at the watchdog, less one. */
const WATCHDOG_MASK = 0xfffff;

/** Gives the modules `table.new` and `table.clear`. */
export function openTable({ script, binder }: Library): Record<string, () => LuaValue> {
  binder.bind(TABLE, {
    "table.insert": (...args) => insert(script, args),
    "table.remove": remove,
    "table.concat": concat,
    "table.move": (list, first, last, position, destination = list) => {
      move(script, list, toCInt(first), toCInt(last), toCInt(position), destination);
      return destination;
    },
    "table.maxn": largestIndex,
    "table.getn": (list) => list.length(),
  });
  runLuaHalf(script, "table", source, {
    checkSort: returningOne(TABLE["table.sort"].parameters, (list) => list.length()),
    checkVisit: returningOne([table("table"), callable("f")], (list) => list.length()),
  });

  binder.bind(TABLE_EXTENSIONS, { "table.new": () => script.createTable(), "table.clear": clear });
  const library = libraryTable(script, "table");
  const hideUntilRequired = (key: string): (() => LuaValue) => {
    const extension = library.get(key);
    library.set(key, undefined);
    return () => {
      library.set(key, extension);
      return extension;
    };
  };
  return { "table.new": hideUntilRequired("new"), "table.clear": hideUntilRequired("clear") };
}

function insert(script: ScriptEngine, args: readonly LuaValue[]): void {
  const list = args[0];
  if (!(list instanceof LuaTable)) throw wrongType(1, "table", args);
  if (args.length === 2) {
    list.set(list.length() + 1, args[1]);
    return;
  }
  if (args.length !== 3) throw new HostError("wrong number of arguments to 'insert'");
  const position = toCInt(numberAt(2, args));
  if (position >= 1 && position <= list.length()) {
    countWork((list.length() - position) * ITEM_SIZE);
    list.insertItem(position, args[2]);
    return;
  }
  move(script, list, position, list.length(), position + 1, list);
  list.set(position, args[2]);
}

function remove(list: LuaTable, position: number | undefined): LuaValue[] {
  const length = list.length();
  const index = position ?? length;
  if (index < 1 || index > length) return [];
  countWork((length - index) * ITEM_SIZE);
  return [list.removeItem(index)];
}

function move(
  script: ScriptEngine,
  from: LuaTable,
  first: number,
  last: number,
  position: number,
  to: LuaTable,
): void {
  countWork(Math.max(last - first, 0) * ITEM_SIZE);
  const isBackwards = from === to && position > first && position <= last + 1;
  for (let done = 0; done <= last - first; done++) {
    const offset = isBackwards ? last - first - done : done;
    to.set(position + offset, from.get(first + offset));
    if ((done & WATCHDOG_MASK) === WATCHDOG_MASK) script.checkWatchdog();
  }
}

function concat(list: LuaTable, separator: string, first: number, last = list.length()): string {
  const pieces = [];
  for (let i = toCInt(first); i <= toCInt(last); i++) {
    const item = list.get(i);
    if (typeof item === "string") pieces.push(item);
    else if (typeof item === "number") pieces.push(formatNumber(item));
    else throw new HostError(`invalid value (${typeName(item)}) at index ${i} in table for 'concat'`);
  }
  countWork(pieces.length * ITEM_SIZE);
  return counted(pieces.join(separator));
}

function largestIndex(list: LuaTable): number {
  let largest = 0;
  for (const [key] of list.entries()) {
    countWork(ITEM_SIZE * 8);
    if (typeof key === "number" && key > largest) largest = key;
  }
  return largest;
}

function clear(list: LuaTable): void {
  for (const [key] of [...list.entries()].reverse()) list.set(key, undefined);
}
