import { Color } from "../../engine/drawing/color";
import { Label } from "../../engine/flavours/x/drawing/label";
import { Light } from "../../engine/flavours/x/drawing/lights";
import { RenderMode } from "../../engine/flavours/x/drawing/renderModes";
import { Vertices } from "../../engine/flavours/x/drawing/vertices";
import { Resource } from "../../engine/flavours/x/resourceObjects";
import type { Game } from "../../engine/game";
import { isClass } from "../../engine/objects/classes";
import { CLASS_INDEX, EMITTER_INDEX, findGameObject, type GameObject } from "../../engine/objects/gameObject";
import { toText } from "../../files/bytes";
import { counted, formatNumber } from "../../lua/values/numbers";
import { LuaFunction, LuaTable, LuaThread, type LuaValue, typeName } from "../../lua/values/values";
import { labelOfClass } from "./classNames";

// How Lua values look to a user. Nothing here runs a script or asks for an address, so looking changes nothing.

const MAX_STRING_LENGTH = 500;
const PREVIEWED_ENTRIES = 4;
const NAME = /^[A-Za-z_\u0080-\u00ff][\w\u0080-\u00ff]*$/;

export interface Member {
  /** `hp`, `[1]` or `["two words"]`. */
  name: string;
  key: LuaValue;
  value: LuaValue;
  /** Whether the engine keeps it, and not the table. */
  isProperty?: true;
  isReadOnly?: boolean;
}

/** One line for a value. */
export function summarize(game: Game, value: LuaValue): string {
  if (value instanceof LuaThread) {
    const [waiting] = game.script.stackOf(value);
    return waiting ? `coroutine at ${waiting.source}:${waiting.line}` : "coroutine";
  }
  const hasName = findGameObject(value) !== undefined || Boolean(isClass(value));
  if (hasName || !(value instanceof LuaTable)) return brief(game, value);
  const parts: string[] = [];
  for (const [key, item] of value.entries()) {
    if (parts.length === PREVIEWED_ENTRIES) return `{${parts.join(", ")}, …}`;
    parts.push(
      key === parts.length + 1 ? brief(game, item) : `${nameOfKey(game, key)} = ${brief(game, item)}`,
    );
  }
  return `{${parts.join(", ")}}`;
}

/** An object's properties and then its members; a table's items in order and then its other keys by name. */
export function membersOf(game: Game, table: LuaTable): Member[] {
  const object = findGameObject(table);
  const isInternal = (key: LuaValue): boolean =>
    object !== undefined &&
    Number.isInteger(key) &&
    Number(key) >= CLASS_INDEX &&
    Number(key) <= EMITTER_INDEX;
  const members = [...table.entries()]
    .filter(([key]) => !isInternal(key))
    .map(([key, value]) => ({ name: nameOfKey(game, key), key, value }))
    .sort(byKey);
  return [...(object ? propertiesOf(game, object) : []), ...members];
}

function propertiesOf(game: Game, object: GameObject): Member[] {
  return game.world.pool.properties
    .filter(({ name, appliesTo }) => (appliesTo?.(object) ?? true) && object.table?.get(name) === undefined)
    .map(({ name, get, set }) => ({
      name,
      key: name,
      value: get(object),
      isProperty: true,
      isReadOnly: !set,
    }));
}

function byKey(a: Member, b: Member): number {
  if (typeof a.key === "number") return typeof b.key === "number" ? a.key - b.key : -1;
  return typeof b.key === "number" ? 1 : a.name.localeCompare(b.name, "en");
}

function nameOfKey(game: Game, key: LuaValue): string {
  return typeof key === "string" && NAME.test(key) ? toText(key) : `[${brief(game, key)}]`;
}

function brief(game: Game, value: LuaValue): string {
  if (typeof value === "number") return formatNumber(value);
  if (typeof value === "boolean") return String(value);
  if (typeof value === "string") {
    return (
      JSON.stringify(toText(value.slice(0, MAX_STRING_LENGTH))) +
      (value.length > MAX_STRING_LENGTH ? "…" : "")
    );
  }
  if (value instanceof Color)
    return `lstg.Color(0x${(value.argb >>> 0).toString(16).toUpperCase().padStart(8, "0")})`;
  if (value instanceof Resource) return `${value.subject.kind} ${brief(game, value.name)}`;
  if (value instanceof RenderMode) return `render mode ${brief(game, value.name)}`;
  if (value instanceof Label) return `label ${brief(game, value.text)}`;
  if (value instanceof Light) return `${value.kind} light (${value.color.join(", ")})`;
  if (value instanceof Vertices) return counted(value.count, "vertex", "vertices");
  const object = findGameObject(value);
  const objectClass = object?.table?.get(CLASS_INDEX);
  if (object)
    return `${isClass(objectClass) ? labelOfClass(game, objectClass).name : "object"} #${object.serial}`;
  if (isClass(value)) return `class ${labelOfClass(game, value).name}`;
  const definition = value instanceof LuaFunction ? game.script.definitionOf(value) : undefined;
  if (definition?.file !== undefined) return `function at ${definition.file}:${definition.line}`;
  return value instanceof LuaTable ? "{…}" : typeName(value);
}
